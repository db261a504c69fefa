import helmet from 'helmet';
import sirv from 'sirv';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import { sendText, type Handler } from './respond.ts';

/** Serves the built web client. An address without a file extension is one of its screens. */
export function pages({ publicUrl }: Settings): Handler {
  const folder = packageFile('dist/client');
  const https = publicUrl?.startsWith('https:') ?? false;
  const secure = helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: https && { includeSubDomains: false },
    // Over plain http on a LAN, browsers ignore these two and warn about them.
    crossOriginOpenerPolicy: https,
    originAgentCluster: https,
  });
  const files = sirv(folder, {
    // Looks at the disk each time. From a list made at start, it would miss the files of a rebuild.
    dev: true,
    single: true,
    etag: true,
    gzip: true,
    brotli: true,
    setHeaders(response, path) {
      // Vite names each asset after its content.
      const lasting = path.startsWith('/assets/');
      response.setHeader('cache-control', lasting ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });
  return (request, response) => {
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      return sendText(response.setHeader('allow', 'GET, HEAD'), 405, 'The API is at /graphql.');
    }
    // The files are small, and sirv throws on a range that runs backwards.
    delete request.headers.range;
    response.on('pipe', (file) => file.on('error', () => response.destroy()));
    secure(request, response, () => files(request, response, () => sendText(response, 404, 'Not found.')));
  };
}
