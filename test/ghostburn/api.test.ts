import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { codeOf } from '../support/server-client.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});

const calculate = (input, fields = 'level') =>
  server.gql(null, `query($input: GhostburnCheckInput!) { ghostburnCheck(input: $input) { ${fields} } }`, {
    input,
  });

test('the calculator itemises a check and gives exact odds, with no token', async () => {
  const { data } = await calculate(
    { trick: 'single shot', bonus: 5, conditions: ['wounded'], environment: ['RAINING'] },
    'level target offLadder adjustments { source effect } chance(outcome: FADE) { fraction } outcome(faces: [10, 10])',
  );
  expect(data.ghostburnCheck).toEqual({
    level: 'SEVERE',
    target: 26,
    offLadder: null,
    adjustments: [
      { source: 'Wounded', effect: '1 step harder' },
      { source: 'Target: Partial Concealment (from Raining)', effect: '1 step harder' },
    ],
    chance: { fraction: '1/5' },
    outcome: 'COOL_SUCCESS',
  });
});

test('a gun is entered by its printed figures or by a base, and its figures and shots read back', async () => {
  const { token } = await server.create({ game: 'GHOSTBURN' });
  const ask = (document) => server.ask(token, document);
  const added = await ask(
    'mutation { addCharacters(input: { name: "Vex" }) { ... on TableChange { addedIds } } }',
  );
  const [id] = added.addCharacters.addedIds;
  await ask(`mutation { editGhostburnSheet(input: { characterId: "${id}", weapons: [
    { name: "Viper", group: SMALL_ARMS, figures: { minimum: 8, normal: 12, maximum: 18 }, secondRange: FAR },
    { name: "Pistol", group: SMALL_ARMS, damage: 4 }
  ] }) { __typename } }`);
  const attackWith = async (weapon) => {
    const { rollGhostburnCheck } = await ask(`mutation {
      rollGhostburnCheck(input: { characterId: "${id}", check: { trick: "Single Shot", weapon: "${weapon}" } }) {
        ... on CheckRoll { check { terms { ... on GhostburnTerms { attack { base onFade figures { normal maximum } } } } } }
      }
    }`);
    return rollGhostburnCheck.check.terms.attack;
  };
  expect(await attackWith('Viper')).toEqual({
    base: 8,
    onFade: 'NORMAL',
    figures: { normal: 12, maximum: 18 },
  });
  expect(await attackWith('Pistol')).toEqual({
    base: 4,
    onFade: 'NORMAL',
    figures: { normal: 8, maximum: 20 },
  });

  await ask('mutation { startTurns(input: {}) { __typename } }');
  await attackWith('Viper');
  const { session } = await ask('{ session { characters { sheet { ... on GhostburnSheet { shots } } } } }');
  expect(session.characters).toEqual([{ sheet: { shots: ['Viper'] } }]);
});

test.each([
  [{}, 'level'],
  [{ trick: 'Convince' }, 'level'],
  [{ level: 'EASY', conditions: ['Soggy'] }, 'level'],
  [{ level: 'EASY', tags: ['Loud'] }, 'level'],
  [{ level: 'EASY' }, 'outcome(faces: [11, 1])'],
  [{ level: 'EASY' }, 'outcome(faces: [5])'],
])('the calculator refuses %j { %s }', async (input, fields) => {
  expect(codeOf(await calculate(input, fields))).toBe('BAD_USER_INPUT');
});

test('the tables need no token', async () => {
  const { ghostburnTables } = await server.ask(
    null,
    '{ ghostburnTables { ladder { target } tricks { name lookUp shifts { code } } } }',
  );
  expect(ghostburnTables.ladder.map(({ target }) => target)).toEqual([8, 14, 20, 26, 32]);
  expect(ghostburnTables.tricks.find(({ name }) => name === 'Bluff')).toMatchObject({
    lookUp: 'WITS',
    shifts: expect.arrayContaining([{ code: 'unbelievable' }]),
  });
});

test('a bot can fill in a sheet, hit an NPC and read the hit points', async () => {
  const { token } = await server.create({ game: 'GHOSTBURN' });
  const run = async (mutation, fields = 'seq') =>
    (await server.ask(token, `mutation { result: ${mutation} { ${fields} } }`)).result;
  const add = async (input) =>
    (await run(`addCharacters(input: ${input})`, '... on TableChange { addedIds }')).addedIds[0];
  const [vex, guard] = [await add('{ name: "Vex" }'), await add('{ name: "Guard", npc: true }')];
  await run(
    `editGhostburnSheet(input: { characterId: "${vex}", agility: 4, weapons: [{ name: "Pistol", group: SMALL_ARMS, damage: 4 }] })`,
  );
  const { seq } = await run(
    `rollGhostburnCheck(input: { characterId: "${vex}", targetId: "${guard}", check: { trick: "Single Shot" }, faces: [9, 8] })`,
  );
  await run(`dealGhostburnDamage(input: { seq: ${seq} })`);
  const { session } = await server.ask(
    token,
    '{ session { characters { sheet { ... on GhostburnSheet { hitPoints health } } } } }',
  );
  expect(session.characters[1].sheet).toEqual({ hitPoints: 10, health: 'Hurt' });
});
