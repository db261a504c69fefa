// An advance of the clock, from its command to its end. It pauses whenever players have dice to roll.
import { isSame } from '../../basics/changes.ts';
import type { Draft } from '../../engine/draft.ts';
import type { Fact } from '../../engine/fact.ts';
import { isConcealed } from '../characters/access.ts';
import { defeated } from '../characters/facts.ts';
import { characterOf } from '../characters/lookup.ts';
import type { Character } from '../characters/schema.ts';
import { ask } from '../checks/ask.ts';
import { drawFaces, judge } from '../checks/roll.ts';
import type { CheckRoll } from '../rolls/schema.ts';
import { weatherChanged } from '../weather/facts.ts';
import { clockAdvanced, testSkipped } from './account-facts.ts';
import { DiceMemory } from './dice-memory.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { underWay } from './prospect.ts';
import { refuseWhileWaiting, Road } from './road.ts';
import type { Advance, HazardTest } from './schema.ts';
import { step } from './step.ts';
import { sumUp } from './sum-up.ts';
import { testPlanner, type TestPlanner } from './test-planner.ts';
import { TestRecord, type MadeTest } from './test-record.ts';
import { withSpell } from './weather.ts';

const { testsPerAdvance, spansPerAdvance } = JOURNEY_LIMITS;

/** A player's roll for a request, or with none, the word for the server to roll whatever the request still lacks. */
interface Answer {
  requestId: string;
  roll: CheckRoll | null;
}

const isTreatment = ({ rollerId, characterId }: HazardTest): boolean => rollerId !== characterId;

/** Whether one request can ask for both. A healer's test names its patient, so it has a request of its own. */
const areAlike = (one: HazardTest, other: HazardTest): boolean =>
  ![one, other].some(isTreatment) &&
  isSame([one.hazard, one.hour, one.check], [other.hazard, other.hour, other.check]);

/** One command's share of an advance. */
export class Advancing {
  readonly #draft: Draft;
  readonly #advance: Advance;
  readonly #dice: DiceMemory;
  readonly #plan: TestPlanner;
  readonly #record: TestRecord;
  #testsMade = 0;
  #spansLived = 0;

  constructor(draft: Draft, advance: Advance) {
    this.#draft = draft;
    this.#advance = { ...advance };
    this.#dice = new DiceMemory(draft);
    this.#plan = testPlanner(draft);
    this.#record = new TestRecord(draft);
    if (advance.seq !== draft.seq) draft.marks.threadSeq = advance.seq;
  }

  /** Takes the answers, and goes on until it must wait or is over. Its account opens the entry. */
  run(answers: readonly Answer[] = []): void {
    const draft = this.#draft;
    const { environment } = draft.state;
    let road: Road | null = null;
    const happenings = draft.gather(() => {
      for (const answer of answers) this.#take(answer);
      road = this.#goOn();
    });
    const progress = draft.gather(() => this.#recordProgress(road, happenings));
    // Weather that ends as it began is no news, though night fell and lifted meanwhile.
    const isAsItWas = isSame(environment, draft.state.environment);
    const news = happenings.filter(({ type }) => !isAsItWas || type !== weatherChanged.name);
    draft.facts.unshift(...sumUp([...progress, ...news], draft.state.characters));
  }

  #take({ requestId, roll }: Answer): void {
    const advance = this.#advance;
    const settled = advance.asked.filter(
      (each) => each.requestId === requestId && (!roll || each.test.rollerId === roll.check.characterId),
    );
    advance.asked = advance.asked.filter((each) => !settled.includes(each));
    for (const { test } of settled) {
      if (roll) this.#accept(test, roll);
      else this.#roll(test);
    }
  }

  #goOn(): Road | null {
    const [draft, advance] = [this.#draft, this.#advance];
    const journey = underWay(draft.state);
    const road = journey && new Road(draft, journey);
    const began = draft.state.clock.minute;

    for (this.#makeTests(); advance.asked.length === 0 && !this.#isOver(road); this.#makeTests()) {
      const { clock, environment } = draft.state;
      const { tests, notable, dayEnded, spans } = step(draft, advance, road);
      this.#spansLived += spans;
      advance.spells = withSpell(advance.spells, environment, draft.state.clock.minute - clock.minute);
      advance.tests = tests;
      this.#notice(notable);
      if (road?.arrived || (dayEnded && advance.stopsAt === 'CAMP')) advance.stopped = true;
    }

    road?.save();
    this.#dice.save();
    this.#record.save();
    draft.game.timePassed?.(draft, began);
    draft.set('advance', advance.asked.length > 0 ? advance : null);
    return road;
  }

