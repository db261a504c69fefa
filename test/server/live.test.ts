import { setTimeout as pause } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { lengthenLog, range } from '../support/long-log.ts';
import { codeOf, DATABASES, ROLL, startServer } from '../support/server.ts';

const FOLLOW = 'subscription($after: Int) { entries(after: $after) { seq } }';
const seqsOf = (stream) => stream.results.map(({ data }) => data.entries.seq);

describe.each(DATABASES)('following the log on %s', (database) => {
  let server;
  beforeAll(async () => {
    server = await startServer({ database });
  });

  it.each(['websocket', 'polling'])(
    'pushes a roll made over %s to the table, from now on',
    async (transport) => {
      const gm = await server.create();
      const player = await server.join(gm.joinCode, 'Ivo');
      const sockets = await Promise.all(
        [gm, player].map(({ token }) => server.connect(token, {}, { transports: [transport] })),
      );
      const { data } = await sockets[1].gql(ROLL, { input: { expression: '3d6', label: 'Würfel 🎲' } });
      for (const socket of sockets) {
        await expect
          .poll(() => socket.entries)
          .toMatchObject([{ ...data.rollDice, __typename: 'DiceRoll', label: 'Würfel 🎲' }]);
      }
    },
  );

  it('keeps the order in which a socket sent its rolls, while other tables crowd the server', async () => {
    const sockets = await Promise.all(
      range(1, 6).map(async () => server.connect((await server.create()).token)),
    );
    const sent = range(1, 30).map(String);
    for (const label of sent) {
      for (const socket of sockets) void socket.gql(ROLL, { input: { expression: 'd6', label } });
      await pause(Number(label) % 8);
    }
    for (const { entries } of sockets)
      await expect.poll(() => entries.map(({ label }) => label)).toEqual(sent);
  });

  it("gives a provable roll's next commitment to its roller alone", async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    const sockets = [await server.connect(player.token), await server.connect(gm.token)];
    const commitment = async () =>
      (await server.ask(player.token, '{ session { diceCommitment } }')).session.diceCommitment;
    const input = { expression: 'd6', fairness: { commitment: await commitment(), nonce: 'ab'.repeat(8) } };
    const roll = 'mutation($input: RollDiceInput!) { rollDice(input: $input) { proof { nextCommitment } } }';
    const { rollDice } = await server.ask(player.token, roll, { input });

    const next = await commitment();
    expect(rollDice.proof.nextCommitment).toBe(next);
    await expect
      .poll(() => sockets.map(({ entries }) => entries[0]?.proof.nextCommitment))
      .toEqual([next, null]);
  });

  it('misses and repeats nothing when it catches up while the table rolls', async () => {
    const gm = await server.create();
    await server.roll(gm.token);
    await lengthenLog(server.services.sessions, gm.id, 1500);
    const rolling = Promise.all(range(1, 60).map(() => server.roll(gm.token)));
    const socket = await server.connect(gm.token, { after: 0 });
    const stream = await server.subscribe(gm.token, FOLLOW, { after: 7 });
    await rolling;

    await expect.poll(() => socket.entries.length + stream.results.length).toBe(1560 + 1553);
    expect(socket.seqs()).toEqual(range(1, 1560));
    expect(seqsOf(stream)).toEqual(range(8, 1560));
    stream.close();
    await expect.poll(async () => (await server.services.sessions.current(gm.id)).feed.size).toBe(1);
  });

  it('sends a syncing client the whole view only when entries would not do', async () => {
    const gm = await server.create();
    await server.roll(gm.token);
    await lengthenLog(server.services.sessions, gm.id, 1200);
    for (const after of [undefined, 5, 9999]) {
      const socket = await server.connect(gm.token, { sync: true, after });
      await expect.poll(() => socket.views).toMatchObject([{ seq: 1200, viewerId: gm.seatId }]);
      expect(socket.entries).toEqual([]);
    }
    const near = await server.connect(gm.token, { sync: true, after: 1198 });
    await expect.poll(near.seqs).toEqual([1199, 1200]);
    expect(near.views).toEqual([]);
  });

  it('loads the view afresh after a change of role, present or not', async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    const present = await server.connect(player.token, { sync: true, after: 2 });
    await server.ask(
      gm.token,
      `mutation { setRole(input: { seatId: "${player.seatId}", role: GM }) { seq } }`,
    );
    const returning = await server.connect(player.token, { sync: true, after: 2 });
    for (const socket of [present, returning])
      await expect.poll(() => socket.views).toMatchObject([{ seq: 3 }]);
  });

  it('shows who is online, and logs none of it', async () => {
    const gm = await server.create();
    const player = await server.join(gm.joinCode, 'Ivo');
    const watching = await server.connect(gm.token);
    const [phone, laptop] = [await server.connect(player.token), await server.connect(player.token)];
    await expect.poll(() => watching.online).toEqual([gm.seatId, player.seatId]);
    phone.socket.close();
    const { session } = await server.ask(gm.token, '{ session { seq onlineSeatIds } }');
    expect(session).toEqual({ seq: 2, onlineSeatIds: [gm.seatId, player.seatId] });
    laptop.socket.close();
    await expect.poll(() => watching.online).toEqual([gm.seatId]);
  });

  it('answers what is not an operation, and carries on', async () => {
    const gm = await server.create();
    await expect(server.connect(gm.token, { after: 'soon' })).rejects.toMatchObject({
      data: { code: 'BAD_USER_INPUT' },
    });
    const { socket, gql } = await server.connect(gm.token);
    socket.emit('graphql', { query: '{ __typename }' });
    for (const sent of [
      null,
      'query',
      { query: 7 },
      { query: '{' },
      { query: FOLLOW },
      { query: ROLL, variables: [] },
    ]) {
      expect(codeOf(await socket.emitWithAck('graphql', sent))).toBe('BAD_USER_INPUT');
    }
    expect(await gql('{ __typename }')).toEqual({ data: { __typename: 'Query' } });
  });
});
