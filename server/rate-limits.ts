import { RateLimiterMemory } from 'rate-limiter-flexible';
import { refuse } from '../shared/basics/refusal.ts';
import { figure } from '../shared/basics/text.ts';
import { RATES } from './limits.ts';

type Rate = keyof typeof RATES;

/** Counts within one server, by the minute. */
export class RateLimits {
  readonly enabled: boolean;
  readonly #limiters = new Map<string, RateLimiterMemory>();

  constructor(enabled: boolean) {
    this.enabled = enabled;
    if (!enabled) return;
    for (const [rate, { perMinute }] of Object.entries(RATES)) {
      this.#limiters.set(rate, new RateLimiterMemory({ points: perMinute, duration: 60 }));
    }
  }

  /** Refuses if this takes `key` over the rate. With an amount of 0, refuses if it is over already. */
  async spend(rate: Rate, key: string, amount = 1): Promise<void> {
    await this.#limiters
      .get(rate)
      ?.consume(key, amount)
      .catch(({ msBeforeNext }: { msBeforeNext: number }) => {
        const { perMinute, what } = RATES[rate];
        const seconds = Math.ceil(msBeforeNext / 1000);
        refuse(
          'RATE_LIMITED',
          `The limit is ${figure(perMinute)} ${what} a minute. Try again in ${seconds} s.`,
        );
      });
  }

  /** Does work that no request is waiting on and charges its time, or refuses if the address has none left. */
  async workFor(address: string, work: () => void): Promise<void> {
    await this.spend('work', address, 0);
    const began = performance.now();
    work();
    this.charge('work', address, Math.round(performance.now() - began));
  }

  /** Counts what was already used. */
  charge(rate: Rate, key: string, amount: number): void {
    void this.#limiters.get(rate)?.penalty(key, amount);
  }
}
