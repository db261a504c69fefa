// A plan checked against the table, with the place on it from which the party would go on.
import { isSame } from '../../basics/changes.ts';
import { findRecord } from '../../basics/records.ts';
import { refuse } from '../../basics/refusal.ts';
import { parseRatio, reaches, toFloat } from './covered.ts';
import { planItinerary } from './itinerary.ts';
import { startingProgress } from './last-march.ts';
import { placesIn } from './party.ts';
import type { JourneyPlan, Leg, Progress } from './plan-schema.ts';
import { canTravel, prospectOf, underWay, type Country, type Course, type Mortality } from './prospect.ts';
import { measureRoute } from './route.ts';
import { isAfloat } from './tables.ts';
import { formatDistance, fromLeagues, toLeagues } from './units.ts';
import { FAIR_WEATHER } from './weather.ts';

/** Refuses a party with nobody left in it, or with a rider whose mount could not bear the strain of riding. */
export function requireFitParty(game: Mortality, country: Country, { party }: JourneyPlan): void {
  const travels = canTravel(game, country);
  const travellers = party.filter(({ characterId }) => travels(characterId));
  if (travellers.length === 0)
    refuse('CONFLICT', 'Everyone in the party is dead or out of play. Add a traveller to the plan.');
  if (travellers.some(({ mountId }) => mountId !== null && !travels(mountId)))
    refuse('CONFLICT', 'A mount is dead or out of play. In the plan, give its rider another, or none.');
}

function checkParty(country: Country, plan: JourneyPlan): void {
  const idsIn = (each?: JourneyPlan) => (each ? placesIn(each).map(({ characterId }) => characterId) : []);
  const [ids, travelling] = [idsIn(plan), idsIn(underWay(country)?.plan)];
  ids.forEach((id, index) => {
    const character = findRecord(country.characters, id);
    if (character?.status !== 'ACTIVE' && !travelling.includes(id))
      refuse('NOT_FOUND', 'One of the party is not a character in play. Take them out of it.');
    if (ids.indexOf(id) < index)
      refuse(
        'BAD_USER_INPUT',
        `${character?.name ?? 'Someone'} is in the party twice, as a traveller or a mount.`,
      );
  });
  if (plan.party.some(({ mode }) => mode && isAfloat(mode)))
    refuse('BAD_USER_INPUT', "A traveller's own mode is for land. Put the boat or ship on a leg.");
}

/** A leg's distance is read to six places. */
const toSixPlaces = (distance: number): number => Math.max(1, Math.round(distance * 1e6)) / 1e6;

/** The present leg, ending where the party stands. It loses its name, since that place was never reached. */
export const cutShort = (leg: Leg, { covered }: Progress): Leg => ({
  ...leg,
  name: '',
  distance: toSixPlaces(fromLeagues(toFloat(parseRatio(covered)), leg.unit)),
});

/** Whether a leg that lay ahead has taken the present one's place, as it does when that one is removed. */
function skipsPresentLeg([present, ...ahead]: Leg[], wanted: Leg[]): boolean {
  const [first] = wanted;
  const count = (legs: Leg[]) => legs.filter((leg) => isSame(leg, first)).length;
  return first !== undefined && !isSame(first, present) && count(wanted) <= count(ahead);
}

function changeCourse({ plan: old, progress }: Course, plan: JourneyPlan): Course {
  const { leg: index } = progress;
  if (!isSame(old.legs.slice(0, index), plan.legs.slice(0, index)))
    refuse(
      'BAD_USER_INPUT',
      `The legs before leg ${index + 1} are travelled, so they must stay as they are.`,
    );
  const covered = parseRatio(progress.covered);
  const [was, present] = [old.legs[index], plan.legs[index]];
  const turnOff = (legs: Leg[]): Course => ({
    plan: { ...plan, legs },
    progress: { ...progress, leg: index + 1, covered: '0' },
  });

  if (was && present && covered.n > 0) {
    if (skipsPresentLeg(old.legs.slice(index), plan.legs.slice(index)))
      return turnOff(plan.legs.toSpliced(index, 0, cutShort(was, progress)));
    const endsHere = present.distance === cutShort(present, progress).distance;
    if (endsHere && index + 1 < plan.legs.length) return turnOff(plan.legs);
  }
  if (!present || reaches(covered, toLeagues(present.distance, present.unit))) {
    const length = formatDistance(toFloat(covered), present?.unit);
    refuse('BAD_USER_INPUT', `Leg ${index + 1} must stay longer than the ${length} already covered.`);
  }
  return { plan, progress };
}

/** From where the party stands if a journey is under way, or else from the plan's start. */
export function courseOf(game: Mortality, country: Country, plan: JourneyPlan): Course {
  const route = measureRoute(plan, country.travelRules);
  const journey = underWay(country);
  checkParty(country, plan);
  requireFitParty(game, country, plan);
  return journey ? changeCourse(journey, plan) : { plan, progress: startingProgress(country, route) };
}

/** `courseOf`, which also refuses a plan that is endless even in fair weather. */
export function checkedCourse(game: Mortality, country: Country, plan: JourneyPlan): Course {
  const course = courseOf(game, country, plan);
  planItinerary({ ...prospectOf(game, country, course), outlook: { weather: FAIR_WEATHER, forecast: [] } });
  return course;
}
