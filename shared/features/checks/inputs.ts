// The one planner. A preview, a roll and every later amendment give it inputs, and it reads nothing else.
import type { GameRules, GameTypes } from '../../engine/game.ts';
import { definitionsIn } from '../conditions/excerpt.ts';
import type { Influence } from '../conditions/influence.ts';
import type { Plan } from '../rolls/check-schema.ts';
import type { RecordedInputs } from '../rolls/inputs-schema.ts';
import { makePlan, type Setup } from './plan.ts';

/** A roll holds the first three for other uses too, so `recorded` has only the rest. */
export interface Inputs<T extends GameTypes = GameTypes> {
  choice: T['check'];
  targetHidden: boolean;
  /** Typed modifiers and points spent. */
  modifiers: readonly Influence[];
  recorded: RecordedInputs<T>;
}

/** In the catalogue's order after the GMs' own, so that it can't matter when each was gained. */
function inOrder({ conditions }: GameRules, names: readonly string[]) {
  const placed = names.map((name) => ({ name, place: conditions.findIndex((each) => each.name === name) }));
  return placed.sort((a, b) => a.place - b.place || Number(a.name > b.name) - Number(a.name < b.name));
}

function setUp<T extends GameTypes>(
  game: GameRules<T>,
  { choice, modifiers, recorded }: Inputs<T>,
  own: readonly string[],
  target: readonly string[],
): Setup<T['basis']> {
  return game.plan({
    choice,
    readings: recorded.readings,
    chooser: recorded.chooser,
    rollerConditions: inOrder(game, own),
    targetConditions: inOrder(game, target),
    definitions: definitionsIn(game, recorded.definitions),
    modifiers,
  });
}

const isAlike = (one: Influence, other: Influence): boolean =>
  one.kind === other.kind &&
  one.amount === other.amount &&
  one.origin.kind === other.origin.kind &&
  one.origin.id === other.origin.id &&
  one.origin.side === other.origin.side;

/**
 * The `whole` setup, with each influence concealed that is the target's or that the `open` one lacks. The rest are
 * worded and ordered as in the open one, so that they say nothing of the others.
 */
function concealing<Basis>(whole: Setup<Basis>, open: Setup<Basis>): Setup<Basis> {
  const rest = [...whole.influences];
  const shown = open.influences.filter((each) => {
    const place = each.origin.side === 'TARGET' ? -1 : rest.findIndex((other) => isAlike(each, other));
    return place >= 0 && rest.splice(place, 1).length > 0;
  });
  const influences = [...shown, ...rest.map((each) => ({ ...each, concealed: true }))];
  return { ...whole, title: open.title, tags: open.tags, influences };
}

export function planFrom<T extends GameTypes>(game: GameRules<T>, inputs: Inputs<T>): Plan<T> {
  const { conditions, concealedConditions, targetConditions, waive } = inputs.recorded;
  const whole = setUp(game, inputs, [...conditions, ...concealedConditions], targetConditions);
  const setup = inputs.targetHidden ? concealing(whole, setUp(game, inputs, conditions, [])) : whole;
  return makePlan(game, { ...setup, influences: [...setup.influences, ...inputs.modifiers] }, waive);
}
