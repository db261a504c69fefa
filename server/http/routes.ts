import type { RequestListener } from 'node:http';
import type { Services } from '../graphql/context.ts';
import type { Executor } from '../graphql/execution.ts';
import { transferRoutes } from '../transfer/routes.ts';
import { api } from './api.ts';
import { pages } from './pages.ts';
import { sendText, type Handler } from './respond.ts';

/** Everything on the port but Socket.IO, which takes its own path first. */
export function routes(services: Services, executor: Executor): RequestListener {
  const isReady = async (): Promise<boolean> =>
    !executor.stopping && (await services.store.heads([]).then(Boolean, () => false));

  const handlers = new Map<string, Handler>([
    ['/graphql', api(services, executor)],
    ...transferRoutes(services, executor),
    ['/healthz', (_request, response) => sendText(response, 200, 'ok')],
    [
      '/readyz',
      async (_request, response) =>
        (await isReady()) ? sendText(response, 200, 'ready') : sendText(response, 503, 'not ready'),
    ],
  ]);
  const otherwise = pages(services.settings);

  return async (request, response) => {
    const path = request.url?.split('?', 1)[0]?.replace(/\/$/, '') ?? '';
    try {
      await (handlers.get(path) ?? otherwise)(request, response);
    } catch (error) {
      services.log.error({ err: error }, 'A request failed');
      if (response.headersSent) response.destroy();
      else sendText(response, 500, 'Something went wrong on the server.');
    }
  };
}
