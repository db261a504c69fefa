import type { EntryView } from '../../../shared/engine/entry.ts';
import { controls } from '../../../shared/features/characters/access.ts';
import type { CheckRollEntry } from '../../../shared/features/rolls/entry-schema.ts';
import type { Table } from '../../table/table.svelte.ts';
import { SINCE_ROLL } from './documents.ts';

type Brief = Pick<EntryView, 'seq' | 'threadSeq'> & {
  firstSeq?: number;
  appliesRoll?: boolean;
  undoes?: number | null;
  characterId?: string | null;
};

interface Since {
  session: { thread: Brief[]; log: { edges: { node: Brief }[] } };
}

/**
 * What can still be done with a roll in the log. The table's latest entries tell that for a recent one. For an
 * older one the server is asked, but only if this viewer might act on it. `lasts` says whether it has an offer
 * besides damage that outlives its character's next roll.
 */
export function rollStanding(table: Table, shown: () => CheckRollEntry, lasts = () => false) {
  const roll = $derived(shown());
  const { seq, firstSeq, characterId, targetId } = $derived(roll);
  let fetched = $state.raw<{ seq: number; entries: Brief[] }>();

  const isTheirNext = (entry: Brief) => entry.seq > seq && entry.characterId === characterId;
  const actable = $derived(
    table.canPlay &&
      roll.verdict !== null &&
      roll.visibility !== 'SECRET' &&
      (table.isGm || firstSeq > (table.view.evening.earlierEnds.at(-1) ?? 0)),
  );
  const recent = $derived(seq >= (table.entries[0]?.seq ?? Infinity));
  const worthAsking = $derived(
    actable &&
      !recent &&
      table.view.characters.some(
        (each) => [characterId, targetId].includes(each.id) && controls(table.viewer, each),
      ) &&
      (Boolean(roll.verdict?.damage) || lasts() || !table.entries.some(isTheirNext)),
  );

  $effect(() => {
    if (!worthAsking) return;
    const asked = seq;
    const arrived: Brief[] = [];
    let entries: Brief[] | undefined;
    const show = () => entries && (fetched = { seq: asked, entries: [...entries, ...arrived] });
    table.query<Since>(SINCE_ROLL, { seq, after: `${seq}`, characterId }).then(
      ({ session }) => {
        entries = [...session.thread, ...session.log.edges.map(({ node }) => node)];
        show();
      },
      // Without an answer the roll offers nothing, which is the safe side.
      () => undefined,
    );
    return table.onEntry((entry) => {
      if (entry.threadSeq !== firstSeq && !isTheirNext(entry)) return;
      arrived.push(entry);
      show();
    });
  });

  const known = $derived.by((): Brief[] | null => {
    if (!actable) return null;
    if (recent) return table.entries;
    return worthAsking && fetched?.seq === seq ? fetched.entries : null;
  });
  const sequel = $derived(known?.filter(({ threadSeq }) => threadSeq === firstSeq) ?? []);
  const current = $derived(
    known !== null && !sequel.some((each) => each.firstSeq === firstSeq && each.seq > seq),
  );
  const applied = $derived(
    sequel.some(({ appliesRoll, seq }) => appliesRoll && !sequel.some(({ undoes }) => undoes === seq)),
  );
  const latest = $derived(current && !known?.some(isTheirNext));

  return {
    /** It is the roll as it now stands, and nothing has been dealt or healed from it. */
    get open() {
      return current && !applied;
    },
    /** It is open, and this viewer may apply it. That is left to a GM if it was rolled in secret. */
    get applicable() {
      return current && !applied && (table.isGm || !roll.rolledInSecret);
    },
    /** Its character has made no check since. */
    get latest() {
      return latest;
    },
  };
}
