import type { Definitions } from './catalogue.ts';
import { originOf, type Influence } from './influence.ts';
import type { ConditionDefinition, ConditionGrant, ConditionInForce, ConditionRule } from './schema.ts';

/** A condition that someone has, before implications. */
export interface Held {
  name: string;
  source?: string | null;
  impliedBy?: string | null;
}

type Side = ConditionRule['on'];

interface Counted extends ConditionInForce {
  definition: ConditionDefinition;
}

function count(catalogue: Definitions, held: readonly Held[]): Counted[] {
  const counted: Counted[] = [];
  const seen = new Set<ConditionDefinition>();
  const replaced: string[] = [];

  function add({ name, source = null, impliedBy = null }: Held, mayStack: boolean): void {
    const definition = catalogue.find(name);
    if (!definition || (seen.has(definition) && !(mayStack && definition.stacks))) return;
    seen.add(definition);
    counted.push({ name: definition.name, source, impliedBy, definition });
    replaced.push(...definition.replaces);
  }

  for (const each of held) add(each, true);
  // The list grows as it is read. That is breadth first, so a condition both held and implied keeps its own source.
  for (const { name: impliedBy, definition } of counted)
    for (const name of definition.implies) add({ name, impliedBy }, false);
  if (replaced.length === 0) return counted;
  const gone = new Set(replaced);
  return counted.filter(({ name }) => !gone.has(name));
}

/** What counts for someone: implications followed, repeats counted once, replaced conditions left out. */
export const conditionsInForce = (catalogue: Definitions, held: readonly Held[]): ConditionInForce[] =>
  count(catalogue, held).map(({ name, source, impliedBy }) => ({ name, source, impliedBy }));

export interface RollConditions {
  own: readonly Held[];
  target: readonly Held[];
  tags: readonly string[];
}

/** Every effect that the roller's and the target's conditions have on a roll with these tags. */
export function conditionInfluences(
  catalogue: Definitions,
  { own, target, tags }: RollConditions,
): Influence[] {
  const has = (tag: string) => tags.includes(tag);
  const applies = (part: ConditionRule | ConditionGrant, side: Side) =>
    part.on === side &&
    part.all.every(has) &&
    (part.any.length === 0 || part.any.some(has)) &&
    !part.none.some(has);

  const granted: Held[] = [];
  function addGrants(bearer: Counted[], side: Side): void {
    for (const { definition, name } of bearer)
      for (const grant of definition.grants)
        if (applies(grant, side)) granted.push({ name: grant.condition, impliedBy: name });
  }

  const influences: Influence[] = [];
  function addEffects(bearer: Counted[], side: Side): void {
    for (const { definition, name, impliedBy } of bearer)
      for (const rule of definition.rules) {
        if (!applies(rule, side)) continue;
        const origin = originOf('CONDITION', name, side === 'OWN' ? 'ROLLER' : 'TARGET');
        if (impliedBy) origin.cause = impliedBy;
        influences.push({
          source: `${side === 'OWN' ? '' : 'Target: '}${name}${impliedBy ? ` (from ${impliedBy})` : ''}`,
          origin,
          kind: rule.kind,
          amount: rule.amount,
        });
      }
  }

  const [roller, other] = [count(catalogue, own), count(catalogue, target)];
  addGrants(roller, 'OWN');
  addGrants(other, 'AGAINST');
  addEffects(roller, 'OWN');
  addEffects(granted.length > 0 ? count(catalogue, [...target, ...granted]) : other, 'AGAINST');
  return influences;
}
