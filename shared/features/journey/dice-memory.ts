import type { RollDie } from '../../dice/die.ts';
import type { Draft } from '../../engine/draft.ts';
import { HOUR } from '../clock/time.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import type { HazardTest } from './schema.ts';

type Occasion = Pick<HazardTest, 'characterId' | 'hazard'>;

const MOST_ENTRIES = 200;

/** The dice that passing time has called for, so that undoing hours and living them again rerolls nothing. */
export class DiceMemory {
  readonly #draft: Draft;
  readonly #earlier: Map<string, string>;
  readonly #fresh = new Map<string, string>();

  constructor(draft: Draft) {
    this.#draft = draft;
    this.#earlier = new Map(draft.state.hazardDice.flatMap(({ faces }) => faces));
  }

  /** By the hour, so that nudging a test by a few minutes doesn't earn new dice. */
  #keyOf({ characterId, hazard }: Occasion): string {
    return `${Math.ceil(this.#draft.state.clock.minute / HOUR)} ${characterId} ${hazard}`;
  }

  recalls(test: Occasion): boolean {
    return this.#earlier.has(this.#keyOf(test));
  }

  remember(test: Occasion, faces: readonly number[]): void {
    this.#fresh.set(this.#keyOf(test), faces.join());
  }

  /** Gives the faces that this test had before, and then new ones if it now takes more. */
  dieFor(test: Occasion): RollDie {
    let faces: number[] | undefined;
    let used = 0;
    return (sides) => {
      faces ??= this.#earlier.get(this.#keyOf(test))?.split(',').filter(Boolean).map(Number) ?? [];
      const known = faces[used++];
      if (known !== undefined) return known;
      const face = this.#draft.surroundings.die(sides);
      faces.push(face);
      this.remember(test, faces);
      return face;
    };
  }

  /** Stores this command's new dice, and forgets the oldest past the limit. */
  save(): void {
    if (this.#fresh.size === 0) return;
    let room = JOURNEY_LIMITS.rememberedTests - this.#fresh.size;
    const kept = this.#draft.state.hazardDice
      .slice(1 - MOST_ENTRIES)
      .toReversed()
      .filter(({ faces }) => (room -= faces.length) >= 0);
    const added = { id: this.#draft.newId('dice'), faces: [...this.#fresh] };
    this.#draft.set('hazardDice', [...kept.toReversed(), added]);
  }
}
