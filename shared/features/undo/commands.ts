import { seq } from '../../basics/fields.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionEvent } from '../../engine/event.ts';
import type { Fact } from '../../engine/fact.ts';
import { recallEvent } from '../../engine/threads.ts';
import { requireNotOvertaken, requireRightToUndo, revert } from '../../engine/undo.ts';
import { viewFacts } from '../../engine/view-facts.ts';
import { OVERTAKEN_UNDO, UNSOUND_UNDO } from './disclosures.ts';
import { undone } from './facts.ts';

/** The fact behind the entry's summary: the players', if they had one. */
function headlineOf({ registry, game }: Draft, { facts, seatName }: SessionEvent): Fact[] {
  const hasWords = (fact: Fact, gm: boolean) =>
    viewFacts([fact], { registry, game, gm, actor: seatName }).some(({ lines }) => lines.length > 0);
  const headline = facts.find((fact) => hasWords(fact, false)) ?? facts.find((fact) => hasWords(fact, true));
  return headline ? [headline] : [];
}

export const undo = command({
  name: 'undo',
  description:
    'Restores what an entry changed, as a new entry. For its author, and GMs. Dice are never undone, and ' +
    'it is refused if one of the same values has changed since.',
  who: 'PLAYER',
  kind: 'UNDO',
  input: { seq: seq.describe('The entry to undo.') },
  recalls: (input) => input.seq,
  run(draft, input) {
    const event = recallEvent(draft, input.seq);
    requireRightToUndo(draft, event);
    const from = draft.state.clock.minute;
    draft.disclose(OVERTAKEN_UNDO, () => requireNotOvertaken(draft, event));
    draft.disclose(UNSOUND_UNDO, () => revert(draft, event));

    // An advance's first entry may tell only of its first hour, so time is told from how far the clock went back.
    const to = draft.state.clock.minute;
    const clock = to === from ? null : { from, to };
    const facts = clock ? [] : headlineOf(draft, event);
    if (!clock && facts.length === 0) draft.marks.audience = event.audience;
    draft.record(undone, { facts, clock });
  },
});
