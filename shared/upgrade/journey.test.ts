import { describe, expect, test } from 'vitest';
import { linesOf, oldSession, tableFrom } from '../../test/support/old-archives.ts';
import { commandNamed } from '../../test/support/table.ts';
import { accountOf, isAdvanceStep, oldLinesOf } from '../features/journey/account.ts';
import { chronicle } from '../games/chronicle/game.ts';
import { upgradeAdvance } from './journey.ts';

describe('an advance that 0.2.0 left waiting for rolls', () => {
  const lines = linesOf('test/fixtures/format-1/mid-play/chronicle.jsonl');

  function opened() {
    const table = tableFrom(lines);
    const { seq } = table.state.advance;
    const thread = () => table.log(table.gm).filter((entry) => (entry.threadSeq ?? entry.seq) === seq);
    return { table, seq, thread, account: () => accountOf(thread(), chronicle, table.state.characters) };
  }

  test('reads as it did', () => {
    const { seq, thread, account } = opened();
    const old = oldSession(lines).events.filter((event) => (event.threadSeq ?? event.seq) === seq);
    const written = old.map((event) => event.lines.map(({ text }) => text));
    expect(thread().every(isAdvanceStep)).toBe(true);
    expect(thread().map(oldLinesOf)).toEqual(written);
    const summary = written.flat().findLast((text) => text.endsWith(' for rolls.'));
    expect(account()).toEqual({ summary, road: [], travellers: [], tested: false });
  });

  test('goes on to its end, and gives an account of the rest', () => {
    const { table, account } = opened();
    const { summary } = table.run(table.gm, commandNamed('finishAdvance'));
    expect(table.state.advance).toBeNull();
    expect(table.state.requests.filter(({ cause }) => cause?.type === 'ADVANCE')).toEqual([]);
    expect(account()).toMatchObject({ summary, tested: true });
  });
});

test("a waiting forced march keeps the hour that its label gave, and no patient's name is read as one", () => {
  const tests = [
    { kind: 'march', label: 'hour 3 of a forced march' },
    { kind: 'wounds', label: "treating hour 3 of a forced march's wounds" },
  ];
  expect(upgradeAdvance({ tests, asked: [] }).tests).toEqual([
    { hazard: 'march', hour: 3 },
    { hazard: 'wounds', hour: null },
  ]);
});
