// Archives of format 1 as tables in memory.
import { readFileSync } from 'node:fs';
import { applyEvent, withChanges } from '../../shared/engine/apply.ts';
import { emptyState } from '../../shared/session.ts';
import { emptyOldState } from '../../shared/upgrade/format-1.ts';
import { upgrade } from '../../shared/upgrade/upgrade.ts';
import { replayed } from './archives.ts';
import { openTable } from './table.ts';

export const linesOf = (file) => readFileSync(file, 'utf8').trim().split('\n');

export function oldSession(lines) {
  const [{ game }, ...events] = lines.map((line) => JSON.parse(line));
  const states = [];
  for (const { seq, changes = [] } of events)
    states.push(withChanges(states.at(-1) ?? emptyOldState('', game), { seq, changes }));
  return { game, events, states };
}

export const upgraded = (old) => upgrade(old, 0).reduce(applyEvent, emptyState('', old.game));

export function tableFrom(lines) {
  const { state, events, gm } = replayed(lines);
  const table = openTable(state.game);
  table.events.splice(0, 1, ...events);
  return Object.assign(table, { state, gm: gm.id });
}
