// Whom a command acted for. An old entry must not reach a character whom its author could no longer change by hand.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionEvent } from '../../engine/event.ts';
import { controls } from './access.ts';
import type { ActedFor, Character } from './schema.ts';

declare module '../../engine/event.ts' {
  interface Marks {
    /** The characters that gave the actor the right to do it. */
    actedFor?: ActedFor[];
  }
}

/** Records that the actor may do this because they play, or own, the character. */
export function actFor(
  { marks }: Pick<Draft, 'marks'>,
  { id }: Pick<Character, 'id'>,
  as: ActedFor['as'] = 'PLAYER',
): void {
  const earlier = marks.actedFor ?? [];
  if (earlier.some((each) => each.id === id && each.as === 'OWNER')) return;
  marks.actedFor = [...earlier.filter((each) => each.id !== id), { id, as }];
}

export function requireStillActsFor(draft: Draft, event: SessionEvent): void {
  const { viewer } = draft;
  for (const { id, as } of event.actedFor ?? []) {
    const character = draft.find('characters', id);
    if (character && !(as === 'OWNER' ? character.ownerId === viewer.seatId : controls(viewer, character)))
      refuse('FORBIDDEN', `${character.name} is no longer yours to change. Ask their player or a GM.`);
  }
}
