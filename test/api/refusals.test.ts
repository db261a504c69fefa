import { readFileSync } from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { mutationDocument } from '../../client/net/api.ts';
import { REASONS } from '../../shared/basics/refusal.ts';
import { setStage } from '../support/operations.ts';
import { startServer } from '../support/server.ts';

let server, stage, socket;
beforeAll(async () => {
  server = await startServer();
  stage = await setStage(server);
  socket = await server.connect(stage.gm.token);
});

/** The refusal, which must be the same over HTTP and the socket. */
async function refusalOf(name, input) {
  const request = [mutationDocument(name, '__typename'), { input }];
  const [error] = (await server.gql(stage.gm.token, ...request)).errors;
  expect((await socket.gql(...request)).errors).toEqual([error]);
  return { message: error.message, ...error.extensions };
}

const leg = (distance) => ({ plan: { legs: [{ distance: 3 }, { distance }] } });

test.each([
  ['renameSession', { name: '  ' }, 'REQUIRED', 'name', 'Name: must not be empty.'],
  ['renameSession', { name: 'x'.repeat(999) }, 'TOO_LONG', 'name', /^Name: the limit is \d+ characters\.$/],
  ['addCharacters', { name: 'A', count: 0 }, 'TOO_SMALL', 'count', 'Count: the least is 1.'],
  ['addCharacters', { name: 'A', count: 999 }, 'TOO_LARGE', 'count', /^Count: the most is \d+\.$/],
  ['addCharacters', { name: 'A', count: 1e12 }, 'TOO_LARGE', 'count', 'Count: is far too large.'],
  ['addCharacters', { name: 'A', count: 1.5 }, 'NOT_WHOLE', 'count', 'Count: must be a whole number.'],
  [
    'startJourney',
    leg(null),
    'REQUIRED',
    'plan.legs.1.distance',
    'Plan, leg 2, distance: must not be empty.',
  ],
  ['startJourney', leg('far'), 'INVALID', 'plan.legs.1.distance', /Float cannot represent/],
])('%s with %j names its field and reason', async (name, input, reason, field, words) => {
  const { message, problem, ...rest } = await refusalOf(name, input);
  expect(rest).toEqual({ code: REASONS[reason], reason, field });
  expect(message).toMatch(words);
  expect(problem).toMatch(/^[a-z][^.]*$/);
});

test('a refusal that is about no field has a reason and no field', async () => {
  expect(await refusalOf('deleteNote', { id: 'none' })).toEqual({
    message: 'There is no such note.',
    code: 'NOT_FOUND',
    reason: 'NOT_FOUND',
  });
});

test('the docs list every reason', () => {
  const docs = readFileSync('docs/api.md', 'utf8');
  expect(Object.keys(REASONS).filter((reason) => !docs.includes(`\`${reason}\``))).toEqual([]);
});
