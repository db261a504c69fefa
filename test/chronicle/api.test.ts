import { beforeAll, expect, test } from 'vitest';
import { startServer } from '../support/server.ts';
import { codeOf } from '../support/server-client.ts';

let server;
beforeAll(async () => {
  server = await startServer();
});

const calculate = (input, fields) => server.gql(null, `{ chronicleTest(input: { ${input} }) { ${fields} } }`);

test('the calculator needs no token', async () => {
  const fields =
    'minimumRank automatic success { fraction } result(faces: [6, 5, 4, 4, 3, 1]) { total degrees }';
  const { data } = await calculate('testDice: 4, bonusDice: 2, penaltyDice: 1, difficulty: 12', fields);
  expect(data.chronicleTest).toEqual({
    minimumRank: 2,
    automatic: false,
    success: { fraction: '4511/5184' },
    result: { total: 15, degrees: 1 },
  });
});

test.each([
  ['testDice: -1, difficulty: 9', 'automatic', 'BAD_USER_INPUT'],
  ['testDice: 3, difficulty: -3', 'automatic', 'BAD_USER_INPUT'],
  ['testDice: 3, difficulty: 9', 'result(faces: [1, 2]) { total }', 'BAD_USER_INPUT'],
  ['testDice: 60, bonusDice: 60, difficulty: 9', 'success { value }', 'LIMIT_EXCEEDED'],
  ['testDice: 1000000, difficulty: 9', 'success { value }', 'LIMIT_EXCEEDED'],
])('it refuses %s with %s', async (input, fields, code) => {
  expect(codeOf(await calculate(input, fields))).toBe(code);
});

test('one request has one allowance of work for odds', async () => {
  const times = (count) =>
    Array.from({ length: count }, (_, index) => `a${index}: success { value }`).join(' ');
  const largest = 'testDice: 50, bonusDice: 50, difficulty: 250';
  expect((await calculate(largest, times(1))).errors).toBeUndefined();
  expect(codeOf(await calculate(largest, times(25)))).toBe('LIMIT_EXCEEDED');
});

test('the tables need no token', async () => {
  const { chronicleTables: tables } = await server.ask(
    null,
    `{ chronicleTables {
      abilities { name specialties } difficulties { name target minimumRank } degrees { margin } dispositions { rating }
      ranks { rank automaticUpTo calm: automaticUpTo(underPressure: false) odds { difficulty chance { fraction } } }
    } }`,
  );
  expect(Object.values(tables).map((rows) => rows.length)).toEqual([19, 8, 4, 7, 10]);
  expect(tables.ranks[0]).toMatchObject({ rank: 1, automaticUpTo: null, calm: 0 });
  expect(tables.ranks[1].odds[2]).toEqual({ difficulty: 9, chance: { fraction: '5/18' } });
});

test('a sheet is edited, previewed and rolled from', async () => {
  const gm = await server.create({ game: 'CHRONICLE' });
  const { token } = await server.join(gm.joinCode, 'Ann');
  const { addCharacters } = await server.ask(
    token,
    'mutation { addCharacters(input: { name: "Wren" }) { addedIds } }',
  );
  const who = `characterId: "${addCharacters.addedIds[0]}"`;
  const abilities = '[{ name: "stealth", rank: 4, specialties: [{ name: "Sneak" }] }]';
  await server.ask(
    token,
    `mutation { editChronicleSheet(input: { ${who}, abilities: ${abilities} }) { seq } }`,
  );

  const input = `input: { ${who}, check: { ability: "Stealth", specialty: "Sneak" } }`;
  const check = 'check { pool terms { ... on ChronicleTerms { testDice difficulty } } }';
  const expected = { pool: '4D+1B', terms: { testDice: 4, difficulty: 9 } };
  const preview = await server.ask(token, `{ previewChronicleTest(${input}) { ${check} } }`);
  const roll = await server.ask(
    token,
    `mutation { rollChronicleTest(${input}) { faces ... on CheckRoll { ${check} } } }`,
  );
  expect([preview.previewChronicleTest.check, roll.rollChronicleTest.check]).toEqual([expected, expected]);
  expect(roll.rollChronicleTest.faces).toHaveLength(5);
});
