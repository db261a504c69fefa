import { getNamedType, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import { mutationDocument } from '../../client/net/api.ts';
import { fieldsOfCommand } from '../../client/net/documents.ts';
import { schema } from '../../server/graphql/schema.ts';

const modules = import.meta.glob('../../client/**/documents.ts', { eager: true });
const documents = Object.values(modules)
  .flatMap(Object.entries)
  .filter(([, document]) => typeof document === 'string');
const errorsIn = (document) => validate(schema, parse(document)).map(({ message }) => message);

test.each(documents)("the client's %s fits the schema", (_name, document) => {
  expect(errorsIn(document)).toEqual([]);
});

test('the client can send every mutation that writes to the log', () => {
  const writesEntry = ({ type }) => 'seq' in (getNamedType(type).getFields?.() ?? {});
  const commands = Object.values(schema.getMutationType().getFields()).filter(writesEntry);
  const names = ['setEnvironment', ...commands.map(({ name }) => name)];
  expect(names).toContain('sendChat');
  expect(names.flatMap((name) => errorsIn(mutationDocument(name, fieldsOfCommand(name))))).toEqual([]);
});
