// What a further game's schemas may look like without breaking the API.
import { validateSchema } from 'graphql';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { builder } from '../../server/graphql/builder.ts';
import { outputType } from '../../server/graphql/from-zod.ts';
import { memberFinder } from '../../server/graphql/game-slots.ts';
import { object } from '../../shared/basics/fields.ts';
import { GAMES } from '../../shared/session.ts';
import '../../server/graphql/schema.ts';

const sheets = GAMES.map(({ schemas }) => schemas.sheet);

test("a sheet whose fields are all among another game's is told from it", () => {
  const members = [...sheets, z.object({ clearview: z.boolean().default(false) })];
  const memberOf = memberFinder('Sheet', members);
  for (const member of members) expect(memberOf(member.parse({}))).toBe(member);
});

test('sheets that could not be told apart, and a type name that is taken, stop the server from starting', () => {
  expect(() => memberFinder('Sheet', [...sheets, sheets[0]])).toThrow('same field names');
  expect(() => outputType(object('Counter', 'A rival.', { value: z.int() }))).toThrow('Two schemas');
});

test('a game may have no house rules', () => {
  outputType(object('NoHouseRules', 'None.', {}));
  expect(validateSchema(builder.toSchema())).toEqual([]);
});
