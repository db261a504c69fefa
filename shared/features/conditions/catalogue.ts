import { refuse } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import type { GameRules } from '../../engine/game.ts';
import type { PlainParts } from '../../engine/state.ts';
import type { ConditionDefinition, ConditionParts } from './schema.ts';

const EVERY_OWN_ROLL = { on: 'OWN' as const, all: [], any: [], none: [] };

/** A whole definition from only the parts that it has. */
export const conditionFrom = (parts: ConditionParts): ConditionDefinition => ({
  note: '',
  implies: [],
  replaces: [],
  stacks: false,
  npcOnly: false,
  perObserver: false,
  ending: 'REMOVED',
  damageAtTurnStart: 0,
  damageAtTurnEnd: 0,
  save: null,
  ...parts,
  rules: (parts.rules ?? []).map((rule) => ({ ...EVERY_OWN_ROLL, amount: 1, ...rule })),
  grants: (parts.grants ?? []).map((grant) => ({ ...EVERY_OWN_ROLL, ...grant })),
});

export interface Definitions {
  find(name: string): ConditionDefinition | undefined;
}

export interface Catalogue extends Definitions {
  readonly all: readonly ConditionDefinition[];
  /** Like `find`, but refuses a name that it does not know. */
  get(name: string): ConditionDefinition;
}

type DefinitionList = readonly ConditionDefinition[];

function makeCatalogue(builtIn: DefinitionList, custom: DefinitionList): Catalogue {
  // A later key replaces an earlier, so a built-in name wins.
  const index = new Map(
    [...custom, ...builtIn].flatMap((each) => [each.name, foldName(each.name)].map((key) => [key, each])),
  );
  // An index spells "Partial Cover" as "Cover, Partial" or "Cover (Partial)".
  const find = (name: string) =>
    index.get(name) ??
    index.get(foldName(name)) ??
    index.get(foldName(name.split(/[,(]/).reverse().join('')));
  return {
    all: [...builtIn, ...custom],
    find,
    get: (name) => find(name) ?? refuse('BAD_USER_INPUT', `There is no condition called "${name}".`),
  };
}

/** By the table's own definitions, or by the game's where the table has none. */
const known = new WeakMap<DefinitionList, { builtIn: DefinitionList; catalogue: Catalogue }>();

export function catalogueOf(builtIn: DefinitionList, custom: DefinitionList = []): Catalogue {
  const key = custom.length > 0 ? custom : builtIn;
  const last = known.get(key);
  if (last?.builtIn === builtIn) return last.catalogue;
  const catalogue = makeCatalogue(builtIn, custom);
  known.set(key, { builtIn, catalogue });
  return catalogue;
}

export const catalogueAt = (game: GameRules, table: Pick<PlainParts, 'customConditions'>): Catalogue =>
  catalogueOf(game.conditions, table.customConditions);
