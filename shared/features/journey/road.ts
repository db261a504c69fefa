// A session's journey as it is played.
import { refuse } from '../../basics/refusal.ts';
import type { Draft } from '../../engine/draft.ts';
import type { SessionState } from '../../engine/state.ts';
import { dayOf, formatMoment } from '../clock/time.ts';
import { partyCamped } from './account-facts.ts';
import type { Distance } from './account-schema.ts';
import { checkedCourse } from './course.ts';
import { journeyBegun, marchAlreadyDone } from './facts.ts';
import { lastMarchOf } from './last-march.ts';
import { hasArrived, leaguesCovered, morningAfter, toPosition, toProgress, type Position } from './march.ts';
import { placesIn } from './party.ts';
import type { JourneyPlan } from './plan-schema.ts';
import { canTravel } from './prospect.ts';
import { measureRoute, type Route } from './route.ts';
import type { Journey } from './schema.ts';
import { titleOf } from './title.ts';
import { weatherIn } from './weather.ts';

export function requireUnderWay(state: SessionState): Journey {
  const { journey } = state;
  if (!journey) refuse('CONFLICT', 'No journey is under way. Plan one first.');
  if (journey.arrivedAt !== null)
    refuse(
      'CONFLICT',
      `This journey ended on ${formatMoment(journey.arrivedAt)}. Plan a new one, or pass time.`,
    );
  return journey;
}

export function refuseWhileWaiting({ advance }: SessionState): void {
  if (advance)
    refuse('CONFLICT', 'The clock is waiting for rolls. Let the server roll, or undo the advance.');
}

export function setOut(draft: Draft, plan: JourneyPlan, roadHidden: boolean): Journey {
  const course = checkedCourse(draft.game, draft.state, plan);
  const journey = {
    ...course,
    waypoints: [],
    roadHidden,
    startedAt: draft.state.clock.minute,
    arrivedAt: null,
  };
  draft.set('journey', journey);
  draft.set('lastMarch', null);
  draft.record(journeyBegun, { title: titleOf(journey) });
  const { campUntil } = course.progress;
  if (campUntil !== null) draft.record(marchAlreadyDone, { campUntil });
  return journey;
}

/** The party on its way, within one command. `save` writes it back to the draft. */
export class Road {
  readonly route: Route;
  position: Position;
  readonly #draft: Draft;
  readonly #partyIds: string[];
  #journey: Journey;

  constructor(draft: Draft, journey: Journey) {
    this.#draft = draft;
    this.#journey = journey;
    this.route = measureRoute(journey.plan, draft.state.travelRules, canTravel(draft.game, draft.state));
    this.#partyIds = placesIn(this.route.plan).map(({ characterId }) => characterId);
    this.position = toPosition(journey.progress);
  }

  get leagues(): number {
    return leaguesCovered(this.route, this.position);
  }

  get arrived(): boolean {
    return hasArrived(this.route, this.position);
  }

  /** Whether one of the route's travellers has died since it was measured, or lacks their mount. */
  get depleted(): boolean {
    const travels = canTravel(this.#draft.game, this.#draft.state);
    return !this.#partyIds.every(travels);
  }

  get whereabouts(): 'ON_THE_ROAD' | 'IN_CAMP' | 'ARRIVED' {
    if (this.arrived) return 'ARRIVED';
    return this.position.campUntil === null ? 'ON_THE_ROAD' : 'IN_CAMP';
  }

  /** To be told in the unit of the first leg. */
  distance(leagues: number): Distance {
    return { leagues, unit: this.route.plan.legs[0]?.unit ?? 'LEAGUES' };
  }

  /** Marks the end of a day's travel on the map. */
  mark(): void {
    const { clock, environment } = this.#draft.state;
    const { campUntil } = this.position;
    const at = this.leagues;
    const waypoint = {
      id: `at-${clock.minute}`,
      day: dayOf(clock.minute),
      at,
      camped: campUntil !== null,
      weather: weatherIn(environment),
    };
    const waypoints = [...this.#journey.waypoints.filter((each) => each.at !== at), waypoint];
    this.#journey = { ...this.#journey, waypoints };
    if (campUntil !== null)
      this.#draft.record(partyCamped, { camps: 1, at: this.distance(at), until: campUntil });
  }

  camp(): void {
    const campUntil = morningAfter(this.route, this.#draft.state.clock.minute);
    this.position = { ...this.position, campUntil };
    this.mark();
  }

  save(): void {
    const { minute } = this.#draft.state.clock;
    const journey = {
      ...this.#journey,
      progress: toProgress(this.position),
      arrivedAt: this.arrived ? minute : null,
    };
    this.#draft.set('journey', journey);
    if (this.arrived) this.#draft.set('lastMarch', lastMarchOf(journey, minute));
  }
}
