import { randomUUID } from 'node:crypto';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { LIFETIMES_MS } from '../../server/limits.ts';
import { codeOf, CREATE, DATABASES, JOIN, startServer } from '../support/server.ts';

const WHO = '{ session { viewer { id } joinCode spectatorCode joinLink seats { id name role } } }';
const REMOVE = 'mutation($id: ID!) { removeSeat(input: { seatId: $id }) { seq } }';
const RESEAT =
  'mutation($id: ID!, $r: String) { reseat(input: { seatId: $id, requestId: $r }) { code link } }';
const API_TOKEN =
  'mutation($input: CreateApiTokenInput!) { createApiToken(input: $input) { token seat { id } } }';
const DELETE = 'mutation($name: String!) { deleteSession(input: { name: $name }) }';
const DEVICE = 'mutation { createDeviceCode(input: {}) { code } }';

async function later(ms, work) {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + ms });
  return work().finally(() => vi.useRealTimers());
}

describe.each(DATABASES)('seats and secrets on %s', (database) => {
  let server;
  beforeAll(async () => {
    server = await startServer({ database });
  });
  const tryJoin = (code, more = {}) =>
    server.gql(null, JOIN, { input: { code, displayName: 'Ivo', ...more } });

  it('seats each code in its role, and shows the codes to GMs alone', async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    await server.join(gm.spectatorCode, 'Wren');
    const { session } = await server.ask(player.token, WHO);
    expect(session).toMatchObject({ joinCode: null, spectatorCode: null, joinLink: null });
    expect(session.seats.map(({ role }) => role)).toEqual(['GM', 'PLAYER', 'SPECTATOR']);
    expect((await server.ask(gm.token, WHO)).session.joinLink).toBe(`${server.url}/join#${gm.joinCode}`);
  });

  it('reads a code however it was typed or pasted', async () => {
    const { id, joinCode } = await server.create();
    const lookAlike = joinCode.toLowerCase().replaceAll('0', 'o').replaceAll('1', 'l');
    for (const typed of [
      lookAlike,
      `\uFEFF ${joinCode.replaceAll('-', ' ')}\n`,
      `${server.url}/join#${joinCode}`,
    ]) {
      expect((await server.join(typed, 'Ivo')).id).toBe(id);
    }
    for (const wrong of ['', 'AAAA-AAAA-AAAA', '\0']) expect(codeOf(await tryJoin(wrong))).toBe('NOT_FOUND');
  });

  it('refuses a missing or unknown token', async () => {
    for (const token of [null, 'fw_nothing']) {
      expect(codeOf(await server.gql(token, WHO))).toBe('UNAUTHENTICATED');
      await expect(server.connect(token)).rejects.toMatchObject({ data: { code: 'UNAUTHENTICATED' } });
    }
  });

  it('keeps no token, single-use code or secret requestId in the database or the log', async () => {
    const requestId = randomUUID();
    const gm = await server.create({ requestId });
    const { code } = (await server.ask(gm.token, DEVICE)).createDeviceCode;
    const rows = await server.services.store.use(async (db) => [
      await db.credential.findMany(),
      await db.entry.findMany(),
    ]);
    const kept = JSON.stringify([rows, server.logs]);
    expect(kept).toContain(gm.id);
    for (const secret of [gm.token, code, requestId, gm.joinCode]) expect(kept).not.toContain(secret);
  });

  it('gives a repeated requestId a new token for the same seat, for a few minutes', async () => {
    const requestId = randomUUID();
    const tries = await Promise.all([1, 2, 3].map(() => server.create({ requestId })));
    expect(new Set(tries.map(({ id }) => id)).size).toBe(1);
    expect(new Set(tries.map(({ token }) => token)).size).toBe(3);

    const [gm] = tries;
    const again = { requestId: randomUUID() };
    const joins = await Promise.all([1, 2, 3].map(() => server.join(gm.joinCode, 'Ivo', again)));
    expect(new Set(joins.map(({ seatId }) => seatId)).size).toBe(1);
    expect((await server.ask(gm.token, WHO)).session.seats).toHaveLength(2);
    expect(codeOf(await tryJoin(gm.joinCode, { ...again, displayName: 'Other' }))).toBe('CONFLICT');
    expect(codeOf(await server.gql(requestId, WHO))).toBe('UNAUTHENTICATED');

    const tooLate = await later(LIFETIMES_MS.secretRequestId, () => server.join(gm.joinCode, 'Ivo', again));
    expect(tooLate.seatId).not.toBe(joins[0].seatId);
  });

  it('takes a secret requestId of 22 characters and none shorter', async () => {
    const input = (length) => ({
      name: 'A',
      game: 'CHRONICLE',
      displayName: 'B',
      requestId: randomUUID().slice(0, length),
    });
    expect(codeOf(await server.gql(null, CREATE, { input: input(21) }))).toBe('BAD_USER_INPUT');
    expect(codeOf(await server.gql(null, CREATE, { input: input(22) }))).toBeUndefined();
  });

  it('closes a removed seat at once and changes both codes', async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    const socket = await server.connect(player.token);
    const stream = await server.subscribe(player.token, 'subscription { entries { seq } }');
    await server.ask(gm.token, REMOVE, { id: player.seatId });

    await expect.poll(() => socket.socket.connected || !stream.done).toBe(false);
    expect(socket.ended.reason).toBe('REMOVED');
    expect(socket.entries).toEqual([]);
    expect(stream.results.map(codeOf)).toEqual(['UNAUTHENTICATED']);
    expect(codeOf(await server.gql(player.token, WHO))).toBe('UNAUTHENTICATED');
    for (const old of [gm.joinCode, gm.spectatorCode]) expect(codeOf(await tryJoin(old))).toBe('NOT_FOUND');
    expect(codeOf(await tryJoin((await server.ask(gm.token, WHO)).session.joinCode))).toBeUndefined();
  });

  it('hands a seat over once, ending its old tokens and sealing its secret rolls', async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    const secret = { visibility: 'SECRET', requestId: 'mine' };
    const { seq } = await server.roll(player.token, secret);
    const socket = await server.connect(player.token);
    const first = (await server.ask(gm.token, RESEAT, { id: player.seatId, r: 'once' })).reseat;
    const { code } = (await server.ask(gm.token, RESEAT, { id: player.seatId, r: 'once' })).reseat;

    await expect.poll(() => socket.ended?.reason).toBe('RESEATED');
    expect(codeOf(await server.gql(player.token, WHO))).toBe('UNAUTHENTICATED');
    expect(codeOf(await tryJoin(first.code))).toBe('NOT_FOUND');
    const { invitation } = await server.ask(
      null,
      `{ invitation(code: "${code}") { seatName role sessionId } }`,
    );
    expect(invitation).toEqual({ seatName: 'Ivo', role: 'PLAYER', sessionId: gm.id });

    const tries = await Promise.all([tryJoin(code), tryJoin(code)]);
    expect(tries.map(codeOf).sort()).toEqual(['NOT_FOUND', undefined]);
    const { token, session } = tries.find(({ errors }) => !errors).data.joinSession;
    expect(session.viewer.id).toBe(player.seatId);
    const { log } = (await server.ask(token, '{ session { log { edges { node { seq } } } } }')).session;
    expect(log.edges.map(({ node }) => node.seq)).toEqual([1, 2, seq + 1]);
    expect((await server.roll(token, secret)).seq).toBe(seq + 2);
  });

  it('gives no further code for a hand-over that is retried after its code was used', async () => {
    const gm = await server.create();
    const { seatId } = await server.join(gm.joinCode, 'Ivo');
    const handOver = () => server.gql(gm.token, RESEAT, { id: seatId, r: 'once' });
    const player = await server.join((await handOver()).data.reseat.code, '');
    const { code } = (await server.ask(player.token, DEVICE)).createDeviceCode;
    expect(codeOf(await handOver())).toBe('CONFLICT');
    expect((await server.join(code, '')).seatId).toBe(seatId);
  });

  it('leaves one code working of several that are made at once', async () => {
    const gm = await server.create();
    const made = await Promise.all(Array.from({ length: 4 }, () => server.ask(gm.token, DEVICE)));
    const tries = await Promise.all(made.map(({ createDeviceCode }) => tryJoin(createDeviceCode.code)));
    expect(tries.filter(({ errors }) => !errors)).toHaveLength(1);
  });

  it('opens a seat on a second device with a code that soon expires', async () => {
    const gm = await server.create();
    const deviceCode = async () => (await server.ask(gm.token, DEVICE)).createDeviceCode.code;
    expect((await server.join(await deviceCode(), '')).seatId).toBe(gm.seatId);
    const code = await deviceCode();
    expect(codeOf(await later(LIFETIMES_MS.deviceCode, () => tryJoin(code)))).toBe('NOT_FOUND');
  });

  it('makes API tokens that only read, and revokes them without changing the codes', async () => {
    const gm = await server.create();
    const make = async (input) => (await server.ask(gm.token, API_TOKEN, { input })).createApiToken;
    const { token, seat } = await make({ name: 'Overlay' });
    await expect(server.roll(token)).rejects.toMatchObject({ code: 'FORBIDDEN' });
    const bot = await make({ name: 'Bot', role: 'GM', readOnly: false });
    expect((await server.ask(bot.token, WHO)).session.joinCode).toBeNull();
    expect(codeOf(await server.gql(bot.token, DEVICE))).toBe('FORBIDDEN');
    expect(codeOf(await server.gql(bot.token, DELETE, { name: 'Night market' }))).toBe('FORBIDDEN');

    await server.ask(gm.token, REMOVE, { id: seat.id });
    expect(codeOf(await server.gql(token, WHO))).toBe('UNAUTHENTICATED');
    expect((await server.ask(gm.token, WHO)).session.joinCode).toBe(gm.joinCode);
  });

  it('deletes a session for good, when a GM gives its name', async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    const socket = await server.connect(gm.token);
    expect(codeOf(await server.gql(player.token, DELETE, { name: 'Night market' }))).toBe('FORBIDDEN');
    expect(codeOf(await server.gql(gm.token, DELETE, { name: 'Day market' }))).toBe('BAD_USER_INPUT');
    expect(await socket.gql(DELETE, { name: 'night  MARKET' })).toEqual({ data: { deleteSession: gm.id } });

    await expect.poll(() => socket.ended?.reason).toBe('DELETED');
    expect(codeOf(await server.gql(gm.token, WHO))).toBe('UNAUTHENTICATED');
    expect(codeOf(await tryJoin(gm.joinCode))).toBe('NOT_FOUND');
    const where = { sessionId: gm.id };
    const left = await server.services.store.use(async (db) => [
      await db.entry.count({ where }),
      await db.credential.count({ where }),
    ]);
    expect(left).toEqual([0, 0]);
  });
});
