// What the clock asks of a game whose characters can be harmed by weather and toil.
import type { RollDie } from '../../dice/die.ts';
import type { Draft } from '../../engine/draft.ts';
import type { GameTypes } from '../../engine/game.ts';
import type { SessionState } from '../../engine/state.ts';
import type { Character } from '../characters/schema.ts';
import type { Verdict } from '../rolls/check-schema.ts';
import type { Circumstances } from './circumstances.ts';
import type { Effort } from './effort.ts';
import type { Danger, Mending } from './outcome-schema.ts';
import type { HazardTest } from './schema.ts';

/** A span of a journey as one character lives it. */
export interface Span {
  minutes: number;
  circumstances: Circumstances;
  /** Whether they are past a travel limit in it. */
  straining: boolean;
  /** The count of today's hours past a limit, if it ends with their test for one; else 0. */
  forcedHour: number;
  /** Whether it ends with their test for an hour of running or galloping. */
  sprinted: boolean;
}

/** The clock asks only about characters who are alive and in play. */
export interface Hazards<T extends GameTypes = GameTypes> {
  /** How long until time next does something to this character. May be Infinity. */
  minutesUntilDue(
    state: SessionState<T>,
    character: Character<T['sheet']>,
    circumstances: Circumstances,
  ): number;
  /** Lives through a span that ends now, and is no longer than `minutesUntilDue`. Gives the tests it calls for. */
  pass(draft: Draft<T>, character: Character<T['sheet']>, span: Span): Passage<T['check']>;
  /** Applies a test's verdict. True if that is worth stopping the clock for. */
  suffer(draft: Draft<T>, test: HazardTest<T['check']>, verdict: Verdict, die: RollDie): boolean;
  /** Such as `enduring the cold`. `patientName` is given when a healer rolls. */
  labelOf(test: Pick<HazardTest, 'hazard' | 'hour'>, patientName: string | null): string;
  /** Differs whenever passing time has changed anything on the sheet that bears on a roll. */
  fitness(character: Character<T['sheet']>): string;
  /** Whether time has anything to heal. It passes over NPCs who are unharmed and not travelling. */
  isHarmed(character: Character<T['sheet']>): boolean;
  /** Whether they are too worn out to go past a travel limit. */
  mustStop(character: Character<T['sheet']>): boolean;

  /** The chance of each harm on arrival, after these spans. */
  risk(
    state: SessionState<T>,
    character: Character<T['sheet']>,
    spans: readonly Span[],
    effort: Effort,
  ): Danger[];
  /** What heals and when, if these circumstances last. */
  mending(state: SessionState<T>, character: Character<T['sheet']>, circumstances: Circumstances): Mending[];
  /** What `risk` takes for granted, in words. */
  assumptions: readonly string[];
}

export interface Passage<Check = unknown> {
  tests: HazardTest<Check>[];
  /** Something came to an end that is worth stopping the clock for. */
  notable: boolean;
}
