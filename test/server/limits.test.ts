// Each of the server's own limits from both sides, on a process whose heap is capped.
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS, RATES } from '../../server/limits.ts';
import { figure } from '../../shared/basics/text.ts';
import { sendChat } from '../../shared/features/chat/commands.ts';
import { range } from '../support/long-log.ts';
import { atEnd, codeOf, CREATE, newLocation, ROLL, startServer } from '../support/server.ts';
import { spawnServer } from '../support/server-process.ts';

const times = (count, make) => range(1, count).map(make).join(' ');

function expectRefusal(reply, code, limit) {
  expect(codeOf(reply)).toBe(code);
  expect(reply.errors[0].message).toContain(figure(limit));
}

describe('sizes', () => {
  let server, gm;
  beforeAll(async () => {
    server = await spawnServer(await newLocation(), {
      runner: [process.execPath, '--max-old-space-size=160'],
    });
    atEnd(server.kill);
    gm = await server.create();
    const note = 'mutation($text: String!) { saveNote(input: { title: "Lore", text: $text }) { seq } }';
    await Promise.all(range(1, 100).map(() => server.ask(gm.token, note, { text: 'x'.repeat(10_000) })));
  });

  const padded = (size) => [
    '{ __typename }',
    { pad: 'x'.repeat(size - '{"query":"{ __typename }","variables":{"pad":""}}'.length) },
  ];
  const SIZED = {
    requestBytes: padded,
    queryTokens: (size) => [`{ __typename(x: [${'1 '.repeat(size - 9)}]) }`],
    queryDepth: (size) => [
      `{ __type(name: "Query") ${'{ ofType '.repeat(size - 2)} { name } ${'}'.repeat(size - 2)} }`,
    ],
    queryAliases: (size) => [`{ ${times(size, (n) => `a${n}: __typename`)} }`],
    requestIdLength: (size) => [ROLL, { input: { expression: 'd6', requestId: 'r'.repeat(size) } }],
    pageEntries: (size) => ['query($n: Int) { session { log(last: $n) { edges { cursor } } } }', { n: size }],
    searchLength: (size) => [
      `{ session { log(filter: { text: "${'x'.repeat(size)}" }) { edges { cursor } } } }`,
    ],
  };

  describe.each(['HTTP', 'the socket'])('over %s', (transport) => {
    let send;
    beforeAll(async () => {
      send =
        transport === 'HTTP'
          ? (...args) => server.gql(gm.token, ...args)
          : (await server.connect(gm.token)).gql;
    });

    it.each(Object.keys(SIZED))('%s', async (name) => {
      expect(codeOf(await send(...SIZED[name](LIMITS[name])))).not.toBe('LIMIT_EXCEEDED');
      expectRefusal(await send(...SIZED[name](LIMITS[name] + 1)), 'LIMIT_EXCEEDED', LIMITS[name]);
    });

    it('queryCost', async () => {
      const page = (fields) =>
        `{ session { log(last: 200) { edges { node { ${'seq '.repeat(fields)} } } } } }`;
      expect((await send(page(493))).errors).toBeUndefined();
      expectRefusal(await send(page(494)), 'LIMIT_EXCEEDED', LIMITS.queryCost);
    });

    it('replyCharacters', async () => {
      const notes = (copies) => send(`{ session { ${times(copies, (n) => `n${n}: notes { text }`)} } }`);
      expect((await notes(19)).data.session.n19).toHaveLength(100);
      expectRefusal(await notes(20), 'LIMIT_EXCEEDED', LIMITS.replyCharacters);
    });

    it('fragments that double at each step, or never end', async () => {
      const doubling = times(40, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`);
      expect(codeOf(await send(`{ ...F1 } ${doubling} fragment F41 on Query { __typename }`))).toBe(
        'LIMIT_EXCEEDED',
      );
      expect(codeOf(await send('{ ...F } fragment F on Query { ...F }'))).toBe('BAD_USER_INPUT');
    });
  });

  it('a body sent in pieces, with no length given', async () => {
    const body = new Blob(['x'.repeat(LIMITS.requestBytes + 1)]).stream();
    const headers = { 'content-type': 'application/json' };
    const response = await fetch(`${server.url}/graphql`, { method: 'POST', headers, body, duplex: 'half' });
    expect(response.status).toBe(413);
    expectRefusal(await response.json(), 'LIMIT_EXCEEDED', LIMITS.requestBytes);
  });

  it('streamsPerSeat, counting sockets and subscriptions together', async () => {
    const { token } = await server.create();
    const follow = () => server.subscribe(token, 'subscription { entries { seq } }');
    const stream = await follow();
    const tries = await Promise.allSettled(range(1, LIMITS.streamsPerSeat).map(() => server.connect(token)));
    const refused = tries.flatMap(({ reason }) => reason ?? []);
    expect(refused).toMatchObject([{ data: { code: 'LIMIT_EXCEEDED' } }]);
    const { results } = await follow();
    await expect.poll(() => results).toHaveLength(1);
    expectRefusal(results[0], 'LIMIT_EXCEEDED', LIMITS.streamsPerSeat);

    stream.close();
    await expect.poll(() => server.connect(token).then(Boolean)).toBe(true);
  });
});

describe('counts', () => {
  const sink = { send() {}, async drained() {}, end() {} };

  it('streamsPerAddress and streamsPerServer', async () => {
    const server = await startServer({ rateLimit: 'on' });
    const { sessions, streams } = server.services;
    const seated = await sessions.open((await server.create()).token);
    const elsewhere = await sessions.open((await server.create()).token);
    const fill = (count, address) =>
      range(1, count).forEach((n) => streams.follow(elsewhere, address(n), undefined, sink));

    fill(LIMITS.streamsPerAddress - 1, () => 'home');
    streams.requireRoom(seated, 'home');
    fill(1, () => 'home');
    expect(() => streams.requireRoom(seated, 'home')).toThrow(figure(LIMITS.streamsPerAddress));

    fill(LIMITS.streamsPerServer - streams.open - 1, String);
    streams.requireRoom(seated, 'away');
    fill(1, String);
    expect(() => streams.requireRoom(seated, 'away')).toThrow(figure(LIMITS.streamsPerServer));
  });
});

describe('work', () => {
  it('waitingCommands', async () => {
    const server = await startServer();
    const { room, claim } = await server.services.sessions.open((await server.create()).token);
    const order = { claim, command: sendChat, input: { text: 'Hello' } };
    const waiting = range(1, LIMITS.waitingCommands).map(() => room.run(order));
    expect(() => room.run(order)).toThrow(figure(LIMITS.waitingCommands));
    expect((await Promise.all(waiting)).at(-1).event.seq).toBe(LIMITS.waitingCommands + 1);
  });

  it.each([
    [LIMITS.requestWorkMs, undefined],
    [LIMITS.requestWorkMs + 1, 'LIMIT_EXCEEDED'],
  ])('requestWorkMs, when a first field takes %i ms', async (ms, code) => {
    const server = await startServer();
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    Object.defineProperty(server.services.settings, 'hostKey', { get: () => void clock.mockReturnValue(ms) });
    const query = '{ slow: server { needsHostKey } next: server { version } }';
    expect(codeOf(await server.gql(null, query))).toBe(code);
  });
});

describe('rates', () => {
  async function expectRate(rate, attempt, used = 0) {
    const { perMinute } = RATES[rate];
    for (let left = perMinute - used; left > 0; left--)
      expect(codeOf(await attempt(left))).not.toBe('RATE_LIMITED');
    expectRefusal(await attempt(0), 'RATE_LIMITED', perMinute);
  }
  const create = (server, headers) =>
    server.gql(null, CREATE, { input: { name: 'A', game: 'CHRONICLE', displayName: 'B' } }, headers);

  it('of creating, whatever address an untrusted caller claims', async () => {
    const server = await startServer({ rateLimit: 'on' });
    await expectRate('create', (n) => create(server, { 'x-forwarded-for': `192.0.2.${n}` }));
  });

  it('of creating, for each address that a trusted proxy forwards', async () => {
    const server = await startServer({ rateLimit: 'on', trustProxy: ['loopback'] });
    await expectRate('create', (n) => create(server, { 'x-forwarded-for': `192.0.2.${n}, 198.51.100.1` }));
    expect(codeOf(await create(server, { 'x-forwarded-for': '198.51.100.2' }))).toBeUndefined();
  });

  it('of creating, for a whole IPv6 network', async () => {
    const server = await startServer({ rateLimit: 'on', trustProxy: ['loopback'] });
    await expectRate('create', (n) => create(server, { 'x-forwarded-for': `2001:db8::${n}:1` }));
    expect(codeOf(await create(server, { 'x-forwarded-for': '2001:db8:0:1::1' }))).toBeUndefined();
  });

  it('of trying codes, by looking or by joining', async () => {
    const server = await startServer({ rateLimit: 'on' });
    const ways = [
      '{ invitation(code: "x") { role } }',
      'mutation { joinSession(input: { code: "x", displayName: "A" }) { token } }',
    ];
    await expectRate('join', (n) => server.gql(null, ways[n % 2]));
  });

  it('of acting, for one seat over both transports', async () => {
    const server = await startServer({ rateLimit: 'on' });
    const gm = await server.create();
    const ways = [(await server.connect(gm.token)).gql, (...args) => server.gql(gm.token, ...args)];
    await expectRate('act', (n) => ways[n % 2](ROLL, { input: { expression: 'd6' } }));
    await server.roll((await server.join(gm.joinCode, 'Ivo')).token);
  });

  it.each(['request', 'work'])('of %s for one address', async (rate) => {
    const server = await startServer({ rateLimit: 'on' });
    const { perMinute } = RATES[rate];
    server.services.rates.charge(rate, '127.0.0.1', perMinute - 1);
    expect(codeOf(await server.gql(null, '{ __typename }'))).toBeUndefined();
    server.services.rates.charge(rate, '127.0.0.1', 2);
    expectRefusal(await server.gql(null, '{ __typename }'), 'RATE_LIMITED', perMinute);
  });

  it('are never met by a lively table of ten behind one address', async () => {
    const server = await startServer({ rateLimit: 'on' });
    const gm = await server.create();
    const play = async (n) => {
      const { gql } = await server.connect((await server.join(gm.joinCode, `Player ${n}`)).token);
      const replies = await Promise.all(range(1, 60).map(() => gql(ROLL, { input: { expression: '2d10' } })));
      return replies.filter(codeOf);
    };
    expect((await Promise.all(range(1, 10).map(play))).flat()).toEqual([]);
  });
});
