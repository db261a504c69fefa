import { getNamedType, parse, validate } from 'graphql';
import { expect, test } from 'vitest';
import * as play from '../../client/features/recap/documents.ts';
import * as data from '../../client/features/transfer/documents.ts';
import * as integrations from '../../client/features/webhooks/documents.ts';
import { mutationDocument } from '../../client/net/api.ts';
import * as documents from '../../client/net/documents.ts';
import { schema } from '../../server/graphql/schema.ts';

const { fieldsOfCommand, ...fixed } = documents;
const errorsIn = (document) => validate(schema, parse(document)).map(({ message }) => message);

test.each(Object.entries({ ...fixed, ...data, ...integrations, ...play }))(
  "the client's %s fits the schema",
  (_name, document) => {
    expect(errorsIn(document)).toEqual([]);
  },
);

test('the client can send every mutation that writes to the log', () => {
  const writesEntry = ({ type }) => 'seq' in (getNamedType(type).getFields?.() ?? {});
  const commands = Object.values(schema.getMutationType().getFields()).filter(writesEntry);
  const names = ['setEnvironment', ...commands.map(({ name }) => name)];
  expect(names).toContain('sendChat');
  expect(names.flatMap((name) => errorsIn(mutationDocument(name, fieldsOfCommand(name))))).toEqual([]);
});
