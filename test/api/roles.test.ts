import { beforeAll, describe, expect, test } from 'vitest';
import { schema } from '../../server/graphql/schema.ts';
import { MUTATIONS, QUERIES, requestFor, setStage, STAGE_NAME } from '../support/operations.ts';
import { startReceiver } from '../support/receiver.ts';
import { codeOf, DATABASES, startServer } from '../support/server.ts';

const CALLERS = ['nobody', 'removed', 'readOnlyGm', 'spectator', 'player', 'gm'];
const ALLOWED = {
  ANYONE: CALLERS,
  SEAT: ['readOnlyGm', 'spectator', 'player', 'gm'],
  ACTOR: ['spectator', 'player', 'gm'],
  PLAYER_VIEW: ['readOnlyGm', 'player', 'gm'],
  PLAYER: ['player', 'gm'],
  GM: ['gm'],
};

test('every query and mutation has a row', () => {
  expect(Object.keys(QUERIES).sort()).toEqual(Object.keys(schema.getQueryType().getFields()).sort());
  expect(Object.keys(MUTATIONS).sort()).toEqual(Object.keys(schema.getMutationType().getFields()).sort());
});

describe.each(DATABASES)('on %s', (database) => {
  let server, receiverUrl;
  beforeAll(async () => {
    server = await startServer({ database, webhookAllow: ['127.0.0.1'] });
    receiverUrl = (await startReceiver()).url;
  });

  async function castOf(game) {
    const stage = await setStage(server, game);
    const removed = await server.join(stage.gm.joinCode, 'Gone');
    await stage.byGm('setRole', { seatId: removed.seatId, role: 'GM' });
    await stage.byGm('removeSeat', { seatId: removed.seatId });
    const readOnlyGm = await stage.byGm('createApiToken', { name: 'Watcher', role: 'GM' }, 'token');
    return { ...stage, removed, readOnlyGm, nobody: { token: null } };
  }

  test.each(Object.entries({ ...QUERIES, ...MUTATIONS }))('%s', async (name, { who, game }) => {
    const send = ({ token }, { query, variables }) => server.gql(token, query, variables);
    const stage = await castOf(game);
    const request = await requestFor(name, stage, { receiverUrl });
    const { seq } = await stage.read('seq');

    for (const caller of CALLERS.filter((each) => !ALLOWED[who].includes(each))) {
      const refusal = ['nobody', 'removed'].includes(caller) ? 'UNAUTHENTICATED' : 'FORBIDDEN';
      expect(codeOf(await send(stage[caller], request)), caller).toBe(refusal);
    }
    if (who !== 'ANYONE') {
      const stranger = await server.create({ game });
      expect(JSON.stringify(await send(stranger, request)), "another session's GM").not.toMatch(
        new RegExp(`${STAGE_NAME}|Vex|Guard`),
      );
    }
    expect(await stage.read('seq')).toEqual({ seq });

    for (const caller of ALLOWED[who]) {
      const fresh = name in QUERIES ? stage : await castOf(game);
      const reply = await send(
        fresh[caller],
        await requestFor(name, fresh, { caller: fresh[caller], receiverUrl }),
      );
      expect(reply.errors, caller).toBeUndefined();
      expect(reply.data[name], caller).toBeTruthy();
    }
  });
});
