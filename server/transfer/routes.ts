// Whole sessions go in and out over plain HTTP, since a GraphQL request or reply is held in memory whole.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { unescape } from 'node:querystring';
import { pipeline } from 'node:stream/promises';
import { constants, createGzip } from 'node:zlib';
import { TRANSFER_LIMITS } from '../../shared/archive/limits.ts';
import { Refusal, refuse, type RefusalCode } from '../../shared/basics/refusal.ts';
import { fileName } from '../../shared/features/transfer/file-name.ts';
import type { Services } from '../graphql/context.ts';
import { RESTARTING, type Executor } from '../graphql/execution.ts';
import { bearerToken, callerReader, codeLink, linkOrigin, type Caller } from '../http/caller.ts';
import type { Handler } from '../http/respond.ts';
import { MINUTE_MS } from '../limits.ts';
import { admitCreator } from '../service/admission.ts';
import { exportSession } from './export.ts';
import { FORMATS, mayDownload, type Format } from './formats.ts';
import { importArchive } from './import.ts';
import { archiveTooLarge, type Bytes } from './read-archive.ts';
import { DOWNLOAD_SLOTS, IMPORT_SLOTS, Slots } from './slots.ts';

export const IMPORT_PATH = '/import';
export const HOST_KEY_HEADER = 'fairweather-host-key';

/** A download that nobody reads gives up its place. */
const IDLE_MS = 60_000;

const STATUSES: Record<RefusalCode, number> = {
  BAD_USER_INPUT: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
  CONFLICT: 409,
  LIMIT_EXCEEDED: 413,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
};

function sendJson(response: ServerResponse, status: number, body: object): void {
  response.writeHead(status, { 'content-type': 'application/json; charset=utf-8' });
  response.end(JSON.stringify(body));
}

const errors = ({ message, code, reason, blame }: Refusal) => ({
  errors: [{ message, extensions: { code, reason, ...blame } }],
});

/** A slow upload gives up its place. One that falls silent is ended a little later, by the HTTP server. */
async function* inTime(request: IncomingMessage): Bytes {
  const { arrivalMinutes } = TRANSFER_LIMITS;
  const deadline = Date.now() + arrivalMinutes * MINUTE_MS;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    if (Date.now() > deadline)
      refuse(
        'LIMIT_EXCEEDED',
        `An archive must arrive within ${arrivalMinutes} minutes. Try a faster connection.`,
      );
    yield chunk;
  }
}

type Transfer = (request: IncomingMessage, response: ServerResponse, caller: Caller) => Promise<void>;

export function transferRoutes(services: Services, executor: Executor): [path: string, handler: Handler][] {
  const { sessions, settings, rates } = services;
  const callerOf = callerReader(settings);
  const imports = new Slots(IMPORT_SLOTS);
  const downloads = new Slots(DOWNLOAD_SLOTS);

  /** Refusals have the shape that they have in GraphQL. */
  const route =
    (method: string, transfer: Transfer): Handler =>
    async (request, response) => {
      response.setHeader('cache-control', 'no-store').setHeader('x-content-type-options', 'nosniff');
      // As for /graphql: only a bearer token opens anything, and an import checks its origin.
      response.setHeader('access-control-allow-origin', '*');
      if (request.method === 'OPTIONS')
        return response.writeHead(204, { 'access-control-allow-headers': 'authorization, *' }).end();
      if (request.method !== method)
        return sendJson(
          response.setHeader('allow', method),
          405,
          errors(new Refusal('BAD_USER_INPUT', `Use ${method}.`)),
        );
      try {
        if (executor.stopping) refuse('UNAVAILABLE', RESTARTING);
        await executor.waitFor(async () => {
          const caller = callerOf(request);
          await rates.spend('request', caller.address);
          await transfer(request, response, caller);
        });
      } catch (error) {
        // Whoever hung up needs no answer, and a download that fails has been cut off visibly.
        if (request.socket?.destroyed ?? true) return;
        if (!(error instanceof Refusal)) throw error;
        // A browser reads no answer until it has sent the whole file.
        request.resume();
        sendJson(response, STATUSES[error.code], errors(error));
      }
    };

  const download =
    (format: Format): Transfer =>
    async (request, response) => {
      const seated = await sessions.open(bearerToken(request));
      if (!mayDownload(seated.viewer, format)) refuse('FORBIDDEN', 'Only a GM can download the archive.');
      await sessions.spendAction(seated.claim);
      await downloads.hold(seated.state.id, async () => {
        const gzip = /\bgzip\b(?!;q=0(?![.\d]*[1-9]))/.test(String(request.headers['accept-encoding']));
        const name = encodeURIComponent(fileName(seated.state.name, format.extension));
        response.setTimeout(IDLE_MS).writeHead(200, {
          'content-type': `${format.mediaType}; charset=utf-8`,
          'content-disposition': `attachment; filename*=UTF-8''${name}`,
          ...(gzip && { 'content-encoding': 'gzip' }),
        });
        const text = exportSession(sessions, seated, format);
        if (gzip) await pipeline(text, createGzip({ level: constants.Z_BEST_SPEED }), response);
        else await pipeline(text, response);
      });
    };

  const upload: Transfer = async (request, response, caller) => {
    // A header holds ASCII only, so any other key comes percent-encoded.
    const given = String(request.headers[HOST_KEY_HEADER] ?? '');
    await admitCreator(services, caller, unescape(given));
    if (Number(request.headers['content-length']) > TRANSFER_LIMITS.archiveBytes) archiveTooLarge();
    const { token, state, invitations, expiresAt } = await imports.hold(caller.address, () =>
      importArchive(sessions, inTime(request)),
    );
    const origin = linkOrigin(caller, settings);
    sendJson(response, 201, {
      token,
      session: { id: state.id, name: state.name, game: state.game, seq: state.seq },
      seats: invitations.map(({ seat: { id, name, role }, code }) => {
        return { id, name, role, code, link: codeLink(origin, code), expiresAt };
      }),
    });
  };

  return [
    [IMPORT_PATH, route('POST', upload)],
    ...FORMATS.map((format): [string, Handler] => [format.path, route('GET', download(format))]),
  ];
}
