import { z } from 'zod';
import { flag, whole } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { command } from '../../session/command.ts';
import type { Draft } from '../../session/draft.ts';
import { changeEnvironment } from '../../session/procedures/environment.ts';
import { pushOn as pushedOn } from '../march.ts';
import { journeyPlan } from '../plan-schema.ts';
import { checkPlan, underWay } from '../prospect.ts';
import { refuseWhileWaiting, requireMounts, requireUnderWay, Road, setOut } from '../road.ts';
import type { Journey } from '../schema.ts';
import { formatHours, HOUR } from '../time.ts';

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
  },
  run(draft, { plan, hideRoad }) {
    const { environment } = draft.state;
    refuseWhileWaiting(draft.state);
    if (underWay(draft.state))
      refuse('CONFLICT', 'A journey is under way. Change its plan, or end it first.');
    setOut(draft, plan, hideRoad);
    for (const { characterId } of plan.party) draft.editCharacter(characterId, { indoors: false });
    if (environment.sheltered) changeEnvironment(draft, { ...environment, sheltered: false });
  },
});

const editJourney = command({
  ...common,
  name: 'editJourney',
  description: 'GM only. Replaces the plan of the journey under way. The legs already travelled must stay.',
  input: { plan: journeyPlan.describe('The whole plan, from its first leg.') },
  run(draft, { plan }) {
    const journey = journeyToChange(draft);
    checkPlan(draft.state, plan);
    requireMounts(draft, plan);
    draft.set('journey', { ...journey, plan });
    if (journey.roadHidden) draft.noteForGms(`The plan changes: ${plan.name}`);
    else draft.note(`The plan changes: ${plan.name}`);
  },
});

const hideRoad = command({
  ...common,
  name: 'hideRoad',
  description: 'GM only. Hides the road ahead from players, or shows it.',
  input: { hidden: z.boolean().describe('Whether only GMs see it.') },
  run(draft, { hidden }) {
    draft.set('journey', { ...requireUnderWay(draft.state), roadHidden: hidden });
    draft.note(`The road ahead is ${hidden ? 'hidden' : 'shown'}`);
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
    draft.note(
      road.position.overtime > overtime
        ? `The party pushes on for ${formatHours(hours * HOUR)}`
        : 'The party strikes camp',
    );
  },
});

const endJourney = command({
  ...common,
  name: 'endJourney',
  description: 'GM only. Puts the journey away, whether or not the party has arrived.',
  input: {},
  run(draft) {
    refuseWhileWaiting(draft.state);
    const { plan } = draft.state.journey ?? refuse('CONFLICT', 'There is no journey to end.');
    draft.set('journey', null);
    draft.note(`The journey is over: ${plan.name}`);
  },
});

export const roadCommands = [startJourney, editJourney, hideRoad, makeCamp, pushOn, endJourney] as const;
