// Whole sessions travel over plain HTTP, where they can be streamed.
import { refuse } from '../../shared/basics/refusal.ts';
import { unwrap } from './api.ts';

const lost = (): never =>
  refuse('UNAVAILABLE', 'The connection failed before the whole file had crossed. Try again.');

/** A refusal comes in the shape of a GraphQL result, and is thrown. */
async function transfer(path: string, options: RequestInit): Promise<Response> {
  const response = await fetch(path, options).catch(lost);
  if (response.ok) return response;
  const byProxy = () =>
    refuse('UNAVAILABLE', `The server, or a proxy before it, answered ${response.status}.`);
  return unwrap(await response.json().catch(byProxy));
}

export const download = async (path: string, token: string): Promise<Blob> =>
  (await transfer(path, { headers: { authorization: `Bearer ${token}` } })).blob().catch(lost);

export const upload = async <Reply>(path: string, body: Blob, headers: HeadersInit): Promise<Reply> =>
  (await transfer(path, { method: 'POST', body, headers })).json().catch(lost);
