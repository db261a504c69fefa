import { isSame, valueAt, withValue } from '../../basics/changes.ts';
import { seq } from '../../basics/fields.ts';
import { refuse } from '../../basics/refusal.ts';
import { wordsOf } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { pathInWords } from '../../engine/edits/describe.ts';
import type { Change, SessionEvent } from '../../engine/event.ts';
import { Sight } from '../../engine/sight.ts';
import type { Part } from '../../engine/state.ts';
import { recallEvent, standingEvents } from '../../engine/threads.ts';
import { isPublic } from '../../engine/view-facts.ts';
import { isGm } from '../../engine/viewer.ts';
import type { Disclosure } from '../../engine/viewpoint.ts';
import { endTimedConditions } from '../afflictions/afflict.ts';
import { releaseFromGoneSeats } from '../characters/roster.ts';
import { ownFields } from '../characters/schema.ts';
import { timeUndone, undone } from './facts.ts';
import { cannotUndo, DICE_PARTS, requireFitAfterUndo } from './fit.ts';
import { requireStillTheirs } from './rights.ts';

/** Names a value only as far as the actor can see it. */
function nameOf({ registry, game, state, viewer }: Draft, path: string[]): string {
  const view = new Sight(registry, state, viewer).viewSession();
  const owner = valueAt(view, [...path.slice(0, 2), 'name']);
  if (typeof owner !== 'string') return `the ${wordsOf(path[0])}`;
  if (valueAt(view, path.slice(0, 3)) == null) return owner;
  const inSheet = path[2] === 'sheet' && path.length > 3;
  const [shape, depth] = inSheet ? [game.schemas.sheet.shape, 3] : [ownFields, 2];
  const field = pathInWords(shape, valueAt(view, path.slice(0, depth)), path.slice(depth));
  return field ? `${owner}'s ${field}` : owner;
}

function revert(draft: Draft, { path, before, after }: Change): void {
  const parent = valueAt(draft.state, path.slice(0, -1));
  if (parent == null || !isSame(valueAt(draft.state, path), after))
    cannotUndo(`of a later change to ${nameOf(draft, path)}`);
  const part = path[0] as Part;
  draft.set(part, withValue(draft.state, path, before)[part]);
}

/** An advance of the clock goes on in later entries, and is undone with them. */
function eventsToUndo(draft: Draft, event: SessionEvent): SessionEvent[] {
  const standing = standingEvents(draft).filter(({ undoes }) => undoes === undefined);
  if (!standing.includes(event)) refuse('CONFLICT', 'That is already undone.');
  return event.kind === 'JOURNEY' && event.threadSeq === null ? standing : [event];
}

export const AN_UNDO: Disclosure = { name: 'An undo', reveals: 'TEMPORARY: far too wide.' };

export const undo = command({
  name: 'undo',
  description:
    'Restores what an entry changed, as a new entry. For its author, and GMs. Dice are never undone, and ' +
    'it is refused if one of the same values has changed since.',
  who: 'PLAYER',
  kind: 'UNDO',
  input: { seq: seq.describe('The entry to undo.') },
  recalls: (input) => input.seq,
  run: (draft, input) =>
    draft.disclose(AN_UNDO, () => {
      const event = recallEvent(draft, input.seq);
      if (event.beforeUpgrade) cannotUndo('it is from before Fairweather was upgraded');
      if (!event.undoable) refuse('BAD_USER_INPUT', 'That entry cannot be undone.');
      if (!isGm(draft.viewer)) requireStillTheirs(draft, event);

      const { environment, clock } = draft.state;
      const changes = eventsToUndo(draft, event)
        .flatMap((each) => each.changes)
        .filter(({ path }) => !DICE_PARTS.includes(path[0] ?? ''));
      for (const change of changes.toReversed()) revert(draft, change);
      requireFitAfterUndo(draft, changes);
      releaseFromGoneSeats(draft);

      draft.marks.undoes = event.seq;
      if (draft.state.environment !== environment) draft.marks.environment = draft.state.environment;
      // An advance's first entry may tell only of its first hour, so time is told from how far the clock went back.
      const { minute } = draft.state.clock;
      const first = event.facts.find((each) => isPublic(draft.registry, each)) ?? event.facts[0];
      if (minute !== clock.minute) draft.record(timeUndone, { from: clock.minute, to: minute });
      else if (first) draft.record(undone, { facts: [first] });
      endTimedConditions(draft);
      draft.game.conditionsEnded?.(draft);
    }),
});
