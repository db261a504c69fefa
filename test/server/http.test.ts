import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { auditServer } from 'graphql-http';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { codeOf, CREATE, JOIN, startServer } from '../support/server.ts';

const INPUT = { name: 'A', game: 'GHOSTBURN', displayName: 'B' };
const PUBLIC = 'https://table.example';

/** With node:http, since fetch doesn't let a caller set Host. */
async function postWith(server, headers, query, variables) {
  const sent = request(`${server.url}/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  });
  const [response] = await once(sent.end(JSON.stringify({ query, variables })), 'response');
  return json(response);
}

let server;
beforeAll(async () => {
  server = await startServer({ publicUrl: PUBLIC, metricsPort: 0 });
});

it('passes the GraphQL over HTTP audit', async () => {
  const results = await auditServer({ url: `${server.url}/graphql` });
  expect(results.length).toBeGreaterThan(50);
  expect(results.filter(({ status }) => status !== 'ok').map(({ name }) => name)).toEqual([]);
});

it('refuses a request that it cannot read with the usual code', async () => {
  for (const body of ['{', 'null', '{}', '{"query":7}']) {
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body });
    expect(codeOf(await response.json())).toBe('BAD_USER_INPUT');
  }
  const response = await fetch(`${server.url}/graphql?query={__typename}&variables={`);
  expect([response.status, codeOf(await response.json())]).toEqual([400, 'BAD_USER_INPUT']);
});

it('reads a body that was saved with a byte-order mark', async () => {
  const body = `\uFEFF${JSON.stringify({ query: '{ __typename }' })}`;
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body });
  expect(await response.json()).toEqual({ data: { __typename: 'Query' } });
});

describe('creating and joining', () => {
  it.each([
    [undefined, {}],
    [undefined, { host: 'localhost:4000', origin: 'http://localhost:4000' }],
    [undefined, { host: '192.168.1.20:4000', origin: 'http://192.168.1.20:4000' }],
    [undefined, { host: '[::1]:4000', origin: 'http://[::1]:4000' }],
    [undefined, { host: 'laptop.local:4000', origin: 'http://laptop.local:4000' }],
    [undefined, { host: 'table.example', origin: PUBLIC }],
    [undefined, { host: 'localhost:4000', origin: PUBLIC }],
    ['FORBIDDEN', { origin: 'https://other.example' }],
    ['FORBIDDEN', { origin: 'null' }],
    ['FORBIDDEN', { host: 'localhost:4000', origin: 'http://localhost:8080' }],
    ['FORBIDDEN', { host: 'other.example:4000', origin: 'http://other.example:4000' }],
    ['FORBIDDEN', { host: 'localhost.other.example' }],
  ])('give %s with %j', async (code, headers) => {
    const input = { code: (await server.create()).joinCode, displayName: 'Ivo' };
    expect(codeOf(await postWith(server, headers, CREATE, { input: INPUT }))).toBe(code);
    expect(codeOf(await postWith(server, headers, JOIN, { input }))).toBe(code);
  });

  it("are refused on another website's socket too", async () => {
    const { gql } = await server.connect(
      (await server.create()).token,
      {},
      { extraHeaders: { origin: 'https://other.example' } },
    );
    expect(codeOf(await gql(CREATE, { input: INPUT }))).toBe('FORBIDDEN');
  });

  it('can be kept to those with the host key', async () => {
    const keyed = await startServer({ hostKey: 'open sesame' });
    expect(await keyed.ask(null, '{ server { needsHostKey } }')).toEqual({ server: { needsHostKey: true } });
    for (const hostKey of [null, 'open'])
      await expect(keyed.create({ hostKey })).rejects.toMatchObject({ code: 'FORBIDDEN' });
    await keyed.join((await keyed.create({ hostKey: ' open sesame\n' })).joinCode, 'Ivo');
  });
});

it('makes links with the public address', async () => {
  const gm = await server.create();
  const { session } = await server.ask(gm.token, '{ session { spectatorLink } }');
  expect(session.spectatorLink).toBe(`${PUBLIC}/join#${gm.spectatorCode}`);
});

it('lets other origins call with a bearer token', async () => {
  const origin = { origin: 'https://overlay.example' };
  const { headers } = await fetch(`${server.url}/graphql`, { method: 'OPTIONS', headers: origin });
  expect(headers.get('access-control-allow-headers')).toContain('authorization');
  const gm = await server.create();
  const response = await server.post(gm.token, { query: '{ session { id } }' }, origin);
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(await response.json()).toEqual({ data: { session: { id: gm.id } } });
});

it('tells a caller nothing of an unexpected error, and logs it', async () => {
  const gm = await server.create();
  vi.spyOn(console, 'error').mockImplementationOnce(() => {});
  vi.spyOn(server.services.presence, 'online').mockImplementationOnce(() => JSON.parse('/srv/secret'));
  const reply = await server.gql(gm.token, '{ session { onlineSeatIds } }');
  expect(codeOf(reply)).toBe('INTERNAL_SERVER_ERROR');
  expect(JSON.stringify(reply)).not.toContain('/srv');
  expect(JSON.parse(server.logs.at(-1))).toMatchObject({
    msg: 'Unexpected error',
    err: { type: 'SyntaxError' },
  });
});

it('serves the client at any screen address, under a strict content security policy', async () => {
  const page = await fetch(`${server.url}/join`, { headers: { range: 'bytes=2-1' } });
  expect(await page.text()).toMatch(/<!doctype html>/i);
  expect(page.headers.get('content-security-policy')).toMatch(/^default-src 'self';/);
  expect(page.headers.get('content-security-policy')).not.toMatch(/unsafe|\*/);
  expect(page.headers.get('cache-control')).toBe('no-cache');
  expect((await fetch(`${server.url}/assets/gone.js`)).status).toBe(404);
  for (const path of ['..%2Fbuild-id', '%00', '%']) {
    expect(await (await fetch(`${server.url}/${path}`)).text()).toMatch(/<!doctype html>/i);
  }
});

it('serves metrics on their own port only', async () => {
  await server.roll((await server.create()).token);
  const metrics = await (
    await fetch(`http://127.0.0.1:${server.services.settings.metricsPort}/metrics`)
  ).text();
  expect(metrics).toMatch(/^fairweather_entries_total [1-9]/m);
  expect(metrics).toMatch(/^fairweather_operation_seconds_count\{transport="POST",code="OK"\} [1-9]/m);
  expect(await (await fetch(`${server.url}/metrics`)).text()).not.toContain('fairweather_entries_total');
});
