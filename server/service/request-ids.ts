import { hash } from 'node:crypto';
import { refuse } from '../../shared/basics/refusal.ts';
import { LIMITS } from '../limits.ts';
import type { SeatClaim } from '../store/credentials.ts';
import type { RequestMark } from '../store/entries.ts';

/** Tells a retry from a `requestId` that is used again for something else. */
export const hashInput = (name: string, input: unknown): string =>
  hash('sha256', JSON.stringify([name, input]), 'base64url').slice(0, 16);

export const reusedRequestId = (): never =>
  refuse('CONFLICT', 'That requestId was already used for something else. Give each action its own.');

export const sentTwice = (): never => refuse('CONFLICT', 'That was sent twice at once. Try again.');

function checkLength(requestId: string): void {
  if (requestId.length <= LIMITS.requestIdLength) return;
  refuse('LIMIT_EXCEEDED', `A requestId can have ${LIMITS.requestIdLength} characters at most.`);
}

export function markOf(
  { seatId, epoch }: SeatClaim,
  requestId: string,
  name: string,
  input: unknown,
): RequestMark {
  checkLength(requestId);
  // As JSON, since PostgreSQL's text can't hold every character that a caller can send.
  return { request: `${seatId}/${epoch}${JSON.stringify(requestId)}`, inputHash: hashInput(name, input) };
}

export function checkSecretRequestId(requestId: string): void {
  checkLength(requestId);
  const least = LIMITS.secretRequestIdLength;
  if (requestId.length >= least) return;
  refuse(
    'BAD_USER_INPUT',
    `Here a requestId opens the seat again, so give at least ${least} random characters.`,
  );
}
