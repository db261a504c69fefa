import type { GameRules, GameTypes } from '../../engine/game.ts';
import type { Parts } from '../../engine/state.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { conditionsInForce, type Held } from '../conditions/evaluate.ts';
import type { ConditionInForce } from '../conditions/schema.ts';
import type { Character } from './schema.ts';

/** A character's applied and derived conditions, and the scene's. `otherId` is the other party to a roll. */
export function heldBy<T extends GameTypes>(
  game: GameRules<T>,
  table: Pick<Parts<T>, 'sceneConditions' | 'houseRules'>,
  character: Character<T['sheet']> | null,
  otherId: string | null = null,
): Held[] {
  if (!character) return table.sceneConditions;
  return [
    ...character.conditions.filter(({ observerId }) => observerId === null || observerId === otherId),
    ...game.derivedConditions(character, table.houseRules),
    ...table.sceneConditions,
  ];
}

/** Every seat's view of a character asks for the same list, and states share the characters that did not change. */
const lastInForce = new WeakMap<Character, { basis: unknown[]; inForce: ConditionInForce[] }>();

export function inForceOn(
  game: GameRules,
  table: Pick<Parts, 'customConditions' | 'sceneConditions' | 'houseRules'>,
  character: Character,
): ConditionInForce[] {
  const basis = [game, table.customConditions, table.sceneConditions, table.houseRules];
  const last = lastInForce.get(character);
  if (last?.basis.every((part, index) => part === basis[index])) return last.inForce;
  const inForce = conditionsInForce(catalogueAt(game, table), heldBy(game, table, character));
  lastInForce.set(character, { basis, inForce });
  return inForce;
}
