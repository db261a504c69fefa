import type { Character } from '../characters/schema.ts';
import type { Environment } from '../weather/schema.ts';
import type { Activity } from './circumstances.ts';
import type { Span } from './hazards.ts';
import { endsSprintHour, forcedHour, type Stretch } from './march.ts';
import type { JourneyPlan } from './plan-schema.ts';
import { MODE_TABLE, type TravelMode } from './tables.ts';

/** A character's place in a party: the traveller at `index`, or that traveller's mount. */
export interface Place {
  characterId: string;
  index: number;
  mount: boolean;
}

export type Sky = Pick<Environment, 'temperature' | 'sheltered'>;

export const placesIn = ({ party }: JourneyPlan): Place[] =>
  party.flatMap(({ characterId, mountId }, index) => [
    { characterId, index, mount: false },
    ...(mountId ? [{ characterId: mountId, index, mount: true }] : []),
  ]);

/** A mount bears the strain while it is ridden; a rider without one bears it themselves. */
const bearsStrain = (plan: JourneyPlan, { index, mount }: Place, gait: TravelMode): boolean =>
  mount === (MODE_TABLE[gait].by === 'HORSE' && plan.party[index]?.mountId !== null);

/** How one of the party lives through a stretch. `halted` is what they do when it stays where it is. */
export function spanOf(
  plan: JourneyPlan,
  place: Place,
  character: Pick<Character, 'indoors'>,
  stretch: Stretch,
  sky: Sky,
  halted: Activity = 'RESTING',
): Span {
  const { pace } = stretch;
  const gait = pace?.gaits[place.index];
  const toiling = gait !== undefined && bearsStrain(plan, place, gait);
  const straining = toiling && stretch.straining[place.index] === true;
  const moving = straining ? 'STRENUOUS' : 'MODERATE';
  const activity = pace ? (pace.going.mode === 'SHIP' ? 'RESTING' : moving) : halted;
  const camped = !pace && activity === 'RESTING' && plan.shelteredCamps;
  return {
    minutes: stretch.to - stretch.from,
    circumstances: {
      activity,
      temperature: place.mount ? 'MILD' : sky.temperature,
      sheltered: camped || sky.sheltered || character.indoors,
      equipped: plan.party[place.index]?.equipped ?? true,
    },
    straining,
    forcedHour: straining ? forcedHour(stretch) : 0,
    sprinted: toiling && endsSprintHour(stretch, gait),
  };
}
