import type { IncomingMessage } from 'node:http';
import { isIP, isIPv6 } from 'node:net';
import proxyAddr from 'proxy-addr';
import { refuse } from '../../shared/basics/refusal.ts';
import type { Settings } from '../settings.ts';
import { localOrigin, networkOrigins } from './addresses.ts';

/** Where a request or a socket came from. */
export interface Caller {
  address: string;
  host: string | undefined;
  origin: string | undefined;
}

/** One home has a whole /64 of IPv6 addresses, so limits count that as one address. */
function networkOf(address: string): string {
  if (!isIPv6(address) || address.includes('.')) return address;
  const [head = [], tail = []] = address.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return `${groups.slice(0, 4).join(':')}::/64`;
}

export function callerReader({ trustProxy = [] }: Settings): (request: IncomingMessage) => Caller {
  const trusted = proxyAddr.compile(trustProxy);
  return (request) => ({
    address: networkOf(proxyAddr(request, trusted) ?? ''),
    host: request.headers.host,
    origin: request.headers.origin,
  });
}

export const bearerToken = (request: IncomingMessage): string | undefined =>
  /^bearer\s+(\S+)\s*$/i.exec(request.headers.authorization ?? '')?.[1];

const urlOf = ({ host = '' }: Caller): URL | null =>
  URL.canParse(`http://${host}`) ? new URL(`http://${host}`) : null;

/** An address, or a name that nobody can register and then point at this computer. */
const isLocalName = (hostname: string): boolean =>
  isIP(hostname) !== 0 ||
  !hostname.includes('.') ||
  /\.(localhost|local|internal|home\.arpa)$/.test(hostname);

/**
 * Guards what needs no token, so that another website can't use a visitor's browser to reach a server on their own
 * computer or network: neither directly (Origin) nor by pointing its own name there (Host).
 */
export function requireOwnSite(caller: Caller, { publicUrl }: Settings): void {
  const url = urlOf(caller);
  if (!url || !(isLocalName(url.hostname) || (publicUrl && url.hostname === new URL(publicUrl).hostname))) {
    refuse(
      'FORBIDDEN',
      "This server doesn't know the address you used. Its host must give it as --public-url.",
    );
  }
  const own = [undefined, publicUrl, `http://${url.host}`, `https://${url.host}`];
  if (!own.includes(caller.origin)) {
    refuse(
      'FORBIDDEN',
      "Another website can't create or join a session here. Use Fairweather's own page; behind a tunnel or proxy, " +
        'its host must give --public-url.',
    );
  }
}

/** Where others should go, if not where the caller did. A GM on localhost gets the address that works across the room. */
export function sharedOrigin(caller: Caller, { publicUrl, host, port }: Settings): string | undefined {
  const onLoopback = /^(localhost|127\.[\d.]+|\[::1\]|0\.0\.0\.0)$/.test(urlOf(caller)?.hostname ?? '');
  return publicUrl ?? (onLoopback ? networkOrigins(host, port)[0] : undefined);
}

export const linkOrigin = (caller: Caller, settings: Settings): string =>
  sharedOrigin(caller, settings) ?? urlOf(caller)?.origin ?? localOrigin(settings.host, settings.port);

/** The code rides in the fragment, which browsers don't send, so it stays out of every log. */
export const codeLink = (origin: string, code: string): string => `${origin}/join#${code}`;
