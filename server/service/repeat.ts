import type { Logger } from 'pino';
import { Refusal } from '../../shared/basics/refusal.ts';

/** Runs `task` again and again, `pauseMs` apart. Returns a function that stops it and waits for a run under way. */
export function repeat(pauseMs: number, log: Logger, task: () => Promise<unknown>): () => Promise<void> {
  let running: Promise<void> | undefined;
  const timer = setInterval(() => {
    running ??= task()
      .catch((error: unknown) => logFailure(log, error))
      .then(() => (running = undefined));
  }, pauseMs);
  return async () => {
    clearInterval(timer);
    await running;
  };
}

/** For work that nobody waits on and that will be tried again. The store has logged the cause of a refusal. */
export function logFailure(log: Logger, error: unknown): void {
  if (!(error instanceof Refusal)) log.error({ err: error }, 'Background work failed');
}
