import { z } from 'zod';
import { flag, id, list, maybe, name, object, text, whole } from '../../basics/fields.ts';
import { LIMITS, TEXT_LIMITS } from '../../basics/limits.ts';
import { ref } from '../../engine/references.ts';
import { environment } from '../weather/schema.ts';

const castMember = object('CastMember', 'An NPC or template that a scene brings on.', {
  characterId: ref('characters').describe('The NPC to show, or the template to copy.'),
  count: whole(1, LIMITS.copies).default(1).describe('How many copies of a template.'),
  attitude: maybe(name).describe('The attitude that they start with.'),
});

/** What a GM writes of a scene. */
export const sceneFields = {
  name: name.describe('Its name, which players see once it starts.'),
  notes: text(TEXT_LIMITS.notes).default('').describe('Notes for GMs.'),
  cast: list(castMember, LIMITS.group).describe('Who is in it.'),
  environment: maybe(environment).describe('Its weather. Null keeps the weather as it is.'),
};

export const preparedScene = object('PreparedScene', 'A scene that only GMs see until it starts.', {
  id: id.describe("The scene's id."),
  ...sceneFields,
  playing: flag().describe('Whether it is the scene being played.'),
});

export type PreparedScene = z.output<typeof preparedScene>;
export type SceneFields = Pick<PreparedScene, keyof typeof sceneFields>;
