import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { atEnd } from './server.ts';

export const ADD_WEBHOOK = `mutation($input: AddWebhookInput!) { addWebhook(input: $input) { secret webhook { id kind } } }`;
export const WEBHOOKS = '{ session { webhooks { id name host failure retryAt deliveredUpTo } } }';

/** A mock on loopback. `answer` gives `[status, headers, body]` for a request, or a promise of them. */
export async function startReceiver() {
  const receiver = { requests: [], taken: [], answer: () => [204], url: '', port: 0 };
  const server = createServer(async (request, response) => {
    const body = await text(request);
    const received = {
      at: Date.now(),
      path: request.url,
      headers: request.headers,
      body,
      json: JSON.parse(body),
    };
    receiver.requests.push(received);
    const [status, headers, reply] = await receiver.answer(received);
    if (status < 300) receiver.taken.push(received);
    response.writeHead(status, headers).end(reply);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  atEnd(() => server.close().closeAllConnections());
  receiver.port = server.address().port;
  receiver.url = `http://127.0.0.1:${receiver.port}/hook/private-path`;
  return receiver;
}
