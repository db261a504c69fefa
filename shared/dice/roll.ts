import { refuse } from '../basics/refusal.ts';
import type { Die, RollDie } from './die.ts';
import {
  evaluate,
  faceValue,
  isRerolled,
  keepsHighest,
  keptCount,
  matches,
  operate,
  scoreOf,
  type DiceExpression,
  type DiceTerm,
} from './expression.ts';
import { mostThrows } from './limits.ts';

export interface RolledDice {
  /** One for each call of `die`, in that order. A die's rerolls and explosions come before the next die. */
  dice: Die[];
  total: number;
}

/** What is kept, dropped or judged as one: a die, with the throws that compounded into it. */
interface Result {
  first: Die;
  throws: Die[];
  value: number;
}

function throwDice(term: DiceTerm, rollDie: RollDie, dice: Die[]): Result[] {
  const { sides, reroll, explode } = term;
  const limit = mostThrows(term);
  const stopAt = dice.length + limit;

  function throwOne(): Die {
    if (dice.length === stopAt) refuse('LIMIT_EXCEEDED', `These dice can be thrown ${limit} times at most.`);
    const face = rollDie(sides, term.fate);
    const die = { sides, face, value: faceValue(term, face), kept: true };
    dice.push(die);
    return die;
  }

  function throwUntilItStands(): Die {
    let die = throwOne();
    while (isRerolled(term, die.value)) {
      die.kept = false;
      die = throwOne();
      if (reroll?.once) break;
    }
    return die;
  }

  const results: Result[] = [];
  for (let thrown = 0; thrown < term.count; thrown++) {
    let die = throwUntilItStands();
    const result = { first: die, throws: [die], value: die.value };
    results.push(result);
    while (explode && matches(explode.on, faceValue(term, die.face))) {
      die = throwUntilItStands();
      if (explode.style === '!p') die.value--;
      if (explode.style === '!!') {
        result.throws.push(die);
        result.value += die.value;
      } else results.push({ first: die, throws: [die], value: die.value });
    }
  }
  return results;
}

function rollTerm(term: DiceTerm, rollDie: RollDie, dice: Die[]): number {
  const results = throwDice(term, rollDie, dice);
  if (term.select) {
    const direction = keepsHighest(term.select) ? -1 : 1;
    results.sort((a, b) => direction * (a.value - b.value));
    const dropped = results.splice(keptCount(term.select, results.length));
    for (const { throws } of dropped) for (const die of throws) die.kept = false;
  }
  let total = 0;
  for (const { first, value } of results) {
    const score = scoreOf(term, value);
    if (term.success && score !== 0) first.score = score;
    total += score;
  }
  return total;
}

/** Rolls a parsed expression. The same faces from `die` always give the same result. */
export function rollExpression(expression: DiceExpression, die: RollDie): RolledDice {
  const dice: Die[] = [];
  const total = evaluate(expression, {
    dice: (term) => rollTerm(term, die, dice),
    number: (value) => value,
    operate,
  });
  return { dice, total };
}
