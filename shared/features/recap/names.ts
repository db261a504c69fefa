// Keeping track of who is who in a story, when a character is renamed along the way.
import type { FactType, FactView, Mention } from '../../engine/fact.ts';

interface Told {
  fact: FactView;
  type: FactType;
  entry: { seq: number };
}

/** A line from before typed facts has ids with no names. */
const isMention = (value: unknown): value is Mention => typeof value === 'object' && value !== null;

export const charactersIn = ({ fact, type }: Told): Mention[] =>
  Object.entries(type.params)
    .flatMap(([key, { mentions }]) => (mentions?.collection === 'characters' ? fact[key] : []))
    .filter(isMention);

/** What the story last called each character. */
export class Names {
  readonly #latest = new Map<string, { name: string; seq: number }>();

  /** A line for each character whom these facts call otherwise than the story has so far. */
  changedIn(passage: readonly Told[]): string[] {
    const lines: string[] = [];
    for (const told of passage) {
      const { seq } = told.entry;
      for (const { id, name } of charactersIn(told)) {
        const known = this.#latest.get(id);
        // Totals are told after events that came later.
        if (known && known.seq > seq) continue;
        if (known && known.name !== name) lines.push(`${known.name} is now called ${name}`);
        this.#latest.set(id, { name, seq });
      }
    }
    return lines;
  }
}