  #recordProgress(road: Road | null, happenings: readonly Fact[]): void {
    const { from, fromLeagues, activity, spells, asked } = this.#advance;
    const limit = this.#isOverworked() ? 'LIMIT' : null;
    // Once the party has arrived, no road is under way, though the last hour's rolls may still be awaited.
    const { journey, clock } = this.#draft.state;
    const travelled = road ?? (journey && !activity ? new Road(this.#draft, journey) : null);
    const leagues = travelled ? travelled.leagues - fromLeagues : 0;
    // To name someone hidden would hide the whole account from players.
    const dead = defeated
      .among(happenings.filter(({ veil }) => veil !== 'HIDDEN'))
      .filter(({ downfall }) => downfall === 'DEAD')
      .map(({ character }) => characterOf(this.#draft, character.id));
    this.#draft.record(clockAdvanced, {
      from,
      to: clock.minute,
      activity,
      covered: travelled && leagues > 0 ? travelled.distance(leagues) : null,
      whereabouts: travelled && travelled.whereabouts,
      spells,
      interruption: asked.length > 0 ? 'ROLLS' : limit,
      dead,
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

  /** A character's tests are made in order, since one's result bears on the next. */
  #makeTests(): void {
    const advance = this.#advance;
    if (advance.asked.length > 0) return;
    const asking: HazardTest[] = [];
    advance.tests = advance.tests.filter((test) => {
      if (asking.some((each) => each.rollerId === test.rollerId || each.characterId === test.characterId))
        return true;
      if (this.#isForPlayer(test)) asking.push(test);
      else this.#roll(test);
      return false;
    });
    this.#ask(asking);
  }

  #sidesOf({ rollerId, characterId }: HazardTest): { roller: Character; patient: Character } {
    return { roller: characterOf(this.#draft, rollerId), patient: characterOf(this.#draft, characterId) };
  }

  #isForPlayer(test: HazardTest): boolean {
    if (!this.#advance.askPlayers) return false;
    const { roller, patient } = this.#sidesOf(test);
    if ((roller.ownerId ?? roller.borrowerId) === null || [roller, patient].some(isConcealed)) return false;
    return !this.#dice.recalls(test) && this.#plan(roller, test) !== null;
  }

  #ask([first, ...others]: HazardTest[]): void {
    if (!first) return;
    const draft = this.#draft;
    const alike = [first, ...others.filter((test) => areAlike(first, test))];
    const patientName = isTreatment(first) ? this.#sidesOf(first).patient.name : null;
    const request = ask(draft, {
      characterIds: alike.map(({ rollerId }) => rollerId),
      check: first.check,
      label: draft.game.hazards?.labelOf(first, patientName) ?? null,
      cause: { type: 'ADVANCE' },
    });
    this.#advance.asked = [...this.#advance.asked, ...alike.map((test) => ({ requestId: request.id, test }))];
    this.#ask(others.filter((test) => !alike.includes(test)));
  }

  #accept(test: HazardTest, { dice, check }: CheckRoll): void {
    const sides = this.#sidesOf(test);
    const faces = dice.map(({ face }) => face);
    this.#dice.remember(test, faces);
    this.#apply(test, { ...sides, verdict: check.verdict, rolled: null });
  }

  #roll(test: HazardTest): void {
    const draft = this.#draft;
    const sides = this.#sidesOf(test);
    const planned = this.#plan(sides.roller, test);
    if (!planned) {
      this.#advance.stopped = true;
      return draft.record(testSkipped, { character: sides.roller, minute: draft.state.clock.minute });
    }
    const { plan, setup } = planned;
    const { verdict, dice } = judge(draft.game, plan, drawFaces(plan, this.#dice.dieFor(test)));
    this.#testsMade++;
    this.#apply(test, { ...sides, verdict, rolled: { setup, dice } });
  }

  #apply(test: HazardTest, made: Omit<MadeTest, 'hazard'>): void {
    this.#record.add({ hazard: test.hazard, ...made });
    const die = this.#dice.dieFor({ ...test, hazard: `${test.hazard} aftermath` });
    this.#notice(this.#draft.game.hazards?.suffer(this.#draft, test, made.verdict, die) ?? false);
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
    spells: [],
    tests: [],
    asked: [],
  }).run();
}
