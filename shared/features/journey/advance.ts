// An advance of the clock, from its command to its end. It pauses whenever players have dice to roll.
import { isSame } from '../../basics/changes.ts';
import type { Draft } from '../../engine/draft.ts';
import { isConcealed } from '../characters/access.ts';
import { ask } from '../checks/ask.ts';
import { drawFaces, judge } from '../checks/roll.ts';
import { describeElapsed, titleMoment } from '../clock/time.ts';
import { PURPOSES } from '../requests/vocabulary.ts';
import type { Verdict } from '../rolls/check-schema.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { DiceMemory } from './dice-memory.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { underWay } from './prospect.ts';
import { refuseWhileWaiting, Road } from './road.ts';
import type { Advance, HazardTest } from './schema.ts';
import { step } from './step.ts';
import { testPlanner, type TestPlanner } from './test-planner.ts';

const { testsPerAdvance, spansPerAdvance } = JOURNEY_LIMITS;
const OVERWORKED = `One advance makes at most ${testsPerAdvance} tests and ${spansPerAdvance} steps for its characters. Advance again to go on.`;

function describeTravel(road: Road, leagues: number): string | null {
  if (leagues === 0) return null;
  const ending = road.arrived ? ' and arrives' : road.position.campUntil === null ? '' : ' and camps';
  return `The party covers ${road.format(leagues)}${ending}.`;
}

/** One command's share of an advance. */
export class Advancing {
  readonly #draft: Draft;
  readonly #advance: Advance;
  readonly #dice: DiceMemory;
  readonly #plan: TestPlanner;
  #testsMade = 0;
  #spansLived = 0;

  constructor(draft: Draft, advance: Advance) {
    this.#draft = draft;
    this.#advance = { ...advance };
    this.#dice = new DiceMemory(draft);
    this.#plan = testPlanner(draft);
    if (advance.seq !== draft.seq) draft.marks.threadSeq = advance.seq;
  }

