import { listOf } from '../../../shared/basics/text.ts';
import type { ConditionInForce } from '../../../shared/features/conditions/schema.ts';
import type { Table } from '../../table/table.svelte.ts';
import { toast } from '../../ui/messages.svelte.ts';
import { findCharacter, plays } from '../characters/cast.ts';

/** With its source, which counts a tally, so that a second injury is news too. */
const wordsFor = ({ name, source }: ConditionInForce): string => (source ? `${name} (${source})` : name);

/** Says who is newly tired or hurt as the clock moves, since the log folds that away. Gives the way to stop. */
export function watchToll(table: Table): () => void {
  let before = table.view;
  return table.onEntry(({ kind }) => {
    const watched = table.view.characters.filter(({ id, npc }) => (table.isGm ? !npc : plays(table, id)));
    const news = watched.flatMap(({ id, name, inForce }) => {
      const had = findCharacter(before, id)?.inForce.map(wordsFor);
      const gained = inForce.map(wordsFor).filter((each) => had && !had.includes(each));
      return gained.length > 0 ? [`${name}: ${listOf(gained)}.`] : [];
    });
    before = table.view;
    if (kind === 'JOURNEY' && news.length > 0) toast(news.join(' '), 'mixed');
  });
}
