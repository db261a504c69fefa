import { Webhook } from 'standardwebhooks';
import { describe, expect, test } from 'vitest';
import { ADD_WEBHOOK, startReceiver, WEBHOOKS } from '../support/receiver.ts';
import { codeOf, DATABASES, startServer } from '../support/server.ts';

const webhookAllow = ['127.0.0.1'];
const seqsOf = (requests) => requests.map(({ json }) => json.data.seq);

async function connected(options, input = {}) {
  const server = await startServer({ webhookAllow, ...options });
  const [gm, receiver] = [await server.create(), await startReceiver()];
  const { addWebhook } = await server.ask(gm.token, ADD_WEBHOOK, { input: { url: receiver.url, ...input } });
  await expect.poll(() => receiver.taken.length).toBe(1);
  const status = async () => (await server.ask(gm.token, WEBHOOKS)).session.webhooks[0];
  const mutate = (name, type) =>
    server.ask(gm.token, `mutation($input: ${type}!) { ${name}(input: $input) { __typename } }`, {
      input: { id: addWebhook.webhook.id },
    });
  return { server, gm, receiver, status, mutate, ...addWebhook };
}

describe.each(DATABASES)('a webhook on %s', (database) => {
  test('gets what a spectator sees, signed and in order', async () => {
    const { server, gm, receiver, secret } = await connected({ database });
    for (const visibility of ['PUBLIC', 'SECRET', 'PRIVATE', 'PUBLIC'])
      await server.roll(gm.token, { visibility, label: `${visibility} label` });
    await expect.poll(() => seqsOf(receiver.taken)).toEqual([2, 3, 5, 6]);
    const payloads = receiver.taken.map(({ body, headers }) => new Webhook(secret).verify(body, headers));
    expect(payloads[0].data.facts).toMatchObject([{ type: 'webhookConnected', kind: 'JSON' }]);
    expect(payloads[1]).toMatchObject({
      type: 'entry.roll',
      data: { sessionId: gm.id, label: 'PUBLIC label' },
    });
    expect(payloads[2].data).toMatchObject({ label: null, total: null, faces: null });
    expect(JSON.stringify([server.logs, await server.ask(gm.token, WEBHOOKS)])).not.toMatch(
      /private-path|whsec_/,
    );
  });

  test("takes a control character in a name or an id for bad input, not the database's fault", async () => {
    const { server, gm, status } = await connected({ database }, { name: 'Ledger\0' });
    expect((await status()).name).toBe('Ledger');
    const retry = 'mutation($id: ID!) { retryWebhook(input: { id: $id }) { id } }';
    expect(codeOf(await server.gql(gm.token, retry, { id: '\0' }))).toBe('NOT_FOUND');
  });

  test('shows the GM a failure, and resumes after a restart with the same message id', async () => {
    const { server, gm, receiver, status } = await connected({ database });
    receiver.answer = () => [500];
    await server.roll(gm.token);
    await server.roll(gm.token);
    await expect.poll(status).toMatchObject({ failure: 'It answered with status 500.', deliveredUpTo: 2 });
    await server.close();

    receiver.answer = () => [200];
    const again = await startServer({ webhookAllow, ...server.location });
    await expect.poll(() => seqsOf(receiver.taken)).toEqual([2, 3, 4]);
    expect(receiver.taken[1].headers['webhook-id']).toBe(receiver.requests[1].headers['webhook-id']);
    await expect
      .poll(async () => (await again.ask(gm.token, WEBHOOKS)).session.webhooks[0].failure)
      .toBeNull();
  });

  test('is sent each entry once by two servers', async () => {
    const { server, gm, receiver } = await connected({ database });
    const second = await startServer({ webhookAllow, ...server.location });
    await Promise.all(Array.from({ length: 20 }, (_, index) => (index % 2 ? server : second).roll(gm.token)));
    await expect
      .poll(() => seqsOf(receiver.taken))
      .toEqual(Array.from({ length: 21 }, (_, index) => index + 2));
  });

  test('a receiver that hangs holds up no roll', async () => {
    const { server, gm, receiver } = await connected({ database });
    let release;
    const held = new Promise((resolve) => (release = resolve));
    receiver.answer = () => held;
    await server.roll(gm.token);
    await expect.poll(() => receiver.requests.length).toBe(2);
    expect((await server.roll(gm.token)).seq).toBe(4);
    release([204]);
    await expect.poll(() => seqsOf(receiver.taken)).toEqual([2, 3, 4]);
  });

  test('an address that is gone is left alone until the GM retries, and a removed one for good', async () => {
    const { server, gm, receiver, status, mutate } = await connected({ database });
    receiver.answer = () => [410];
    await server.roll(gm.token);
    await expect
      .poll(status)
      .toMatchObject({ failure: expect.stringContaining('no longer exists'), retryAt: null });
    receiver.answer = () => [204];
    await mutate('retryWebhook', 'RetryWebhookInput');
    await expect.poll(() => seqsOf(receiver.taken)).toEqual([2, 3]);
    await mutate('removeWebhook', 'RemoveWebhookInput');
    expect(await server.services.store.use((db) => db.webhook.count())).toBe(0);
  });

  test('a redirect is not followed', async () => {
    const { server, gm, receiver, status } = await connected({ database });
    const elsewhere = await startReceiver();
    receiver.answer = () => [307, { location: elsewhere.url }];
    await server.roll(gm.token);
    await expect.poll(status).toMatchObject({ failure: 'It answered with status 307.' });
    expect(elsewhere.requests).toEqual([]);
  });

  test("Discord's 429 is waited out, and its message pings nobody", async () => {
    const { server, gm, receiver } = await connected({ database }, { kind: 'DISCORD' });
    receiver.answer = () =>
      receiver.requests.length === 2 ? [429, {}, '{"retry_after": 1.5}'] : [200, {}, '{}'];
    await server.roll(gm.token, { label: '@everyone' });
    await expect.poll(() => receiver.taken.length).toBe(2);
    const [, refused, retried] = receiver.requests;
    expect(retried.at - refused.at).toBeGreaterThanOrEqual(1500);
    expect(retried.path).toBe('/hook/private-path?wait=true');
    expect(retried.json).toMatchObject({
      content: refused.json.content,
      allowed_mentions: { parse: [], users: [] },
    });
  });

  describe('unless the host allows it', () => {
    test('a loopback address is refused however it is written', async () => {
      const [server, { port, requests }] = [await startServer({ database }), await startReceiver()];
      const gm = await server.create();
      for (const host of ['127.0.0.1', 'LOCALHOST', '2130706433', '0x7f.1', '[::ffff:127.0.0.1]'])
        expect(
          codeOf(await server.gql(gm.token, ADD_WEBHOOK, { input: { url: `http://${host}:${port}/` } })),
        ).toBe('FORBIDDEN');
      expect(codeOf(await server.gql(gm.token, ADD_WEBHOOK, { input: { url: 'not an address' } }))).toBe(
        'BAD_USER_INPUT',
      );
      expect(requests).toEqual([]);
    });

    test('nothing reaches one that was stored while it was allowed', async () => {
      const { server, gm, receiver, status } = await connected({ database });
      await expect.poll(status).toMatchObject({ deliveredUpTo: 2 });
      await server.close();
      const strict = await startServer({ ...server.location });
      await strict.roll(gm.token);
      await expect
        .poll(async () => (await strict.ask(gm.token, WEBHOOKS)).session.webhooks[0].failure)
        .toMatch(/private or local/);
      expect(receiver.requests).toHaveLength(1);
    });
  });
});
