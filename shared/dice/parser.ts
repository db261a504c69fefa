import { evaluate, operate, type DiceExpression, type DiceTerm, type Operator } from './expression.ts';
import { DICE_LIMITS, meanThrows, mostThrows } from './limits.ts';
import { takeModifiers, takeNumber, takeTerm } from './parse-term.ts';
import { Scanner } from './scanner.ts';

/** `4D` or `2B`: a count and a letter with no sides after it. */
const POOL_PART = /\d+ *(b|d(?! *[\df%]))/y;
const DIVISION = /[/÷]/y;
const DECIMALS = /[.,]\d/y;

type Pool = NonNullable<DiceTerm['pool']>;

/** The furthest from zero that a total can be. */
const magnitude = (expression: DiceExpression): number =>
  evaluate(expression, {
    dice: (term) => (term.explode ? mostThrows(term) : term.count) * (term.success ? 1 : term.sides),
    number: (value) => value,
    operate: (operator, left, right) =>
      Math.max(operate(operator === '*' ? '*' : '+', left, right), left, right),
  });

/**
 * sum     = product, { ("+" | "-"), product }
 * product = factor, { "*", factor }
 * factor  = ("+" | "-"), factor | "(", sum, ")" | "{", dice, "}", modifiers | dice | number
 */
export class Parser {
  readonly #scanner: Scanner;
  readonly #poolNotation: boolean;
  readonly #capBonusDice: boolean;
  #dice = 0;
  #throws = 0;

  constructor(text: string, poolNotation: boolean, capBonusDice: boolean) {
    this.#scanner = new Scanner(text);
    this.#poolNotation = poolNotation;
    this.#capBonusDice = capBonusDice;
  }

  parse(): DiceExpression {
    const scanner = this.#scanner;
    if (scanner.atEnd) scanner.fail('EMPTY', 'Type some dice, such as 2d6+3.', 0);
    const expression = this.#sum();
    if (!scanner.atEnd) this.#unexpected('+, - or *');
    if (magnitude(expression) > DICE_LIMITS.total) {
      scanner.fail('TOO_LARGE', `The total could pass the limit of ${DICE_LIMITS.total}.`, 0);
    }
    return expression;
  }

  #unexpected(what: string): never {
    const scanner = this.#scanner;
    if (scanner.sees(DIVISION)) scanner.fail('SYNTAX', 'Dice can be added, subtracted and multiplied only.');
    if (scanner.sees(DECIMALS)) scanner.fail('SYNTAX', 'Use whole numbers, written with digits only.');
    return scanner.expected(what);
  }

  #sum(): DiceExpression {
    const scanner = this.#scanner;
    const start = scanner.position;
    const pool: Pool = { test: 0, bonus: 0, penalty: 0 };
    const first = this.#takePoolPart(pool, '+') ? undefined : this.#product();
    const rest: [Operator, DiceExpression][] = [];
    for (let sign = scanner.take('+', '-'); sign; sign = scanner.take('+', '-')) {
      if (first || !this.#takePoolPart(pool, sign)) rest.push([sign, this.#product()]);
    }
    return rest.reduce<DiceExpression>(
      (left, [operator, right]) => ({ kind: 'OPERATION', operator, left, right }),
      first ?? this.#poolTerm(pool, start),
    );
  }

  #product(): DiceExpression {
    let left = this.#factor();
    while (this.#scanner.take('*')) left = { kind: 'OPERATION', operator: '*', left, right: this.#factor() };
    return left;
  }

  #factor(): DiceExpression {
    const scanner = this.#scanner;
    const start = scanner.position;
    if (scanner.take('+')) return this.#factor();
    if (scanner.take('-')) return { kind: 'NEGATION', operand: this.#factor() };
    if (scanner.take('(')) {
      const inner = this.#sum();
      return scanner.take(')') ? inner : this.#unexpected('a closing bracket');
    }
    if (this.#seesPoolPart()) scanner.fail('SYNTAX', 'Start with the test dice, as in 4D+2B-1D+3.');
    const braced = scanner.take('{');
    const number = takeNumber(scanner);
    if (scanner.take('d')) {
      const term = takeTerm(scanner, number ?? 1);
      if (braced && !scanner.take('}')) scanner.expected('"}" after one kind of dice');
      return this.#admit(takeModifiers(scanner, term), start);
    }
    if (braced || number === undefined) return this.#unexpected(braced ? 'dice' : 'dice or a number');
    return { kind: 'NUMBER', value: number };
  }

  /** Holds the roll so far to the limits. */
  #admit(term: DiceTerm, start: number): DiceTerm {
    const scanner = this.#scanner;
    const { dice, throws, throwsPerDie } = DICE_LIMITS;
    if (term.count === 0) scanner.fail('NO_DICE', 'Roll at least one die.', start);
    this.#dice += term.count;
    if (this.#dice > dice) scanner.fail('TOO_MANY_DICE', `A roll can have ${dice} dice at most.`, start);
    const each = meanThrows(term);
    if (each === Infinity) scanner.fail('ENDLESS', 'Every face would be rolled again, for ever.', start);
    this.#throws += each * term.count;
    if (each > throwsPerDie || this.#throws > throws) {
      const limit = `${throwsPerDie} throws a die and ${throws} a roll, on average`;
      scanner.fail('TOO_MANY_THROWS', `Too many faces are rolled again. The limit is ${limit}.`, start);
    }
    return term;
  }

  #seesPoolPart(): boolean {
    return this.#poolNotation && this.#scanner.sees(POOL_PART);
  }

  #takePoolPart(pool: Pool, sign: '+' | '-'): boolean {
    if (!this.#seesPoolPart()) return false;
    const scanner = this.#scanner;
    const start = scanner.position;
    const count = takeNumber(scanner) ?? 0;
    if (scanner.take('b', 'd') === 'd') pool[sign === '+' ? 'test' : 'penalty'] += count;
    else if (sign === '+') pool.bonus += count;
    else scanner.fail('SYNTAX', 'Bonus dice are added. Write penalty dice as -1D.', start);
    return true;
  }

  #poolTerm({ test, bonus: offered, penalty }: Pool, start: number): DiceTerm {
    if (test <= penalty) {
      this.#scanner.fail(
        'NO_DICE',
        'No test dice are left to keep, so the test fails without a roll.',
        start,
      );
    }
    const bonus = this.#capBonusDice ? Math.min(offered, test) : offered;
    const select = { mode: 'kh', count: test - penalty } as const;
    const term: DiceTerm = { kind: 'DICE', count: test + bonus, sides: 6, select };
    // Past the cap it is spelt as plain dice, so that its proof reads the same under either house rule.
    return this.#admit(bonus > test ? term : { ...term, pool: { test, bonus, penalty } }, start);
  }
}
