// What a player may undo. An old entry must not reach what they could no longer change by hand.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import { removesRecord, type SessionEvent } from '../../engine/event.ts';
import { mentionedIn } from '../../engine/view-facts.ts';
import { canSee, controls } from '../characters/access.ts';
import type { Turn } from '../turns/schema.ts';
import { cannotUndo } from './fit.ts';

const changedIn = ({ changes }: SessionEvent, part: string): string[] =>
  changes.flatMap(({ path }) => (path[0] === part && path[1]) || []);

/** The characters that it was done for. Passing a turn and deleting a character rightly touch others too. */
function subjectsOf({ registry }: Draft, event: SessionEvent): string[] {
  const { kind, changes } = event;
  const characterIds = mentionedIn(registry, event.facts, 'characters');
  const order = changes.find(({ path }) => path.join() === 'turns,order')?.before as Turn[] | undefined;
  if (kind === 'TURN' && order) return order.find(({ active }) => active)?.characterIds ?? [];
  const ripples = changes.some(
    (change) => change.path[0] === 'turns' || (change.path[0] === 'characters' && removesRecord(change)),
  );
  return [...characterIds.slice(0, 1), ...(ripples ? [] : changedIn(event, 'characters'))];
}

function stillPlays(draft: Draft, event: SessionEvent): boolean {
  const { viewer, surroundings } = draft;
  const found = (ids: string[]) => ids.flatMap((id) => draft.find('characters', id) ?? []);
  const subjects = found(subjectsOf(draft, event));
  if (event.threadSeq !== null) {
    // A hit continues its roll, and is either side's to deal.
    const sides = [...subjects, ...found([surroundings.thread[0]?.roll?.check?.characterId ?? ''])];
    return subjects.every((each) => canSee(viewer, each)) && sides.some((each) => controls(viewer, each));
  }
  const handedOver = event.changes.some(({ path }) => path[2] === 'ownerId' || path[2] === 'borrowerId');
  return subjects.every((each) => (handedOver ? each.ownerId === viewer.seatId : controls(viewer, each)));
}

export function requireStillTheirs(draft: Draft, event: SessionEvent): void {
  if (event.seatId !== draft.viewer.seatId) refuse('FORBIDDEN', 'Only its author or a GM can undo that.');
  if (event.gmUndoes) refuse('FORBIDDEN', 'Only a GM can undo that.');
  if (!stillPlays(draft, event))
    refuse('FORBIDDEN', 'That character is no longer yours to change. Ask their player or a GM.');
  // In the same words as for a note that has been deleted.
  if (changedIn(event, 'notes').some((id) => draft.find('notes', id)?.gmOnly))
    cannotUndo('of a later change to the notes');
}
