// Random play on a real server, while each seat listens on every channel that there is.
import { getNamedType, isAbstractType, isLeafType, isRequiredArgument } from 'graphql';
import { describe, expect, test } from 'vitest';
import { mutationDocument } from '../../client/net/api.ts';
import { schema } from '../../server/graphql/schema.ts';
import { GAMES } from '../../shared/session.ts';
import { randomPlay } from '../support/random-play.ts';
import { ADD_WEBHOOK, startReceiver } from '../support/receiver.ts';
import { trackSecrets } from '../support/secrets.ts';
import { startServer } from '../support/server.ts';

const MOVES = 150;

/** The GM begins with these, since so short a random play may make no secret of its own. */
const FIRST_SECRETS = [
  ['addCharacters', { name: 'qz9001q', npc: true, hidden: true }],
  ['addCharacters', { name: 'qz9002q', template: true }],
  ['saveNote', { title: 'qz9003q', text: 'qz9004q', gmOnly: true }],
  ['saveScene', { name: 'qz9005q', notes: 'qz9006q' }],
  ['rollDice', { expression: 'd20', label: 'qz9007q', visibility: 'PRIVATE' }],
];

/** Every field of a type, however deep, so that one added later is covered too. */
function everything(type, game) {
  const named = getNamedType(type);
  if (isLeafType(named)) return '';
  if (isAbstractType(named)) {
    const member = schema.getPossibleTypes(named).find(({ name }) => name.toUpperCase().startsWith(game));
    return member
      ? `{ ... on ${member.name} ${everything(member, game)} }`
      : '{ summary details characterIds }';
  }
  return `{ ${fieldsOf(named, game).join(' ')} }`;
}

const fieldsOf = (type, game) =>
  Object.values(type.getFields())
    .filter(({ args }) => !args.some(isRequiredArgument))
    .map((field) => `${field.name} ${everything(field.type, game)}`);

describe.each(GAMES.map(({ id }) => id))('%s', (game) => {
  test('no channel gives a seat what is hidden from it', async () => {
    const server = await startServer({ webhookAllow: ['127.0.0.1'] });
    const gm = await server.create({ game });
    const others = [
      await server.join(gm.joinCode, 'Ann'),
      await server.join(gm.joinCode, 'Ben'),
      await server.join(gm.spectatorCode, 'Cy'),
    ];
    const spectator = others[2];
    const receivers = { JSON: await startReceiver(), DISCORD: await startReceiver() };
    for (const [kind, { url }] of Object.entries(receivers))
      await server.ask(gm.token, ADD_WEBHOOK, { input: { url, kind } });

    const seats = [gm, ...others];
    const summaries = 'subscription { entries { summary details characterIds ... on Roll { label } } }';
    for (const seat of seats)
      Object.assign(seat, {
        replies: [],
        socket: await server.connect(seat.token, { sync: true }),
        stream: await server.subscribe(seat.token, summaries),
      });

    const room = await server.services.sessions.current(gm.id);
    const events = [];
    server.services.sessions.onEntry((_room, event) => events.push(event));
    const [secrets, nextTries] = [trackSecrets(), randomPlay(game.length)];
    secrets.follow({}, room.state, {});
    for (const [name, input] of FIRST_SECRETS) {
      await server.ask(gm.token, mutationDocument(name, 'seq'), { input });
      secrets.follow(events.at(-1), room.state, input);
    }
    for (let count = 0; count < MOVES; count++) {
      for (const { seatId, command, input } of nextTries(
        { state: room.state, events },
        /^(setRole|removeSeat)$/,
      )) {
        const seat = seats.find((each) => each.seatId === seatId);
        const fields = command.name === 'setEnvironment' ? 'conditions' : 'summary details characterIds';
        const reply = await seat.socket.gql(mutationDocument(command.name, fields), { input });
        expect(reply.errors?.[0].extensions.code).not.toBe('INTERNAL_SERVER_ERROR');
        // A refusal may repeat what the caller sent, and nothing else that is hidden.
        const sent = JSON.stringify(input);
        if (reply.errors)
          expect(secrets.leakedTo(seatId, reply).filter((word) => !sent.includes(word))).toEqual([]);
        if (reply.errors) continue;
        seat.replies.push(reply);
        secrets.follow(events.at(-1), room.state, input);
        break;
      }
    }
    expect(events.length).toBeGreaterThan(FIRST_SECRETS.length + MOVES / 3);

    const last = await server.roll(gm.token, { label: 'The end' });
    for (const { taken } of Object.values(receivers))
      await expect.poll(() => taken.at(-1).body).toContain('The end');
    for (const { seatId, token, socket, stream, replies } of seats) {
      const late = await server.connect(token, { after: 0 });
      for (const listener of [socket, late]) await expect.poll(() => listener.seqs().at(-1)).toBe(last.seq);
      await expect.poll(() => JSON.stringify(stream.results.at(-1))).toContain('The end');
      const queries = [];
      for (const field of fieldsOf(schema.getType('Session'), game))
        queries.push(await server.gql(token, `{ session { ${field} } }`));
      expect(queries.flatMap(({ errors = [] }) => errors).filter(({ path }) => !path)).toEqual([]);

      const headers = { authorization: `Bearer ${token}` };
      const download = (type) =>
        fetch(`${server.url}/export/log.${type}`, { headers }).then((file) => file.text());
      const exports = await Promise.all(['md', 'csv', 'json'].map(download));
      for (const file of exports) expect(file).toContain('The end');

      const channels = {
        exports,
        replies,
        pushes: socket.entries,
        views: socket.views,
        late: late.entries,
        stream: stream.results,
        queries,
      };
      for (const [channel, received] of Object.entries(channels))
        expect(secrets.leakedTo(seatId, received), `${channel} of ${seatId}`).toEqual([]);
    }
    for (const { taken } of Object.values(receivers))
      expect(secrets.leakedTo(spectator.seatId, taken)).toEqual([]);
    // The test means something only if there was something to hide.
    expect(secrets.leakedTo(spectator.seatId, gm.socket.entries).length).toBeGreaterThan(2);
  });
});
