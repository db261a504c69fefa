// The part of a table's catalogue that one roll depends on, small enough to be recorded with it.
import { foldName } from '../../basics/text.ts';
import type { GameRules } from '../../engine/game.ts';
import { catalogueOf, conditionFrom, type Catalogue, type Definitions } from './catalogue.ts';
import type { ConditionDefinition, DefinitionExcerpt } from './schema.ts';

const withoutEmptyLists = <Value extends object>(value: Value): Value =>
  Object.fromEntries(
    Object.entries(value).filter(([, field]) => !Array.isArray(field) || field.length > 0),
  ) as Value;

/** What a definition does to rolls. `conditionFrom` fills the rest in again. */
const partsOnRolls = ({
  name,
  rules,
  grants,
  implies,
  replaces,
  stacks,
}: ConditionDefinition): DefinitionExcerpt =>
  withoutEmptyLists({
    name,
    rules: rules.map(withoutEmptyLists),
    grants: grants.map(withoutEmptyLists),
    implies,
    replaces,
    ...(stacks && { stacks }),
  });

/** The GMs' own definitions among those with these names, and among all that those imply or grant. */
export function excerptFor(
  game: GameRules,
  catalogue: Definitions,
  names: readonly string[],
): DefinitionExcerpt[] {
  const builtIn = catalogueOf(game.conditions);
  const wanted = new Set(names);
  const found = new Set<ConditionDefinition>();
  // The set grows as it is read. A built-in condition leads only to other built-in ones.
  for (const name of wanted) {
    const definition = builtIn.find(name) ? undefined : catalogue.find(name);
    if (!definition) continue;
    found.add(definition);
    for (const implied of definition.implies) wanted.add(implied);
    for (const { condition } of definition.grants) wanted.add(condition);
  }
  return [...found].map(partsOnRolls);
}

/** The game's own conditions with an excerpt's. `otherwise` is asked for any other name. */
export function definitionsIn(
  game: GameRules,
  excerpt: readonly DefinitionExcerpt[],
  otherwise?: Catalogue,
): Definitions {
  const rest = otherwise ?? catalogueOf(game.conditions);
  if (excerpt.length === 0) return rest;
  const own = new Map(excerpt.map((parts) => [foldName(parts.name), conditionFrom(parts)]));
  return { find: (name) => own.get(foldName(name)) ?? rest.find(name) };
}
