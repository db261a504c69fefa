import type { Die } from '../../dice/die.ts';
import type { Draft } from '../../engine/draft.ts';
import type { Character } from '../characters/schema.ts';
import type { Outcome, Verdict } from '../rolls/check-schema.ts';
import { succeeded } from '../rolls/success.ts';
import { testsMade } from './account-facts.ts';
import type { Score, TestSetup } from './account-schema.ts';
import { addScores } from './sum-up.ts';

/** The tests that one roller makes for one character, who may be themselves. */
interface Series {
  character: Character;
  healer: Character | null;
  scores: Score[];
  setups: TestSetup[];
  outcomes: Outcome[];
  rows: number[][];
}

export interface MadeTest {
  patient: Character;
  roller: Character;
  hazard: string;
  verdict: Verdict;
  /** Null for a player's roll, which has an entry of its own. */
  rolled: { setup: TestSetup; dice: readonly Die[] } | null;
}

function placeIn<Item>(list: Item[], item: Item, isIt: (each: Item) => boolean): number {
  const place = list.findIndex(isIt);
  return place < 0 ? list.push(item) - 1 : place;
}

/** One command's tests, which become one fact for each character and roller. `advance-tests.ts` reads them back. */
export class TestRecord {
  readonly #draft: Draft;
  readonly #series = new Map<string, Series>();

  constructor(draft: Draft) {
    this.#draft = draft;
  }

  add({ patient, roller, hazard, verdict, rolled }: MadeTest): void {
    const { scores, setups, outcomes, rows } = this.#seriesOf(patient, roller);
    const passed = Number(succeeded(verdict));
    scores.push({ hazard, passed, failed: 1 - passed });
    if (!rolled) return;
    rows.push([
      this.#draft.state.clock.minute,
      placeIn(setups, rolled.setup, (each) => each === rolled.setup),
      placeIn(outcomes, verdict.outcome, ({ code }) => code === verdict.outcome.code),
      verdict.total ?? 0,
      ...rolled.dice.map(({ face, kept }) => (kept ? face : -face)),
    ]);
  }

  save(): void {
    for (const { character, healer, scores, ...tests } of this.#series.values())
      this.#draft.record(testsMade, { character, healer, scores: addScores(scores), tests });
  }

  #seriesOf(character: Character, roller: Character): Series {
    const key = `${character.id} ${roller.id}`;
    const healer = roller.id === character.id ? null : roller;
    const series = this.#series.get(key) ?? {
      character,
      healer,
      scores: [],
      setups: [],
      outcomes: [],
      rows: [],
    };
    this.#series.set(key, series);
    return series;
  }
}
