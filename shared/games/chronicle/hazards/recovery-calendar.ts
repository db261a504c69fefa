import { ACTIVITIES, type Activity } from '../../../features/journey/circumstances.ts';
import type { Body } from './harm.ts';
import { harderOf, HURTS, RECOVERY_TABLE, type Hurt } from './recovery.ts';

/**
 * Every moment at which a recovery test may fall due, however the dice fall. Time counts from the present.
 * A hurt is tested at one minute of each day or week for as long as it lasts. That minute is its phase.
 */
export class RecoveryCalendar {
  #now = 0;
  readonly #body: Body;
  /** In order, since each is one interval after the moment at which it was added. */
  readonly #due: Record<Hurt, number[]> = { injuries: [], wounds: [] };
  readonly #lastDone = new Map<Activity, number>();

  constructor(body: Body) {
    this.#body = body;
    for (const hurt of HURTS) if (body[hurt] > 0) this.#due[hurt].push(this.#firstTest(hurt));
  }

  #firstTest(hurt: Hurt): number {
    return RECOVERY_TABLE[hurt].interval - this.#body.harm.tallies[hurt].minutes;
  }

  /** Null if the body did not begin with this hurt. */
  firstPhase(hurt: Hurt): number | null {
    return this.#body[hurt] > 0 ? this.#firstTest(hurt) % RECOVERY_TABLE[hurt].interval : null;
  }

  presentPhase(hurt: Hurt): number {
    return this.#now % RECOVERY_TABLE[hurt].interval;
  }

  get minutesUntilDue(): number {
    return Math.min(this.#due.injuries[0] ?? Infinity, this.#due.wounds[0] ?? Infinity) - this.#now;
  }

  /** Moves on by no more than `minutesUntilDue`, and gives the hurts that may now be tested. */
  pass(minutes: number, activity: Activity): Hurt[] {
    this.#now += minutes;
    this.#lastDone.set(activity, this.#now);
    const tested = HURTS.filter((hurt) => this.#due[hurt][0] === this.#now);
    for (const hurt of tested) this.#due[hurt].shift();
    return tested;
  }

  /** Notes a test one interval from now. */
  expect(hurt: Hurt): void {
    this.#due[hurt].push(this.#now + RECOVERY_TABLE[hurt].interval);
  }

  /** The difficulty of a test now, by the most demanding activity in its interval. */
  difficulty(hurt: Hurt): number {
    const { interval, difficulty } = RECOVERY_TABLE[hurt];
    const began = this.#now - interval;
    const earlier = began < 0 ? this.#body.harm.tallies[hurt].activity : 'RESTING';
    const since = ACTIVITIES.filter((activity) => (this.#lastDone.get(activity) ?? began) > began);
    return difficulty[since.reduce(harderOf, earlier)];
  }
}
