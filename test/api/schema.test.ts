import { readFileSync } from 'node:fs';
import { isInputObjectType, isSpecifiedScalarType, printSchema } from 'graphql';
import { expect, test } from 'vitest';
import { schema } from '../../server/graphql/schema.ts';
import { COMMANDS, GAMES } from '../../shared/session.ts';

const types = Object.values(schema.getTypeMap()).filter(
  (type) => !type.name.startsWith('__') && !isSpecifiedScalarType(type),
);
const mutations = Object.values(schema.getMutationType().getFields());

test('schema.graphql is current (if not, run `npm run schema`)', () => {
  expect(readFileSync('schema.graphql', 'utf8').replaceAll('\r\n', '\n')).toBe(`${printSchema(schema)}\n`);
});

test('every type, field and argument is described', () => {
  const parts = types.flatMap((type) => [
    [type.name, type],
    ...Object.values(type.getFields?.() ?? {}).flatMap((field) =>
      [field, ...(field.args ?? [])].map((part) => [`${type.name}.${field.name}.${part.name}`, part]),
    ),
  ]);
  expect(parts.length).toBeGreaterThan(500);
  expect(parts.filter(([, { description }]) => !description).map(([name]) => name)).toEqual([]);
});

test('every command is a mutation, and every mutation takes a requestId', () => {
  const commands = [...COMMANDS, ...GAMES.flatMap((game) => game.commands)].map(({ name }) => name);
  expect(mutations.map(({ name }) => name)).toEqual(expect.arrayContaining(commands));
  const takesOne = ({ args: [input] }) =>
    isInputObjectType(input.type.ofType) && 'requestId' in input.type.ofType.getFields();
  expect(mutations.filter((mutation) => !takesOne(mutation)).map(({ name }) => name)).toEqual([]);
});
