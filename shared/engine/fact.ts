// A fact is one thing that happened. Its type is declared once, with its schema, its secrecy and its words.
import { z } from 'zod';
import type { Draft } from './draft.ts';
import type { Game, GameTypes } from './game.ts';
import type { Retelling } from './retelling.ts';

/**
 * Who may know a fact, or one of its parameters. A fact about something hidden is for GMs alone whatever it declares.
 * - OPEN: everyone.
 * - DETAIL: everyone, unless one of its subjects keeps its details to itself, as an NPC may its numbers.
 * - GM_ONLY: the GMs.
 */
export type Openness = 'OPEN' | 'DETAIL' | 'GM_ONLY';

/** How secret a fact's subjects were when it happened. Showing one later does not publish its past. */
const VEILS = ['GUARDED', 'HIDDEN'] as const;
export type Veil = (typeof VEILS)[number];

export const mostSecret = (veils: readonly (Veil | undefined)[]): Veil | undefined =>
  VEILS.findLast((veil) => veils.includes(veil));

export interface Fact {
  type: string;
  veil?: Veil;
  [parameter: string]: unknown;
}

/** A fact as one viewer knows it. A parameter that they may not know is null. */
export interface FactView {
  type: string;
  /** Its words, a line each. */
  lines: string[];
  [parameter: string]: unknown;
}

/** A record that a fact is about, as it was called at the time. */
export interface Mention {
  id: string;
  name: string;
}

export interface Parameter<In = never, Seen = unknown> {
  schema: z.ZodType;
  openness: Openness;
  store(given: In): unknown;
  veilOf?(given: In): Veil | undefined;
  /** The part of the state whose records it names, and their ids. */
  mentions?: { collection: string; idsOf(seen: NonNullable<Seen>): string[] };
  /** Whether it holds other facts, each with its own secrecy. */
  quotes?: true;
  /** Whether it is left out unless a reader asks for the entry in full. */
  onRequest?: true;
}

export type FactParams = Record<string, Parameter>;
export type Given<Params extends FactParams> = {
  [Key in keyof Params]: Params[Key] extends Parameter<infer In> ? In : never;
};
export type Seen<Params extends FactParams> = {
  [Key in keyof Params]: Params[Key] extends Parameter<never, infer Value> ? Value : never;
};

/** What words may draw on besides the fact. */
export interface Telling {
  /** The name of the seat that acted. */
  actor: string;
  game: Game;
}

interface Declaration<Params extends FactParams> extends Retelling<Seen<Params>> {
  secrecy: Openness;
  params: Params;
  /** One line or several. Rewording changes no stored data, and no code may read the result. */
  words(seen: Seen<Params>, telling: Telling): string | string[];
}

export interface FactType<Params extends FactParams = FactParams> extends Declaration<Params> {
  name: string;
  make(given: Given<Params>): Fact;
  /** Whether a viewer's fact is of this type. */
  is(fact: FactView): fact is FactView & Seen<Params>;
  /** The stored facts of this type among these, with every parameter. For the rules, which may know them all. */
  among(facts: readonly Fact[]): Seen<Params>[];
}

/** A module of facts, as `import * as facts` gives it. */
export type FactTypes = Readonly<Record<string, FactType>>;

export function fact<Params extends FactParams>(
  name: string,
  declared: Declaration<Params>,
): FactType<Params> {
  const params = Object.entries(declared.params);
  return {
    ...declared,
    name,
    make(given) {
      const made: Fact = { type: name };
      for (const [key, parameter] of params) {
        made[key] = parameter.store(given[key] as never);
        const veil = mostSecret([made.veil, parameter.veilOf?.(given[key] as never)]);
        if (veil) made.veil = veil;
      }
      return made;
    },
    is: (each): each is FactView & Seen<Params> => each.type === name,
    among: (facts) => facts.filter(({ type }) => type === name) as Seen<Params>[],
  };
}

/** The schema of any stored fact of these types. */
export function factSchema(types: readonly FactType[]): z.ZodType<Fact> {
  const shapes = types.map(({ name, params }) => {
    const fields = Object.entries(params).map(([key, { schema, quotes }]) => [
      key,
      quotes ? z.array(z.lazy(() => any)) : schema,
    ]);
    return z.object({ ...Object.fromEntries(fields), type: z.literal(name), veil: z.enum(VEILS).optional() });
  });
  const any: z.ZodType = z.discriminatedUnion('type', shapes as [z.ZodObject]);
  return any as z.ZodType<Fact>;
}

export interface Reaction {
  to: FactType;
  run(draft: Draft, given: unknown): void;
}

/** What a feature or a game does whenever a fact of a floor below it is recorded. */
export const reaction = <Params extends FactParams, T extends GameTypes = GameTypes>(
  to: FactType<Params>,
  run: (draft: Draft<T>, given: Given<Params>) => void,
): Reaction => ({ to, run }) as Reaction;
