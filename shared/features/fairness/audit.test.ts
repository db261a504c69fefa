import { describe, expect, test } from 'vitest';
import { fairnessAt, playedTable } from '../../../test/support/archives.ts';
import { openTable } from '../../../test/support/table.ts';
import { gameOf, GAMES } from '../../session.ts';
import { revealRoll, rollDice } from '../rolls/commands.ts';
import { isRoll } from '../rolls/entries.ts';
import { reseat } from '../seats/commands.ts';
import { importSession, restartDice } from '../transfer/commands.ts';
import { Audit } from './audit.ts';
import { verifyRoll } from './verify.ts';

function audited(table, entries) {
  const audit = new Audit(gameOf(table.state));
  for (const entry of entries) {
    audit.follow(entry.seq, entry.facts);
    if (isRoll(entry)) audit.add(entry);
  }
  return audit.report();
}

function withAnn(game = 'GHOSTBURN') {
  const table = openTable(game);
  const ann = table.join('Ann');
  const roll = (input = {}) =>
    table.run(ann, rollDice, { expression: '4d6kh3+1', fairness: fairnessAt(table, ann), ...input });
  return { table, ann, roll, game: gameOf(table.state) };
}

describe('one roll', () => {
  test.each(['4d6kh3+1', 'd%', '4dF', '6d6!p', '8d10r1>=7', '3d6!!*2'])('%s verifies', (expression) => {
    const { roll, game } = withAnn();
    expect(verifyRoll(roll({ expression }), game)).toEqual({ standing: 'VERIFIED' });
  });

  test('a pool verifies', () => {
    const { roll, game } = withAnn('CHRONICLE');
    expect(verifyRoll(roll({ expression: '4D+2B-1D+3' }), game).standing).toBe('VERIFIED');
  });

  test('is marked when it proves nothing', () => {
    const { table, roll, game } = withAnn();
    expect(verifyRoll(roll({ fairness: null }), game).standing).toBe('UNPROVEN');
    expect(verifyRoll(roll({ visibility: 'BLIND' }), game).standing).toBe('HIDDEN');
    expect(verifyRoll(table.run(table.gm, rollDice, { expression: 'd6', faces: [6] }), game).standing).toBe(
      'REAL_DICE',
    );
  });

  test.each([
    ['a total', (roll) => roll.total++, /total of/],
    ['a face', (roll) => (roll.faces[0] = 7), /gives the faces/],
    ['a die', (roll) => (roll.dice[0].value = 7), /gives the faces/],
    ['withheld dice', (roll) => (roll.dice = null), /without its dice/],
    ['withheld faces', (roll) => (roll.dice = roll.faces = null), /without its dice/],
    ['the secret', (roll) => (roll.proof.secret = '0'.repeat(64)), /not the one that the server committed/],
    ['a withheld secret', (roll) => (roll.proof.secret = null), /secret is not/],
    ['the nonce', (roll) => (roll.proof.nonce = 'f'.repeat(16)), /gives the faces/],
    ['the expression', (roll) => (roll.expression = '4d6'), /it shows 4d6/],
    [
      'the spelling',
      (roll) => (roll.expression = roll.proof.asked = '4D6kh3 + 1'),
      /not how Fairweather writes/,
    ],
  ])('fails after a change to %s', (_what, change, fault) => {
    const { roll, game } = withAnn();
    const entry = structuredClone(roll());
    change(entry);
    expect(verifyRoll(entry, game)).toEqual({ standing: 'FAILED', fault: expect.stringMatching(fault) });
  });

  test.each(GAMES.map((game) => [game.name, game]))(
    "fails after a change to a %s check's total",
    (_name, game) => {
      const table = playedTable(game.id, 1, 150);
      const check = table
        .log(table.gm)
        .find((entry) => entry.check?.terms && entry.proof && entry.faces?.length);
      expect(verifyRoll(check, game).standing).toBe('VERIFIED');
      expect(verifyRoll({ ...check, total: check.total + 1 }, game).standing).toBe('FAILED');
    },
  );
});

describe('a log', () => {
  test.each(GAMES.flatMap(({ id }) => [1, 2, 3].map((seed) => [id, seed])))(
    'of honest %s play, seed %i, has no faults for any seat',
    (game, seed) => {
      const table = playedTable(game, seed, 250);
      for (const { id } of table.state.seats) {
        const { counts, faults } = audited(table, table.log(id));
        expect(faults).toEqual([]);
        expect(counts.VERIFIED).toBeGreaterThan(0);
      }
    },
  );

  test("says nothing of someone else's secret roll, and counts a revealed roll once", () => {
    const { table, ann, roll } = withAnn();
    roll();
    const { seq } = roll({ visibility: 'SECRET' });
    roll();
    expect(audited(table, table.log(table.gm))).toMatchObject({
      counts: { VERIFIED: 2 },
      faults: [],
      notes: [],
    });
    table.run(ann, revealRoll, { seq });
    for (const seat of [table.gm, ann])
      expect(audited(table, table.log(seat))).toMatchObject({
        counts: { VERIFIED: 3 },
        faults: [],
        notes: [],
      });
  });

  test("finds a roll that is missing from the roller's own chain, repeated, or off the chain", () => {
    const { table, roll } = withAnn();
    const [first, second, third] = [roll(), roll(), roll()];
    const faultsOf = (...rolls) => audited(table, rolls).faults.map(({ text }) => text);
    expect(faultsOf(first, third)).toEqual([`The log lacks 1 roll by this seat since entry ${first.seq}.`]);
    expect(faultsOf(first, { ...first, seq: 9, firstSeq: 9 })).toEqual([
      expect.stringMatching(/already used/),
    ]);
    const astray = { ...first, proof: { ...first.proof, nextCommitment: '0'.repeat(64) } };
    expect(faultsOf(astray, second)).toEqual([expect.stringMatching(/not the one that entry \d+ announced/)]);
    const swapped = { ...second, firstSeq: first.seq, revision: 'AMENDED' };
    expect(faultsOf(first, swapped)).toEqual([expect.stringMatching(/where the dice fell/)]);
  });

  test('sets apart the dice that fell before an import, even if they are revealed after it', () => {
    const { table, ann, roll } = withAnn();
    const { seq } = roll({ visibility: 'BLIND' });
    roll();
    table.commit(null, restartDice, {});
    expect(audited(table, table.log(table.gm))).toMatchObject({ counts: { VERIFIED: 2 }, importSeq: null });
    const importSeq = table.commit(null, importSession, {}).seq;
    table.run(table.gm, revealRoll, { seq });
    expect(audited(table, table.log(ann))).toMatchObject({
      counts: { VERIFIED: 0, IMPORTED: 2 },
      faults: [],
      importSeq,
    });
  });

  test('only notes a chain that starts late, as after a hand-over', () => {
    const { table, ann, roll } = withAnn();
    roll();
    table.run(table.gm, reseat, { seatId: ann });
    const { seq } = roll();
    expect(audited(table, table.log(ann))).toMatchObject({ faults: [], notes: [{ seq }] });
  });
});
