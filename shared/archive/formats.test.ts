// The files in test/fixtures/format-N were written by earlier releases. If one fails, mend the upgrade: never the file.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { playOn, replayed } from '../../test/support/archives.ts';
import { openTable } from '../../test/support/table.ts';
import { Audit } from '../features/fairness/audit.ts';
import { isRoll } from '../features/rolls/entries.ts';
import { gameOf } from '../session.ts';
import { importAnyCharacter } from '../upgrade/character-file.ts';

const RELEASED_FORMATS = [1];

describe.each(
  RELEASED_FORMATS.flatMap((version) => ['GHOSTBURN', 'CHRONICLE'].map((game) => [version, game])),
)('format %i, %s', (version, game) => {
  const read = (ending) =>
    readFileSync(
      new URL(`../../test/fixtures/format-${version}/${game.toLowerCase()}${ending}`, import.meta.url),
      'utf8',
    );

  test('the archive opens as it was, its dice verify, and play goes on', () => {
    const { state, events, gm } = replayed(read('.jsonl').trim().split('\n'));
    const table = openTable(game);
    table.events.splice(0, 1, ...events);
    table.state = state;
    const expected = JSON.parse(read('.expected.json'));
    expect(table.view(gm.id)).toMatchObject(expected.view);
    expect(table.log(gm.id).flatMap(({ total }) => total ?? [])).toEqual(expected.totals);

    const audit = new Audit(gameOf(state));
    for (const roll of table.log(gm.id).filter(isRoll)) audit.add(roll);
    expect(audit.report().faults).toEqual([]);
    expect(audit.report().counts.VERIFIED).toBeGreaterThan(0);
    expect(playOn(table, 2, 30).state.seq).toBeGreaterThan(state.seq);
  });

  test('the character opens with nothing left out', () => {
    const [table, file] = [openTable(game), read('.character.json')];
    const { addedIds, details } = table.run(table.gm, importAnyCharacter, { file });
    expect(details).toEqual([]);
    // The guns fired in a turn belong to that turn.
    const { shots: _shots, ...sheet } = JSON.parse(file).sheet;
    expect(table.character(addedIds[0]).sheet).toMatchObject(sheet);
  });
});
