import { describe, expect, test } from 'vitest';
import { linesOf, tableFrom } from '../../test/support/old-archives.ts';
import { refusalFrom } from '../../test/support/refusal-from.ts';
import { commandNamed } from '../../test/support/table.ts';

function oldTable(game) {
  const table = tableFrom(linesOf(`test/fixtures/format-1/${game}.jsonl`));
  const rolls = table.events.filter(({ roll }) => roll?.check && roll.visibility !== 'SECRET');
  return { rolls, gm: (name, input) => table.run(table.gm, commandNamed(name), input) };
}

describe.each([
  ['ghostburn', 'BONUS'],
  ['chronicle', 'MODIFIER'],
])('an old %s roll', (game, kind) => {
  function latestAdjusted() {
    const { rolls, gm } = oldTable(game);
    const { seq, roll } = rolls.findLast(
      ({ roll, cause }) => !cause && roll.total !== null && roll.check.adjustments.length > 0,
    );
    return { roll, amend: (input) => gm('amendRoll', { seq, ...input }) };
  }

  test('takes a modifier and a waiver', () => {
    const { roll, amend } = latestAdjusted();
    const { total, check } = amend({ extras: [{ kind, amount: 3 }] });
    expect(total).toBe(roll.total + 3);
    const waived = roll.check.adjustments.filter((each) => each.waived).map(({ id }) => id);
    expect(amend({ waive: [...waived, check.adjustments.at(-1).id] }).total).toBe(roll.total);
  });

  test('takes no conditions, and says why', () => {
    const { code, message } = refusalFrom(() => latestAdjusted().amend({ conditions: ['Wounded'] }));
    expect([code, message]).toEqual(['CONFLICT', expect.stringContaining('from an earlier version')]);
  });

  test('has a pool that gives its total', () => {
    const thrown = oldTable(game)
      .rolls.map(({ roll }) => roll)
      .filter(({ total }) => total !== null);
    expect(thrown.length).toBeGreaterThan(0);
    for (const { dice, total, check } of thrown) {
      const highest = dice.map(({ face }) => face).sort((a, b) => b - a);
      expect(highest.slice(0, check.dice.kept).reduce((sum, face) => sum + face, check.dice.modifier)).toBe(
        total,
      );
    }
  });
});

describe('an old private roll', () => {
  function revealed(game, seq) {
    const table = tableFrom(linesOf(`test/fixtures/format-1/mid-play/${game}.jsonl`));
    const { roll } = table.events[seq - 1];
    const roller = (name, input) => table.run(roll.rollerId, commandNamed(name), { seq, ...input });
    expect([roll.visibility, roll.check.inputs]).toEqual(['PRIVATE', null]);
    expect(roller('revealRoll')).toMatchObject({ visibility: 'PUBLIC', total: roll.total });
    return { roller, sheet: () => table.character(roll.check.characterId).sheet };
  }

  test('is revealed and takes Luck', () => {
    const { roller, sheet } = revealed('ghostburn', 30);
    const { luckSpent } = sheet();
    const { total, verdict } = roller('spendGhostburnLuck');
    expect([total, verdict.outcome.code, sheet().luckSpent]).toEqual([14, 'SUCCESS', luckSpent + 1]);
  });

  test('is revealed and takes Destiny', () => {
    const { roller, sheet } = revealed('chronicle', 12);
    const { destiny } = sheet();
    const { total, verdict } = roller('useChronicleDestinyOnRoll', { use: 'ADD_FIVE' });
    expect([total, verdict.outcome.code, sheet().destiny]).toEqual([24, 'ASTONISHING_SUCCESS', destiny - 1]);
  });
});
