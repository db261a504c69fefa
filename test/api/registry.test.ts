// What a further feature or game gets from its one line in the registry.
import { validateSchema } from 'graphql';
import { beforeAll, expect, test, vi } from 'vitest';
import { z } from 'zod';
import { builder } from '../../server/graphql/builder.ts';
import { calculatorField } from '../../server/graphql/calculator.ts';
import { previewField } from '../../server/graphql/features/checks.ts';
import { outputType } from '../../server/graphql/from-zod.ts';
import { gameSlot, object } from '../../shared/basics/fields.ts';
import { gameOf } from '../../shared/session.ts';

vi.mock('../../shared/registry.ts', async (original) => {
  const { FEATURES, REGISTERED_GAMES } = await original();
  const { z } = await import('zod');
  const { object } = await import('../../shared/basics/fields.ts');
  const { command } = await import('../../shared/engine/command.ts');
  const { fact } = await import('../../shared/engine/fact.ts');
  const { open } = await import('../../shared/engine/fact-params.ts');
  const { feature } = await import('../../shared/engine/feature.ts');
  const { value } = await import('../../shared/engine/part.ts');
  const { Registry } = await import('../../shared/engine/registry.ts');
  const { OPEN } = await import('../../shared/engine/secrecy.ts');
  const { rollCheckCommand } = await import('../../shared/features/checks/commands.ts');
  const { ghostburn } = await import('../../shared/games/ghostburn/game.ts');

  const bellRung = fact('bellRung', {
    secrecy: 'OPEN',
    params: { times: open(z.int()) },
    words: ({ times }, { actor }) => `${actor} rings ${times}`,
    story: { as: 'EVENT', words: (run) => `The bell tolls ${run.map(({ times }) => times).join(', then ')}` },
  });
  const bell = feature({
    name: 'bell',
    facts: { bellRung },
    parts: { tolls: value({ schema: z.int(), initial: 0, secrecy: OPEN }) },
    commands: [
      command({
        name: 'ringBell',
        description: 'Rings the bell.',
        who: 'PLAYER',
        kind: 'SCENE',
        input: { times: z.int() },
        run(draft, { times }) {
          draft.set('tolls', draft.state.tolls + times);
          draft.record(bellRung, { times });
        },
      }),
    ],
  });

  // Each of its schemas has just the fields of Ghostburn's.
  const schemas = Object.fromEntries(
    Object.entries(ghostburn.schemas).map(([slot, { shape }]) => [
      slot,
      object(`Twin_${slot}`, 'A copy.', shape),
    ]),
  );
  const commands = [rollCheckCommand('rollTwinCheck', schemas.check)];
  const twin = { ...ghostburn, id: 'TWIN', name: 'Twin', schemas, commands, facts: {} };

  const [features, games] = [
    [...FEATURES, bell],
    [...REGISTERED_GAMES, twin],
  ];
  return { FEATURES: features, REGISTERED_GAMES: games, registry: new Registry(features, games) };
});

const twin = gameOf({ game: 'TWIN' });
previewField(twin, 'previewTwinCheck');
calculatorField('twinPregen', {
  game: twin,
  description: 'A sheet.',
  input: object('Pregen', 'Which sheet.', { npc: z.boolean() }),
  inputDescription: 'Which sheet.',
  type: outputType(
    object('Pregen', 'A sheet.', {
      sheet: gameSlot('sheet', 'Sheet', "A character's numbers, in the game's terms."),
    }),
  ),
  calculate: ({ npc }) => ({ sheet: twin.newSheet(npc) }),
});
// Loading the server finishes the schema.
const { startServer } = await import('../support/server.ts');

let server;
beforeAll(async () => {
  server = await startServer();
});

test("a feature's command is a mutation, its part a field, and its fact a line of the recap", async () => {
  const { token } = await server.create();
  const ring = (times) => server.ask(token, `mutation { ringBell(input: { times: ${times} }) { summary } }`);
  expect(await ring(2)).toEqual({ ringBell: { summary: 'Mara rings 2' } });
  await ring(3);
  const { session } = await server.ask(token, '{ session { tolls recap } }');
  expect(session).toEqual({ tolls: 5, recap: expect.stringContaining('- The bell tolls 2, then 3') });
});

test.each([
  ['GHOSTBURN', 'Ghostburn', 'GhostburnSheet', 'GhostburnTerms', 'GhostburnRules'],
  ['TWIN', 'Twin', 'Twin_sheet', 'Twin_terms', 'Twin_rules'],
])('%s is told from a game with the same field names', async (game, name, sheet, terms, rules) => {
  const { token } = await server.create({ game });
  const TERMS = 'check { terms { __typename } }';
  const ENTRY = `... on CheckRoll { ${TERMS} }`;
  const check = { check: { terms: { __typename: terms } } };
  await server.ask(token, 'mutation { addCharacters(input: { name: "Vex" }) { seq } }');
  const stream = await server.subscribe(token, `subscription { entries { ${ENTRY} } }`);
  const input = '(input: { check: { trick: "Search", level: EASY } })';

  expect(await server.ask(token, `{ seen: preview${name}Check${input} { ${TERMS} } }`)).toEqual({
    seen: check,
  });
  expect(await server.ask(token, `mutation { seen: roll${name}Check${input} { ${TERMS} } }`)).toEqual({
    seen: check,
  });
  await expect.poll(() => stream.results).toEqual([{ data: { entries: check } }]);
  stream.close();

  const all = await (
    await server.connect(token)
  ).gql(`{
    twinPregen(input: { npc: false }) { sheet { __typename } }
    session { houseRules { __typename } characters { sheet { __typename } } log(last: 1) { edges { node { ${ENTRY} } } } }
  }`);
  expect(all.data).toEqual({
    twinPregen: { sheet: { __typename: 'Twin_sheet' } },
    session: {
      houseRules: { __typename: rules },
      characters: [{ sheet: { __typename: sheet } }],
      log: { edges: [{ node: check }] },
    },
  });
});

test('one request can open sessions of several games, whatever its token plays', async () => {
  const { token } = await server.create({ game: 'CHRONICLE' });
  const open = (game) =>
    `${game}: createSession(input: { name: "N", game: ${game}, displayName: "M" }) { session { houseRules { __typename } } }`;
  const made = await server.ask(
    token,
    `mutation { sendChat(input: { text: "Hi" }) { seq } ${open('TWIN')} ${open('GHOSTBURN')} }`,
  );
  expect([made.TWIN, made.GHOSTBURN].map(({ session }) => session.houseRules.__typename)).toEqual([
    'Twin_rules',
    'GhostburnRules',
  ]);
});

test('a type name that is taken stops the server from starting', () => {
  expect(() => outputType(object('Counter', 'A rival.', { value: z.int() }))).toThrow('Two schemas');
});

test('a game may have no house rules', () => {
  outputType(object('NoHouseRules', 'None.', {}));
  expect(validateSchema(builder.toSchema())).toEqual([]);
});
