import type { Character } from '../../features/characters/schema.ts';
import type { Table } from '../../features/checks/table.ts';
import type { Catalogue } from '../../features/conditions/catalogue.ts';
import { conditionInfluences, conditionsInForce, type Held } from '../../features/conditions/evaluate.ts';
import { FORBID } from '../../features/conditions/influence.ts';
import type { Cause } from '../../features/requests/cause.ts';
import type { RollRequest } from '../../features/requests/schema.ts';
import { weatherOn } from '../../features/weather/reach.ts';
import type { Ghostburn } from './schema.ts';
import { termOf, type Action } from './vocabulary.ts';

const CRAWL_COST = 2;

/** The actions that are only for getting out of a condition. */
export const WAY_OUT_OF: Partial<Record<Action, string>> = {
  STAND_UP: 'Prone',
  BREAK_FREE: 'Restrained',
  PUT_OUT_FIRE: 'Burning',
  REGAIN_CONTROL: 'Break',
};

const TRIES: Partial<Record<Action, (cause: Cause) => boolean>> = {
  BREAK_FREE: ({ type }) => type === 'ESCAPE',
  REGAIN_CONTROL: (cause) => cause.type === 'SAVE' && cause.condition === 'Break',
};

/** Whether they already have the roll that this action would pay for, and have yet to make it. */
export const isTrying = (
  action: Action,
  requests: readonly Pick<RollRequest, 'cause' | 'characterIds'>[],
  characterId: string,
): boolean =>
  requests.some(
    ({ cause, characterIds }) => cause && TRIES[action]?.(cause) && characterIds.includes(characterId),
  );

/** The action points for something that takes no roll, and any conditions that rule it out. */
export function priceOf(
  action: Action,
  catalogue: Catalogue,
  { environment, houseRules }: Pick<Table<Ghostburn>, 'environment' | 'houseRules'>,
  actor: Pick<Character, 'indoors' | 'lit'> & { held: readonly Held[] },
): { cost: number; forbiddenBy: string[] } {
  const weather = houseRules.quickEnvironment ? [] : weatherOn(environment, actor);
  const own = [...actor.held, ...weather.map((code) => ({ name: termOf(code) }))];
  const influences = conditionInfluences(catalogue, {
    own,
    target: [],
    tags: action === 'MOVE' || action === 'STAND_UP' ? ['Move'] : [],
  });
  const forbiddenBy = influences.filter(({ kind }) => kind === FORBID).map(({ source }) => source);
  if (!houseRules.countActions) return { cost: 0, forbiddenBy };
  if (action !== 'MOVE') return { cost: 1, forbiddenBy };
  const cost = influences.reduce((sum, { kind, amount }) => sum + (kind === 'ACTION_COST' ? amount : 0), 1);
  const prone = conditionsInForce(catalogue, own).some(({ name }) => name === 'Prone');
  return { cost: Math.max(cost, prone ? CRAWL_COST : 0), forbiddenBy };
}
