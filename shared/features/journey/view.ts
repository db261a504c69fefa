import { gameOf } from '../../registry.ts';
import type { SessionState } from '../../engine/state.ts';
import { knows, type RecordViews, type ValueViews } from '../characters/known.ts';
import { isGm, type Viewer } from '../../engine/viewer.ts';
import { parseRatio, toFloat } from './covered.ts';
import type { Leg } from './plan-schema.ts';
import type { Journey } from './schema.ts';
import { fromLeagues } from './units.ts';

/** The legs behind the party. The present one ends where they stand, and its name may say where it leads. */
function legsTravelled({ plan, progress }: Journey): Leg[] {
  const behind = plan.legs.slice(0, progress.leg);
  const present = plan.legs[progress.leg];
  if (!present) return behind;
  const distance = fromLeagues(toFloat(parseRatio(progress.covered)), present.unit);
  return [...behind, { ...present, name: '', distance }];
}

function viewJourney(state: SessionState, viewer: Viewer): Journey | null {
  const { journey } = state;
  if (!journey || isGm(viewer)) return journey;
  const known = knows(state, viewer);
  const { plan } = journey;
  return {
    plan: {
      name: plan.name,
      party: plan.party
        .filter(({ characterId }) => known(characterId))
        .map((each) => (each.mountId === null || known(each.mountId) ? each : { ...each, mountId: null })),
      legs: journey.roadHidden ? legsTravelled(journey) : plan.legs,
      setOutHour: plan.setOutHour,
      hoursPerDay: plan.hoursPerDay,
      holdPace: plan.holdPace,
      shelteredCamps: plan.shelteredCamps,
    },
    progress: journey.progress,
    waypoints: journey.waypoints,
    roadHidden: journey.roadHidden,
    startedAt: journey.startedAt,
    arrivedAt: journey.arrivedAt,
  };
}

export const journeyRecordViews = {
  weatherPresets: (preset, _state, viewer) => (isGm(viewer) ? preset : null),
} satisfies RecordViews;

export const journeyValueViews = {
  journey: viewJourney,
  journeysHarm: (state) => gameOf(state).hazards !== undefined,
  travelRules: ({ travelRules }) => travelRules,
  forecast: ({ forecast }, viewer) => (isGm(viewer) ? forecast : []),
  forecastSource: ({ forecastSource }, viewer) => (isGm(viewer) ? forecastSource : null),
  lastMarch: ({ lastMarch }, viewer) => (isGm(viewer) ? lastMarch : null),
  advance: ({ advance }) => advance && { seq: advance.seq },
} satisfies ValueViews;
