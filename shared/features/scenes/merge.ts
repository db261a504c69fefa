// Saves a prepared scene over what another GM has saved since its form was opened.
import { isSame } from '../../basics/changes.ts';
import type { Draft } from '../../engine/draft.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import { sceneFields, type PreparedScene, type SceneFields } from './schema.ts';

type Cast = PreparedScene['cast'];
type Opened = { [Key in keyof SceneFields]?: SceneFields[Key] | null };

/** Members have no ids of their own: each is known by the character. */
function mergedCast(from: Cast, now: Cast, wanted: Cast): Cast {
  if (isSame(from, now)) return wanted;
  const within = (cast: Cast, id: string) => cast.find(({ characterId }) => characterId === id);
  const kept = now.flatMap((member) => {
    const [was, edited] = [within(from, member.characterId), within(wanted, member.characterId)];
    if (!edited) return was ? [] : [member];
    const { count } = edited.count === was?.count ? member : edited;
    const { attitude } = edited.attitude === was?.attitude ? member : edited;
    return [{ ...member, count, attitude }];
  });
  return [...kept, ...wanted.filter(({ characterId }) => !within([...from, ...now], characterId))];
}

export function mergedScene(
  draft: Draft,
  now: PreparedScene,
  wanted: SceneFields,
  from: Opened,
): PreparedScene {
  const cast = mergedCast(from.cast ?? now.cast, now.cast, wanted.cast);
  // To `mergeEdit`, null leaves a field alone. Here it takes the scene's weather away.
  const dropsWeather = wanted.environment === null && from.environment !== null;
  const base = dropsWeather ? { ...now, environment: null } : now;
  return mergeEdit(sceneFields, base, { ...wanted, cast, from: { ...from, cast: undefined } }, draft);
}
