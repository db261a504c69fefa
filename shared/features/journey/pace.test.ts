import { expect, test } from 'vitest';
import { completePlan, DEFAULT_TRAVEL_RULES, legSpeeds, measureRoute } from './index.ts';
import { BURDENS } from './tables.ts';

const speedsOn = (legs) =>
  legSpeeds(measureRoute(completePlan({ party: [{ characterId: 'a' }], legs }), DEFAULT_TRAVEL_RULES));

test("a leg's speed does not depend on the legs before it", () => {
  const legs = [
    {},
    { mode: 'SHIP' },
    { mode: 'SHIP', wind: 0.5 },
    { terrain: 'DESERT' },
    { terrain: 'DESERT', path: 'TRACKLESS' },
    { burden: BURDENS.at(-1) },
    {},
  ].map((leg, index) => ({ distance: index + 1, ...leg }));
  expect(speedsOn(legs)).toEqual(legs.flatMap((leg) => speedsOn([leg])));
});
