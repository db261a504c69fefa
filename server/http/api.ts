import type { IncomingMessage, ServerResponse } from 'node:http';
import { finished, Readable } from 'node:stream';
import { GraphQLError } from 'graphql';
import { createYoga } from 'graphql-yoga';
import type { Plugin } from 'graphql-yoga';
import { Context, type Services } from '../graphql/context.ts';
import type { Executor } from '../graphql/execution.ts';
import { requestTooLarge } from '../graphql/execution-errors.ts';
import { LIMITS } from '../limits.ts';
import { bearerToken, callerReader } from './caller.ts';
import type { Handler } from './respond.ts';

const utf8 = new TextDecoder();

/** The body without any byte-order mark, or null as soon as it is known to be over the limit. */
function readBody(request: IncomingMessage): Promise<string | null> {
  if (Number(request.headers['content-length']) > LIMITS.requestBytes) return Promise.resolve(null);
  return new Promise((resolve) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size > LIMITS.requestBytes) resolve(null);
      else chunks.push(chunk);
    });
    request.on('end', () => resolve(utf8.decode(Buffer.concat(chunks))));
  });
}

/** Yoga speaks HTTP and server-sent events; the executor, which the socket shares, runs the operation. */
export function api(services: Services, executor: Executor): Handler {
  type NodeContext = { req: IncomingMessage; res: ServerResponse };
  const callerOf = callerReader(services.settings);

  const useExecutor: Plugin<object, NodeContext> = {
    onParams({ params, context: { req, res }, setParamsHandler }) {
      const context = new Context(services, callerOf(req), bearerToken(req));
      setParamsHandler(async () => {
        const result = await executor.run(params, context, req.method === 'GET' ? 'GET' : 'POST');
        if (Symbol.asyncIterator in result) {
          res.setHeader('x-accel-buffering', 'no');
          // Also when the caller left early, or accepts no event stream, so that Yoga never starts reading it.
          finished(res, () => void result.return?.());
        }
        return result;
      });
    },
    onRequestParse({ requestParser, setRequestParser }) {
      if (!requestParser) return;
      // Yoga takes bad JSON in a URL's or a form's `variables` for a fault of the server's.
      setRequestParser(async (request) => {
        try {
          return await requestParser(request);
        } catch (error) {
          if (!(error instanceof SyntaxError)) throw error;
          const extensions = { code: 'BAD_USER_INPUT', http: { status: 400 } };
          throw new GraphQLError('`variables` and `extensions` must be JSON.', { extensions });
        }
      });
    },
    onResultProcess({ result }) {
      // Yoga has a code of its own for a request that it can't read.
      for (const { extensions } of ('errors' in result && result.errors) || []) {
        if (extensions.code === 'BAD_REQUEST') extensions.code = 'BAD_USER_INPUT';
      }
    },
  };
  const yoga = createYoga<NodeContext>({
    plugins: [useExecutor],
    cors: false,
    graphiql: false,
    landingPage: false,
    multipart: false,
    logging: false,
  });

  return async (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    response.setHeader('cache-control', 'no-store');
    if (request.method === 'GET' && request.headers.accept?.includes('text/html')) {
      return (await import('./graphiql.ts')).graphiql(request, response);
    }
    // Any origin may call, since only a bearer token opens anything and no cookie is ever set.
    response.setHeader('access-control-allow-origin', '*');
    if (request.method === 'OPTIONS') return allowCrossOrigin(response);

    if (request.method === 'POST') {
      const body = await readBody(request);
      if (body === null) {
        response.writeHead(413, { 'content-type': 'application/json' });
        return response.end(JSON.stringify({ errors: [requestTooLarge()] }));
      }
      // Yoga takes a body that was already read from here.
      Object.assign(request, { body: Readable.from([Buffer.from(body)]) });
    }
    return yoga(request, response);
  };
}

function allowCrossOrigin(response: ServerResponse): void {
  response.writeHead(204, {
    'access-control-allow-methods': 'GET, POST',
    'access-control-allow-headers': 'authorization, content-type, *',
    'access-control-max-age': '86400',
  });
  response.end();
}