  /** Takes a player's roll, or with none, rolls whatever the request still lacks. */
  answer(requestId: string, roll: CheckRoll | null): void {
    const advance = this.#advance;
    const settled = advance.asked.filter(
      (each) => each.requestId === requestId && (!roll || each.test.rollerId === roll.check.characterId),
    );
    advance.asked = advance.asked.filter((each) => !settled.includes(each));
    for (const { test } of settled) {
      if (!roll) this.#roll(test);
      else {
        this.#dice.remember(
          test,
          roll.dice.map(({ face }) => face),
        );
        this.#apply(test, roll.check.verdict);
      }
    }
  }

  /** Goes on until it must wait or is over. */
  run(): void {
    const [draft, advance] = [this.#draft, this.#advance];
    const journey = underWay(draft.state);
    const road = journey && new Road(draft, journey);
    const began = draft.state.clock.minute;

    for (this.#makeTests(); advance.asked.length === 0 && !this.#isOver(road); this.#makeTests()) {
      const line = draft.facts.length;
      const { tests, notable, dayEnded, spans } = step(draft, advance, road);
      this.#spansLived += spans;
      this.#stamp(line);
      advance.tests = tests;
      this.#notice(notable);
      if (road?.arrived || (dayEnded && advance.stopsAt === 'CAMP')) advance.stopped = true;
    }

    road?.save();
    this.#dice.save();
    draft.game.timePassed?.(draft, began);
    const waiting = advance.asked.length > 0;
    draft.set('advance', waiting ? advance : null);
    const { minute } = draft.state.clock;
    const summary = [
      describeElapsed(advance.from, minute),
      road && describeTravel(road, road.leagues - advance.fromLeagues),
      waiting && 'The clock stopped for rolls.',
      this.#isOverworked() && OVERWORKED,
    ];
    const text = summary.filter(Boolean).join(' ');
    // It sums up the whole advance so far. A roll has its own summary, so there it is the last detail.
    draft.facts.splice(draft.marks.roll ? draft.facts.length : 0, 0, {
      type: 'oldLine',
      text,
      characterIds: [],
    });
  }

  #isOverworked(): boolean {
    return this.#testsMade >= testsPerAdvance || this.#spansLived >= spansPerAdvance;
  }

  #isOver(road: Road | null): boolean {
    const { stopped, until, activity } = this.#advance;
    if (road && !activity && road.depleted) return true;
    return stopped || this.#draft.state.clock.minute >= until || this.#isOverworked();
  }

  #notice(notable: boolean): void {
    if (notable && this.#advance.stopsAt === 'EVENT') this.#advance.stopped = true;
  }

  /** Puts the time on the lines from this one on, since one entry may span weeks. */
  #stamp(first: number): void {
    const { facts, state } = this.#draft;
    const moment = titleMoment(state.clock.minute);
    for (const line of facts.slice(first))
      if (line.type === 'oldLine') line.text = `${moment} · ${line.text}`;
  }

  /** A character's tests are made in order, since one's result bears on the next. */
  #makeTests(): void {
    const advance = this.#advance;
    if (advance.asked.length > 0) return;
    const line = this.#draft.facts.length;
    const asking: HazardTest[] = [];
    advance.tests = advance.tests.filter((test) => {
      if (asking.some((each) => each.rollerId === test.rollerId || each.characterId === test.characterId))
        return true;
      if (this.#isForPlayer(test)) asking.push(test);
      else this.#roll(test);
      return false;
    });
    this.#ask(asking);
    this.#stamp(line);
  }

  #isForPlayer(test: HazardTest): boolean {
    const roller = this.#advance.askPlayers && this.#draft.find('characters', test.rollerId);
    if (!roller || (roller.ownerId ?? roller.borrowerId) === null) return false;
    const patient = this.#draft.find('characters', test.characterId) ?? roller;
    return ![roller, patient].some(isConcealed) && !this.#dice.recalls(test);
  }

  #ask([first, ...others]: HazardTest[]): void {
    if (!first) return;
    const isAlike = ({ label, check }: HazardTest) => label === first.label && isSame(check, first.check);
    const alike = [first, ...others.filter(isAlike)];
    const request = ask(this.#draft, {
      characterIds: alike.map(({ rollerId }) => rollerId),
      check: first.check,
      label: first.label,
      purpose: PURPOSES.advance,
    });
    this.#advance.asked = [...this.#advance.asked, ...alike.map((test) => ({ requestId: request.id, test }))];
    this.#ask(others.filter((test) => !isAlike(test)));
  }

  #roll(test: HazardTest): void {
    const draft = this.#draft;
    const [roller, patient] = [
      draft.find('characters', test.rollerId),
      draft.find('characters', test.characterId),
    ];
    if (!roller || !patient) return;
    const { plan, words } = this.#plan(roller, test.check);
    const faces = drawFaces(plan, this.#dice.dieFor(test));
    const { verdict } = judge(draft.game, plan, faces);
    const result = verdict.total === null ? 'no dice' : `${faces.join(' ')} for ${verdict.total}`;
    const text = `${roller.name}, ${test.label}: ${words}, ${result}. ${verdict.outcome.name}`;
    draft.noteNumbers(text, roller, patient);
    this.#testsMade++;
    this.#apply(test, verdict);
  }

  #apply(test: HazardTest, verdict: Verdict): void {
    if (!this.#draft.find('characters', test.characterId)) return;
    const die = this.#dice.dieFor({ ...test, kind: `${test.kind} aftermath` });
    this.#notice(this.#draft.game.hazards?.suffer(this.#draft, test, verdict, die) ?? false);
  }
}

type Orders = Pick<Advance, 'stopsAt' | 'activity' | 'sheltered'> & {
  minutes: number;
  askPlayers: boolean | null;
};

export function advanceClock(draft: Draft, { minutes, askPlayers, ...orders }: Orders): void {
  refuseWhileWaiting(draft.state);
  const { clock, travelRules } = draft.state;
  const journey = underWay(draft.state);
  new Advancing(draft, {
    ...orders,
    seq: draft.seq,
    from: clock.minute,
    fromLeagues: journey ? new Road(draft, journey).leagues : 0,
    until: clock.minute + minutes,
    askPlayers: askPlayers ?? travelRules.askPlayers,
    stopped: false,
    tests: [],
    asked: [],
  }).run();
}
