import { defaultFieldResolver, execute, getOperationAST, GraphQLError, subscribe } from 'graphql';
import type { ExecutionResult, GraphQLSchema } from 'graphql';
import type { Logger } from 'pino';
import { refuse } from '../../shared/basics/refusal.ts';
import { figure } from '../../shared/basics/text.ts';
import { LIMITS } from '../limits.ts';
import type { Context } from './context.ts';
import { Convoy } from './execution-convoy.ts';
import { documentChecker, type Checked } from './execution-documents.ts';
import { publicError, replyTooLarge } from './execution-errors.ts';
import { isLargerThan } from './execution-size.ts';
import { blameVariable } from './execution-variables.ts';

export interface Operation {
  query?: string | undefined;
  variables?: Record<string, unknown> | null | undefined;
  operationName?: string | null | undefined;
}

type Transport = 'GET' | 'POST' | 'SOCKET';
type Result = ExecutionResult | AsyncIterableIterator<ExecutionResult>;

export const RESTARTING = 'The server is restarting. Try again shortly.';

/** Anything quicker is already bounded by the rate of requests. */
const UNCHARGED_MS = 2;

const STATUSES: Record<string, number> = {
  UNAUTHENTICATED: 401,
  RATE_LIMITED: 429,
  INTERNAL_SERVER_ERROR: 500,
  UNAVAILABLE: 503,
};
const statusOf = (code: unknown): number => STATUSES[String(code)] ?? 400;

const bounded = new WeakSet<GraphQLSchema>();

/** A query's top-level fields run one after another in one turn, so the time since it began is time spent on it. */
function boundWork(schema: GraphQLSchema): void {
  if (bounded.has(schema)) return;
  bounded.add(schema);
  for (const field of Object.values(schema.getQueryType()?.getFields() ?? {})) {
    const { resolve = defaultFieldResolver } = field;
    field.resolve = (parent, args, context: Context, info) => {
      if (performance.now() - context.startedAt > LIMITS.requestWorkMs) {
        const limit = figure(LIMITS.requestWorkMs);
        refuse(
          'LIMIT_EXCEEDED',
          `A request can compute for ${limit} ms at most. Ask for this field on its own.`,
        );
      }
      return resolve(parent, args, context, info);
    };
  }
}

/** Runs operations for HTTP and the socket alike, so that both have the same limits and the same errors. */
export class Executor {
  /** Told of each operation that ends, for the metrics. */
  observe: ((transport: Transport, code: string, ms: number) => void) | undefined;
  readonly #schema: GraphQLSchema;
  readonly #log: Logger;
  readonly #check: (query: string) => Checked;
  readonly #convoy = new Convoy();
  #running = 0;
  #whenIdle: (() => void) | undefined;

  constructor(schema: GraphQLSchema, log: Logger) {
    boundWork(schema);
    this.#schema = schema;
    this.#log = log;
    this.#check = documentChecker(schema);
  }

  get stopping(): boolean {
    return this.#whenIdle !== undefined;
  }

  /** Never rejects: whatever goes wrong is in the result's `errors`. */
  async run(operation: Operation, context: Context, transport: Transport): Promise<Result> {
    const { rates } = context.services;
    const { address } = context.caller;
    let result: Result;
    this.#running++;
    try {
      if (this.stopping) refuse('UNAVAILABLE', RESTARTING);
      if (rates.enabled)
        await Promise.all([rates.spend('request', address), rates.spend('work', address, 0)]);
      await this.#convoy.join(this.#running);
      context.startedAt = performance.now();
      const started = this.#start(operation, context, transport);
      const spent = performance.now() - context.startedAt;
      if (spent > UNCHARGED_MS) rates.charge('work', address, Math.round(spent));
      result = await started;
      if ('errors' in result && result.errors && !('data' in result))
        result = { errors: blameVariable(result.errors, this.#schema, operation.variables ?? {}) };
    } catch (error) {
      result = { errors: [error as GraphQLError] };
    }
    this.#ended();
    if (Symbol.asyncIterator in result) return this.#maskStream(result);

    const masked = this.#mask(result, transport);
    const [code, ms] = [
      String(masked.errors?.[0]?.extensions.code ?? 'OK'),
      performance.now() - context.startedAt,
    ];
    this.observe?.(transport, code, ms);
    this.#log.debug({ transport, address, code, ms }, 'Operation');
    return masked;
  }

  /** Runs other work that a stopping server should let finish. */
  waitFor<T>(work: () => Promise<T>): Promise<T> {
    this.#running++;
    return work().finally(this.#ended);
  }

  /** Refuses new operations, and resolves when those under way have ended. */
  drain(): Promise<void> {
    return new Promise((resolve) => {
      this.#whenIdle = resolve;
      if (this.#running === 0) resolve();
    });
  }

  readonly #ended = (): void => {
    if (--this.#running === 0) this.#whenIdle?.();
  };

  #start({ query = '', variables, operationName }: Operation, context: Context, transport: Transport) {
    if (typeof (operationName ?? '') !== 'string') {
      throw new GraphQLError('`operationName` must be a string.', { extensions: { http: { status: 400 } } });
    }
    const checked = this.#check(query);
    if ('errors' in checked) return checked;
    const { document } = checked;
    const args = {
      schema: this.#schema,
      document,
      variableValues: variables,
      operationName,
      contextValue: context,
    };
    const type = getOperationAST(document, operationName)?.operation;

    if (type === 'mutation' && transport === 'GET') {
      const http = { status: 405, headers: { allow: 'POST' } };
      throw new GraphQLError('Send a mutation by POST.', { extensions: { http } });
    }
    if (type !== 'subscription') return execute(args);
    if (transport === 'SOCKET')
      refuse('BAD_USER_INPUT', 'A socket needs no subscription: listen for `entries`.');
    return subscribe(args);
  }

  #mask(result: ExecutionResult, transport?: Transport): ExecutionResult {
    if (isLargerThan(result.data, LIMITS.replyCharacters)) return { data: null, errors: [replyTooLarge()] };
    if (!result.errors) return result;
    const errors = result.errors.map((error) => publicError(error, this.#log));
    if (transport && transport !== 'SOCKET' && !('data' in result)) {
      // With `spec`, Yoga answers 200 to callers that asked for plain JSON, as GraphQL over HTTP says to.
      for (const { extensions } of errors)
        extensions.http ??= { status: statusOf(extensions.code), spec: true };
    }
    return { ...result, errors };
  }

  /** Not a generator, which could not be ended while it waits for the next entry. */
  #maskStream(stream: AsyncIterableIterator<ExecutionResult>): AsyncIterableIterator<ExecutionResult> {
    return {
      next: () =>
        stream.next().then(
          (step) => (step.done ? step : { value: this.#mask(step.value) }),
          (error: GraphQLError) => ({ value: this.#mask({ errors: [error] }) }),
        ),
      return: async () => (await stream.return?.()) ?? { done: true, value: undefined },
      [Symbol.asyncIterator]() {
        return this;
      },
    };
  }
}
