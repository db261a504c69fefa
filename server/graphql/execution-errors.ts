import { GraphQLError } from 'graphql';
import type { Logger } from 'pino';
import { Refusal } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import { LIMITS } from '../limits.ts';

const MAX_MESSAGE_LENGTH = 1000;

/** GraphQL's own messages quote the bad value, however long, between what it is and what is wrong with it. */
const shorten = (message: string): string =>
  message.length <= MAX_MESSAGE_LENGTH
    ? message
    : `${message.slice(0, MAX_MESSAGE_LENGTH / 2)} … ${message.slice(-MAX_MESSAGE_LENGTH / 2)}`;

/** The error as a caller may see it: a refusal or GraphQL's own complaint with a code, and nothing of any other. */
export function publicError(error: unknown, log: Logger): GraphQLError {
  const { nodes, source, positions, path } =
    error instanceof GraphQLError ? error : ({} as Partial<GraphQLError>);
  const place = { nodes, source, positions, path };
  let cause = error;
  while (cause instanceof GraphQLError && cause.originalError) cause = cause.originalError;

  if (cause instanceof Refusal) {
    const { message, code, reason, blame } = cause;
    return new GraphQLError(shorten(message), { ...place, extensions: { code, reason, ...blame } });
  }
  // Without a path it arose before any resolver ran, so it can only be about the request.
  if (error instanceof GraphQLError && (!path || cause instanceof GraphQLError)) {
    const { code = 'BAD_USER_INPUT' } = error.extensions;
    const extensions = { code, reason: code, ...error.extensions };
    return new GraphQLError(shorten(error.message), { ...place, extensions });
  }
  log.error({ err: cause, path }, 'Unexpected error');
  return new GraphQLError("Something went wrong on the server. Its host's log has the cause.", {
    ...place,
    extensions: { code: 'INTERNAL_SERVER_ERROR', reason: 'INTERNAL_SERVER_ERROR' },
  });
}

export const overLimit = (message: string): GraphQLError =>
  new GraphQLError(message, { extensions: { code: 'LIMIT_EXCEEDED', reason: 'LIMIT_EXCEEDED' } });

export const requestTooLarge = (): GraphQLError =>
  overLimit(`A request can be ${figure(LIMITS.requestBytes)} bytes at most.`);

export const replyTooLarge = (): GraphQLError =>
  overLimit(
    `A reply can be about ${figure(LIMITS.replyCharacters)} characters at most. Ask for fewer fields; a mutation in this request was still carried out.`,
  );
