// Two sessions that differ only in their secrets must look the same to a player and a spectator.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DISCLOSED, IN_PLAY } from '../test/support/two-worlds/disclosed.ts';
import { commandsOf } from '../test/support/two-worlds/moves.ts';
import { newTally, playTwoWorlds } from '../test/support/two-worlds/play.ts';
import { compareWithWholeTable } from '../test/support/two-worlds/projection.ts';
import { registry } from './registry.ts';

const SEEDS = Array.from({ length: Number(process.env.PLAY_SEEDS ?? 3) }, (_, index) => index + 1);
const MOVES = 500;
const MOST_FURTHER_RUNS = 20;

describe.each(registry.games.map((game) => [game.name, game]))('%s', (_name, game) => {
  const tally = newTally();
  let compared = 0;
  const watch = (step) => (compared += Number(compareWithWholeTable(step)));

  test.each(SEEDS)('seed %i: nobody can tell the worlds apart, and secrecy changes no result', (seed) => {
    expect(playTwoWorlds(game.id, seed, { moves: MOVES, tally, watch }).seq).toBeGreaterThan(MOVES / 4);
  });

  test("that holds for every command, and for each of a player's when a player sends it", () => {
    const commands = commandsOf(game.id)
      // The clock never waits for rolls in a game without hazards.
      .filter(({ name }) => name !== 'finishAdvance' || game.hazards);
    const unplayed = () =>
      commands
        .filter(({ name, who }) => !(who === 'GM' || who === 'HOST' ? tally.accepted : tally.byAnn).has(name))
        .map(({ name }) => name);
    for (let run = 1; run <= MOST_FURTHER_RUNS && unplayed().length > 0; run++)
      playTwoWorlds(game.id, 1000 + run, { moves: 150, tally, watch, focus: unplayed() });

    expect(unplayed()).toEqual([]);
    expect([...tally.secrets].filter(([, times]) => times === 0)).toEqual([]);
    expect(tally.refusedToAnn.size).toBeGreaterThan(10);
    expect(compared).toBeGreaterThan(100 * SEEDS.length);
  });
});

describe('docs/secrets.md', () => {
  const page = readFileSync('docs/secrets.md', 'utf8');
  const rowsUnder = (heading) =>
    page
      .split(/^#+ /m)
      .find((section) => section.startsWith(heading))
      .split('\n')
      .filter((line) => line.startsWith('| '))
      .slice(1)
      .map((line) => line.slice(2, -2).split(' | '));

  test('lists every disclosure in its own words, and the test knows what each tells', () => {
    const declared = [...registry.disclosures].map(({ name, reveals }) => [name, reveals]);
    expect(rowsUnder("From a player's own commands").toSorted()).toEqual(declared.toSorted());
    const known = Object.keys(DISCLOSED).filter((name) => !(name in IN_PLAY));
    expect(known.toSorted()).toEqual(declared.map(([name]) => name).toSorted());
  });

  test('lists whatever else the test excuses', () => {
    expect(rowsUnder('From what happens at the table').map(([name]) => name)).toEqual(Object.keys(IN_PLAY));
  });
});
