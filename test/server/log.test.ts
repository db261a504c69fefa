import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { LIMITS } from '../../server/limits.ts';
import { lengthenLog, range } from '../support/long-log.ts';
import { codeOf, DATABASES, ROLL, startServer } from '../support/server.ts';

const LOG = `query($first: Int, $after: String, $last: Int, $before: String, $filter: LogFilter) {
  session { log(first: $first, after: $after, last: $last, before: $before, filter: $filter) {
    edges { node { seq } } pageInfo { hasNextPage hasPreviousPage startCursor endCursor } } } }`;

describe.each(DATABASES)('the log on %s', (database) => {
  let server;
  beforeAll(async () => {
    server = await startServer({ database });
  });

  async function page(token, args = {}) {
    const { edges, pageInfo } = (await server.ask(token, LOG, args)).session.log;
    return { seqs: edges.map(({ node }) => node.seq), ...pageInfo };
  }

  async function table() {
    const gm = await server.create();
    return { gm, ivo: await server.join(gm.joinCode, 'Ivo'), wren: await server.join(gm.joinCode, 'Wren') };
  }

  it('pages both ways through just what the viewer may see', async () => {
    const { gm, ivo } = await table();
    const visible = [1, 2, 3];
    for (const index of range(1, 24)) {
      const { seq } = await server.roll(ivo.token, { visibility: index % 3 ? 'SECRET' : 'PUBLIC' });
      if (index % 3 === 0) visible.push(seq);
    }
    await server.roll(ivo.token, { visibility: 'SECRET' });

    const cursor = fc.option(fc.integer({ min: 0, max: 30 }), { nil: undefined });
    const property = fc.asyncProperty(
      fc.nat(13),
      cursor,
      cursor,
      fc.boolean(),
      async (size, after, before, fromEnd) => {
        const between = visible.filter((seq) => seq > (after ?? 0) && seq < (before ?? Infinity));
        const args = {
          [fromEnd ? 'last' : 'first']: size,
          after: after?.toString(),
          before: before?.toString(),
        };
        const got = await page(gm.token, args);
        expect(got.seqs).toEqual(
          fromEnd ? between.slice(Math.max(0, between.length - size)) : between.slice(0, size),
        );
        expect(fromEnd ? got.hasPreviousPage : got.hasNextPage).toBe(between.length > size);
      },
    );
    await fc.assert(property, { numRuns: 80 });
  });

  it('refuses a page that makes no sense', async () => {
    const gm = await server.create();
    for (const args of [{ first: -1 }, { first: 1, last: 1 }, { after: 'start' }, { before: '1e99' }]) {
      expect(codeOf(await server.gql(gm.token, LOG, args))).toBe('BAD_USER_INPUT');
    }
  });

  it("finds a phone's quotes and dashes by a keyboard's, and the other way round", async () => {
    const { token } = await server.create();
    const labels = ['Death’s “door” −2', `Death's "door" -2`];
    for (const label of labels) await server.roll(token, { label });
    for (const text of labels) expect((await page(token, { filter: { text } })).seqs).toEqual([2, 3]);
  });

  it('filters by kind, seat, time and text, and never by what is hidden', async () => {
    const { gm, ivo, wren } = await table();
    const open = await server.roll(ivo.token, { label: 'Crème brûlée 100%' });
    const veiled = await server.roll(ivo.token, { label: 'Pick the lock', visibility: 'PRIVATE' });
    const found = async (seat, filter) => (await page(seat.token, { filter })).seqs;

    expect(await found(gm, { kinds: ['ROLL'] })).toEqual([open.seq, veiled.seq]);
    expect(await found(gm, { seatId: wren.seatId })).toEqual([3]);
    expect(await found(gm, { characterId: 'nobody\0' })).toEqual([]);
    expect(await found(gm, { since: new Date(Date.now() + 1000).toISOString() })).toEqual([]);
    expect(await found(gm, { until: new Date(Date.now() + 1000).toISOString() })).toHaveLength(5);
    expect(await found(gm, { since: '2024-02-29T00:00+01:00' })).toHaveLength(5);
    await expect(found(gm, { since: '2027-02-29T00:00Z' })).rejects.toThrow('a real date');
    expect(await found(wren, { text: ' BRULEE  crème' })).toEqual([open.seq]);
    expect(await found(wren, { text: '%' })).toEqual([open.seq]);
    expect(await found(gm, { text: 'lock' })).toEqual([veiled.seq]);
    expect(await found(wren, { text: 'lock' })).toEqual([]);
    expect(await found(wren, { text: 'Ivo rolls privately' })).toEqual([veiled.seq]);
  });

  it('searches a long log a stretch at a time, and says where to go on', async () => {
    const gm = await server.create();
    const needle = await server.roll(gm.token, { label: 'needle' });
    await server.roll(gm.token, { label: 'hay', expression: 'd2' });
    await lengthenLog(server.services.sessions, gm.id, LIMITS.scannedEntries + 100);

    const filter = { text: 'needle' };
    const first = await page(gm.token, { last: 5, filter });
    expect(first).toMatchObject({ seqs: [], hasPreviousPage: true, startCursor: '101' });
    const search = (before) =>
      `log(last: 5, before: "${before}", filter: { text: "needle" }) { edges { cursor } }`;
    const twice = (before) =>
      server.gql(gm.token, `{ session { a: ${search(before)} b: ${search(before)} } }`);
    expect(codeOf(await twice(LIMITS.scannedEntries))).toBeUndefined();
    expect(codeOf(await twice(LIMITS.scannedEntries + 1))).toBe('LIMIT_EXCEEDED');
    const second = await page(gm.token, { last: 5, before: first.startCursor, filter });
    expect(second).toMatchObject({ seqs: [needle.seq], hasPreviousPage: false });
    expect((await page(gm.token, { first: LIMITS.pageEntries })).seqs).toHaveLength(LIMITS.pageEntries);
  });

  it('rolls once for a requestId, even after the session has left memory', async () => {
    const { gm, ivo } = await table();
    const input = { expression: '20d100', requestId: 'tap\0\ud800' };
    const tries = await Promise.all([1, 2, 3].map(() => server.roll(ivo.token, input)));
    server.services.sessions.evictIdle(0);
    expect(server.services.sessions.rooms.has(gm.id)).toBe(false);
    tries.push(await server.roll(ivo.token, input));

    expect(tries).toEqual(Array(4).fill(tries[0]));
    expect(codeOf(await server.gql(ivo.token, ROLL, { input: { ...input, expression: 'd6' } }))).toBe(
      'CONFLICT',
    );
    expect((await server.roll(gm.token, input)).seq).toBe(tries[0].seq + 1);
  });

  it('opens from a snapshot to the same state as from the whole log', async () => {
    const gm = await server.create();
    const { sessions, store } = server.services;
    const weather =
      'mutation($c: [EnvironmentCondition!]!) { setEnvironment(input: { conditions: $c }) { conditions } }';
    for (const index of range(1, 105))
      await server.ask(gm.token, weather, { c: [index % 2 ? 'DARK' : 'FOGGY'] });
    const reopen = async () => (sessions.evictIdle(0), (await sessions.current(gm.id)).state);

    const { state } = await sessions.current(gm.id);
    expect(await reopen()).toEqual(state);
    expect(await store.use((db) => db.snapshot.deleteMany({ where: { sessionId: gm.id } }))).toEqual({
      count: 1,
    });
    expect(await reopen()).toEqual(state);
  });
});
