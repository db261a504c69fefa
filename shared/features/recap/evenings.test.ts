// A whole evening of each game, and its recap as the GM would paste it.
import { expect, test } from 'vitest';
import { recapOf } from '../../../test/support/recap.ts';
import { commandNamed, openTable } from '../../../test/support/table.ts';

const DAY = 24 * 60;

/** The demo's cast, with the GM acting for everyone. */
function demoTable(game) {
  const table = openTable(game);
  const run = (name, input = {}, faces = []) => table.run(table.gm, commandNamed(name), input, { faces });
  run('loadDemo');
  const idOf = (name) => table.state.characters.find((each) => each.name.includes(name)).id;
  function prepare(name, cast, environment) {
    const scene = { name, environment, cast: cast.map((each) => ({ characterId: idOf(each) })) };
    const [id] = run('saveScene', scene).addedIds;
    return () => run('startScene', { id });
  }
  return { table, run, idOf, prepare };
}

test('an evening of Ghostburn', () => {
  const { table, run, idOf, prepare } = demoTable('GHOSTBURN');
  const check = (who, trick, faces) =>
    run('rollGhostburnCheck', { characterId: idOf(who), check: { trick, level: 'MODERATE' } }, faces);
  const hurt = (names, amount) => run('damageGhostburnCharacters', { characterIds: names.map(idOf), amount });
  const shop = prepare("Mother Tallow's shop", ['Tallow'], { conditions: ['DIM'] });
  const gate = prepare('The gate of Relay Nine', ['guard 1', 'guard 2'], { conditions: ['RAINING', 'DARK'] });
  run('endEvening');
  const start = table.state.seq;

  shop();
  run('sendChat', { text: 'The mayor is dead' });
  check('Juno', 'Search', [9, 9]);
  check('Juno', 'Search', [10, 10]);
  check('Brick', 'Search', [1, 1]);
  run('advanceJourney', { minutes: 120 });
  run('advanceJourney', { minutes: 3 * DAY });
  gate();
  run('startTurns');
  run('editCharacter', { characterId: idOf('marksman'), hidden: false });
  hurt(['guard 1', 'guard 2'], 999);
  run('undo', { seq: hurt(['Juno'], 999).seq });
  for (let turn = 0; turn < 8; turn++) run('nextTurn');
  hurt(['Brick'], 999);
  shop();
  run('setEnvironment', { conditions: ['FOGGY'] });

  expect(recapOf(table, start)).toMatchInlineSnapshot(`
    "Evening

    Mother Tallow's shop
    - Weather: Dim
    - Mother Tallow appears
    - The party covers 470 km in 1 day
    - The party reaches the ring road, the last charging stop and the dead solar farm
    - The party arrives: Relay Nine

    The gate of Relay Nine
    - Weather: Raining, dark
    - Gate guard 1 and Gate guard 2 appear
    - Combat begins: Vesper Okoro, Juno Static, Brick Halloran, Gate guard 1, Gate guard 2 and Mother Tallow
    - Rooftop marksman appears
    - Gate guard 1 and Gate guard 2 are defeated
    - Brick Halloran is dying
    - Combat ends after 3 rounds

    Mother Tallow's shop
    - Weather: Dim
    - Mother Tallow appears

    Rolls to remember
    - Juno Static rolls Search: 23 against Moderate (14), Cool Success
    - Brick Halloran rolls Search: 4 against Moderate (14), Glitch

    At the dice
    - Juno Static: 2 checks passed
    - Brick Halloran: 1 check failed"
  `);
});

test('an evening of the Chronicle System', () => {
  const { table, run, idOf, prepare } = demoTable('CHRONICLE');
  const roll = (who, check, faces, more) =>
    run('rollChronicleTest', { characterId: idOf(who), check, ...more }, faces);
  const ford = prepare('Ambush at the ford', ['Bandit 1', 'Bandit 2'], { conditions: ['FOGGY'] });
  const toll = prepare('The tollhouse of Greywater', ['Orrin']);
  run('endEvening');
  const start = table.state.seq;

  run('advanceJourney', { minutes: 4 * 60 });
  ford();
  run('startTurns', { kind: 'COMBAT', characterIds: ['Aldric', 'Bandit 1', 'Bandit 2'].map(idOf) });
  roll('Aldric', null, [3, 4], { answering: table.state.requests[0].id });
  for (const bandit of ['Bandit 1', 'Bandit 2']) {
    const { seq } = roll('Aldric', { weapon: 'Longsword' }, [6, 6, 6, 5, 5, 5], { targetId: idOf(bandit) });
    run('dealChronicleHit', { seq });
  }
  for (let turn = 0; turn < 2; turn++) run('nextTurn');
  run('endTurns');
  roll('Wren', { ability: 'Will', difficulty: 12 }, [1, 2]);
  run('clearForecast');
  run('setEnvironment', { conditions: ['WINDY'], temperature: 'EXTREME_COLD' });
  while (table.state.journey.arrivedAt === null) run('advanceJourney', { minutes: DAY });
  toll();
  run('passTime', { minutes: 10 * DAY });

  expect(recapOf(table, start)).toMatchInlineSnapshot(`
    "Evening

    What happened
    - The party covers 4 leagues in 4 hours

    Ambush at the ford
    - Weather: Foggy
    - Bandit 1 and Bandit 2 appear
    - Combat begins: Ser Aldric Venn, Bandit 1 and Bandit 2
    - Bandit 1 and Bandit 2 are defeated
    - Combat ends after 2 rounds
    - Weather: Windy, extreme cold
    - The party covers 28 leagues in 4 days, through 4 days of wind and 4 days of extreme cold
    - The party reaches the ford, the old tower and the pass
    - The party arrives: Greywater
    - Lady Isaude Marrow and Wren of the Fens are left with fatigue 2
    - Ser Aldric Venn is left with fatigue 1
    - Lady Isaude Marrow and Wren of the Fens are left with frostbite 3

    The tollhouse of Greywater
    - Tollmaster Orrin appears
    - The party rests for 10 days, through 10 days of wind and 10 days of extreme cold
    - Ser Aldric Venn, Lady Isaude Marrow and Wren of the Fens recover from fatigue
    - Lady Isaude Marrow and Wren of the Fens are down to frostbite 2

    Rolls to remember
    - Ser Aldric Venn rolls Fighting (Longsword) on Bandit 2: 23 against 6, Astonishing success
    - Wren of the Fens rolls Will: 3 against Formidable (12), Critical failure

    At the dice
    - Ser Aldric Venn: 2 checks passed, 1 other roll
    - Wren of the Fens: 1 check failed"
  `);
});
