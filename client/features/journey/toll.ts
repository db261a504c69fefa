import { listOf } from '../../../shared/basics/text.ts';
import type { FactView } from '../../../shared/engine/fact.ts';
import type { Told } from '../../../shared/features/journey/account-params.ts';
import { travellerOf } from '../../../shared/features/journey/sum-up.ts';
import type { Table } from '../../table/table.svelte.ts';
import { toast } from '../../ui/messages.svelte.ts';
import { plays } from '../characters/cast.ts';

/** What a fact leaves its character worse off by, such as "fatigue 2". */
function harmsIn(fact: FactView): string[] {
  if (fact.type === 'conditionGained') return [String(fact.name)];
  if (fact.type === 'defeated') return [String(fact.downfall).toLowerCase()];
  if (fact.type !== 'talliesChanged' && fact.type !== 'afflictionsChanged') return [];
  const { tolls } = fact as FactView & Told<'talliesChanged'>;
  return tolls.flatMap(({ name, before, after }) => (after > before ? `${name} ${after}` : []));
}

/** Says who is newly tired or hurt as the clock moves, since a phone hides the log. Gives the way to stop. */
export const watchToll = (table: Table): (() => void) =>
  table.onEntry(({ kind, facts }) => {
    if (kind !== 'JOURNEY') return;
    const watched = table.view.characters.filter(({ id, npc }) => (table.isGm ? !npc : plays(table, id)));
    const news = watched.flatMap(({ id, name }) => {
      const harms = facts.filter((fact) => travellerOf(fact) === id).flatMap(harmsIn);
      return harms.length > 0 ? `${name}: ${listOf(harms)}.` : [];
    });
    if (news.length > 0) toast(news.join(' '), 'mixed');
  });
