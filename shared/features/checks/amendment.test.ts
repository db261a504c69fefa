import { expect, test } from 'vitest';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { linesOf, tableFrom } from '../../../test/support/old-archives.ts';
import { commandNamed } from '../../../test/support/table.ts';

/** Vex shoots at the guard. `amend` gives what the GM and then the player read of a correction. */
function shot(prepare = () => {}, more = {}) {
  const game = ghostburnTable({ weapons: [PISTOL] });
  const { table, gm, ann, vex, guard } = game;
  prepare(game);
  const check = { trick: 'Single Shot', range: 'CLOSE' };
  const roll = gm('rollGhostburnCheck', { characterId: vex, targetId: guard, check, ...more }, [5, 6]);
  function amend(correction) {
    gm('amendRoll', { seq: roll.seq, ...correction });
    return [table.gm, ann].map((seat) => table.log(seat).at(-1).details);
  }
  return { roll, amend };
}

test('an amendment says what it adds, and what the roll was', () => {
  const { roll, amend } = shot();
  const extras = [{ kind: 'BONUS', amount: 2, source: 'high ground' }];
  const lines = [
    'Mara amends it: adds Partial Cover to the target; adds +2 (GM: high ground)',
    `It was ${roll.total}: ${roll.verdict.outcome.name}.`,
  ];
  expect(amend({ targetConditions: ['cover, partial'], extras })).toEqual([lines, lines]);
});

test('it says what is waived, and what counts again', () => {
  const { roll, amend } = shot(({ afflict, vex }) => afflict(vex, 'Suppressed'));
  const { id } = roll.check.adjustments.find(({ condition }) => condition === 'Suppressed');
  expect(amend({ waive: [id] })[1][0]).toBe('Mara amends it: waives Suppressed');
  expect(amend({ waive: [] })[1][0]).toBe('Mara amends it: counts Suppressed again');
});

test.each([
  ['difficulty', () => {}, { hideDifficulty: true }],
  ['target', ({ gm, guard }) => gm('editCharacter', { characterId: guard, hidden: true }), {}],
])('players are not told what bears on a hidden %s', (_secret, prepare, more) => {
  const [forGm, forPlayer] = shot(prepare, more).amend({ targetConditions: ['Partial Cover'] });
  expect([forGm[0], forPlayer[0]]).toEqual([
    'Mara amends it: adds Partial Cover to the target',
    'Mara amends it',
  ]);
});

test('Luck says what it bought', () => {
  const { gm, player, vex } = ghostburnTable({ maxLuck: 2 });
  const roll = (check, faces) => gm('rollGhostburnCheck', { characterId: vex, check }, faces);
  const check = { trick: 'Search', level: 'MODERATE' };
  const near = roll(check, [5, 6]);
  const lucky = player('spendGhostburnLuck', { seq: near.seq });
  expect(lucky.details[0]).toBe(`Vex spends Luck: +${lucky.total - near.total} to the roll`);
  const { details } = player('spendGhostburnLuck', { seq: roll(check, [1, 2]).seq, use: 'FADE' });
  expect(details[0]).toBe('Vex spends Luck: the Glitch becomes a Fade');
});

test('what a roll dealt before the upgrade is to be corrected on the sheet, since it cannot be undone', () => {
  const table = tableFrom(linesOf('test/fixtures/format-1/ghostburn.jsonl'));
  const gm = (name, input) => table.run(table.gm, commandNamed(name), input);
  const { threadSeq: seq, command } = table.events.findLast(
    (event) =>
      event.appliesRoll &&
      event.undoes === undefined &&
      !table.events.some(({ undoes }) => undoes === event.seq),
  );
  expect(gm('amendRoll', { seq, extras: [{ kind: 'BONUS', amount: 1 }] }).details).toContain(
    'What it dealt or healed stands. That was before the upgrade, so correct the sheet by hand.',
  );
  expect(() => gm(command, { seq })).toThrow(/correct the sheet/);
});
