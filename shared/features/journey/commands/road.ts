import { z } from 'zod';
import { flag, maybe, whole } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { listOf } from '../../../basics/text.ts';
import { command } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import { updateCharacter } from '../../characters/lookup.ts';
import { HOUR } from '../../clock/time.ts';
import { changeEnvironment } from '../../weather/change.ts';
import { checkedCourse } from '../course.ts';
import {
  campStruck,
  hiddenPlanChanged,
  journeyEnded,
  planChanged,
  roadLeft,
  roadSecrecyChanged,
} from '../facts.ts';
import { weatherDie } from '../forecast-order.ts';
import { lastMarchOf } from '../last-march.ts';
import { pushOn as pushedOn } from '../march.ts';
import { mergePlans } from '../merge-plans.ts';
import { journeyPlan } from '../plan-schema.ts';
import { underWay } from '../prospect.ts';
import { refuseWhileWaiting, requireUnderWay, Road, setOut } from '../road.ts';
import { forecastOrder, type Journey } from '../schema.ts';
import { makeForecast } from '../sky.ts';
import { titleOf } from '../title.ts';

const forecast = maybe(forecastOrder).describe(
  'A new forecast, to replace the present one in the same entry.',
);

const common = { who: 'GM', kind: 'JOURNEY', undoable: true } as const;

function journeyToChange({ state }: Draft): Journey {
  refuseWhileWaiting(state);
  return requireUnderWay(state);
}

const startJourney = command({
  ...common,
  name: 'startJourney',
  description:
    'GM only. The party leaves any shelter and sets out. No time passes until the journey is advanced.',
  input: {
    plan: journeyPlan.describe('The party and the route.'),
    hideRoad: flag().describe('Whether only GMs see the road ahead.'),
    forecast,
  },
  run(draft, { plan, hideRoad, forecast }) {
    const { environment } = draft.state;
    refuseWhileWaiting(draft.state);
    if (underWay(draft.state))
      refuse('CONFLICT', 'A journey is under way. Change its plan, or end it first.');
    setOut(draft, plan, hideRoad);
    for (const { characterId } of plan.party) updateCharacter(draft, characterId, { indoors: false });
    if (environment.sheltered) changeEnvironment(draft, { ...environment, sheltered: false });
    if (forecast) makeForecast(draft, forecast, weatherDie(forecast.seed));
  },
});

const editJourney = command({
  ...common,
  name: 'editJourney',
  description:
    'GM only. Replaces the plan of the journey under way. The legs already travelled must stay. If the present ' +
    'leg is removed, the part covered stays as a leg, and the party stands at the start of the next.',
  input: {
    plan: journeyPlan.describe('The whole plan, from its first leg.'),
    basedOn: maybe(journeyPlan).describe(
      'The plan that was edited. Changes made to it since are kept, and one that collides is refused as STALE.',
    ),
    forecast,
  },
  run(draft, { plan: wanted, basedOn, forecast }) {
    const journey = journeyToChange(draft);
    const { plan, collisions } = basedOn
      ? mergePlans(basedOn, wanted, journey.plan)
      : { plan: wanted, collisions: [] };
    if (collisions.length > 0)
      refuse('STALE', `Someone else has just changed ${listOf(collisions)}. Look at the plan again.`);
    const changed = { ...journey, ...checkedCourse(draft.game, draft.state, plan) };
    draft.set('journey', changed);
    draft.record(journey.roadHidden ? hiddenPlanChanged : planChanged, { title: titleOf(changed) });
    if (changed.progress.leg > journey.progress.leg) draft.record(roadLeft, {});
    if (forecast) makeForecast(draft, forecast, weatherDie(forecast.seed));
  },
});

const hideRoad = command({
  ...common,
  name: 'hideRoad',
  description: 'GM only. Hides the road ahead from players, or shows it.',
  input: { hidden: z.boolean().describe('Whether only GMs see it.') },
  run(draft, { hidden }) {
    draft.set('journey', { ...requireUnderWay(draft.state), roadHidden: hidden });
    draft.record(roadSecrecyChanged, { hidden });
  },
});

const makeCamp = command({
  ...common,
  name: 'makeCamp',
  description: "GM only. Ends the day's march here. The party stays until it next sets out.",
  input: {},
  run(draft) {
    const road = new Road(draft, journeyToChange(draft));
    if (road.position.campUntil !== null) refuse('CONFLICT', 'The party is already in camp.');
    road.camp();
    road.save();
  },
});

const pushOn = command({
  ...common,
  name: 'pushOn',
  description: "GM only. Strikes camp now. If the day's march is done, it goes on as a forced march.",
  input: { hours: whole(1, 12).default(1).describe("How far past the day's end to march.") },
  run(draft, { hours }) {
    const road = new Road(draft, journeyToChange(draft));
    if (road.position.campUntil === null) refuse('CONFLICT', 'The party is not in camp.');
    const { overtime } = road.position;
    road.position = pushedOn(road.route, road.position, hours * HOUR);
    road.save();
    draft.record(campStruck, { forcedMinutes: road.position.overtime > overtime ? hours * HOUR : 0 });
  },
});

const endJourney = command({
  ...common,
  name: 'endJourney',
  description: 'GM only. Puts the journey away, whether or not the party has arrived.',
  input: {},
  run(draft) {
    refuseWhileWaiting(draft.state);
    const journey = draft.state.journey ?? refuse('CONFLICT', 'There is no journey to end.');
    draft.set('journey', null);
    if (journey.arrivedAt === null) draft.set('lastMarch', lastMarchOf(journey, draft.state.clock.minute));
    draft.record(journeyEnded, { title: titleOf(journey), arrived: journey.arrivedAt !== null });
  },
});

export const roadCommands = [startJourney, editJourney, hideRoad, makeCamp, pushOn, endJourney] as const;
