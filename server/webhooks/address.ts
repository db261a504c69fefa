import { isIP } from 'node:net';
import proxyAddr from 'proxy-addr';
import { refuseField } from '../../shared/basics/refusal.ts';
import { cleanLine, figure } from '../../shared/basics/text.ts';

const LONGEST = 2000;
const isLocal = proxyAddr.compile(['loopback', 'linklocal', 'uniquelocal']);

export const isDiscord = ({ hostname, pathname }: URL): boolean =>
  /(^|\.)discord(app)?\.com$/.test(hostname) && /^\/api(\/v\d+)?\/webhooks\/\d+\/[\w-]+\/?$/.test(pathname);

/** Tells the GM at once of an address that is plainly local. Each delivery checks what a name resolves to. */
export function readAddress(typed: string, allowed: string[]): URL {
  if (typed.length > LONGEST) refuseField('url', 'TOO_LONG', `the limit is ${figure(LONGEST)} characters`);
  const text = cleanLine(typed);
  const url = URL.canParse(text) ? new URL(text) : null;
  if (!url || !/^https?:$/.test(url.protocol))
    refuseField('url', 'INVALID', 'paste all of it, with the https:// at its start');
  const host = url.hostname === 'localhost' ? '127.0.0.1' : url.hostname.replace(/^\[|\]$/g, '');
  if (isIP(host) && isLocal(host, 0) && !proxyAddr.compile([...allowed])(host, 0))
    refuseField('url', 'FORBIDDEN', 'it is private or local. The host can allow it with --webhook-allow');
  return url;
}
