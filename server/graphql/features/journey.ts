import { z } from 'zod';
import { object, readInput } from '../../../shared/basics/fields.ts';
import type { SessionState } from '../../../shared/engine/state.ts';
import { isIn, requireGm } from '../../../shared/engine/viewer.ts';
import { advanceTest } from '../../../shared/features/journey/account-schema.ts';
import { advanceTestsOf } from '../../../shared/features/journey/advance-tests.ts';
import { underForecast } from '../../../shared/features/journey/forecast-order.ts';
import { legSpeeds, planItinerary } from '../../../shared/features/journey/itinerary.ts';
import {
  itinerary,
  legSpeed,
  restOutlook,
  risk,
  travel,
} from '../../../shared/features/journey/outcome-schema.ts';
import { going, journeyPlan, travelMode } from '../../../shared/features/journey/plan-schema.ts';
import { assessRest } from '../../../shared/features/journey/rest-outlook.ts';
import { rest } from '../../../shared/features/journey/rest-schema.ts';
import { assessRisk } from '../../../shared/features/journey/risk.ts';
import { prospectFor } from '../../../shared/features/journey/road-ahead.ts';
import { forecastOrder } from '../../../shared/features/journey/schema.ts';
import { travel as calculateTravel } from '../../../shared/features/journey/speed.ts';
import type { Prospect } from '../../../shared/features/journey/timeline.ts';
import { gameOf, sightOf, viewpointOf } from '../../../shared/session.ts';
import { builder } from '../builder.ts';
import { calculatorField } from '../calculator.ts';
import type { Seated } from '../context.ts';
import { inputType, outputType } from '../from-zod.ts';
import { SessionRef } from '../session.ts';

const travelInput = object('Travel', 'A distance, and how it is covered.', {
  leagues: z.number().describe('The distance. A league is three miles.'),
  mode: travelMode.describe('How it is travelled.'),
  ...going,
});

calculatorField('travel', {
  description: 'The speed and time for one leg. It needs no token.',
  input: travelInput,
  inputDescription: 'The leg.',
  type: outputType(travel),
  calculate: ({ leagues, ...how }) => calculateTravel(leagues, how),
});

interface Trial {
  plan?: unknown;
  forecast?: unknown;
}

function withProspect<Result>(
  { state, viewer }: Seated,
  { plan, forecast }: Trial,
  use: (prospect: Prospect, state: SessionState) => Result,
): Result | null {
  if (forecast) requireGm(viewer, 'try a forecast');
  const tried = underForecast(state, forecast ? readInput(forecastOrder, forecast) : null);
  const prospect = prospectFor(viewpointOf(tried, viewer), plan ? readInput(journeyPlan, plan) : null);
  return prospect && use(prospect, tried);
}

builder.objectFields(SessionRef, (t) => {
  const args = {
    plan: t.arg({
      type: inputType(journeyPlan),
      description:
        'GM only: a plan to try, from where the party stands. The journey under way, if it is left out.',
    }),
    forecast: t.arg({ type: inputType(forecastOrder), description: 'GM only: a new forecast to try.' }),
  };
  return {
    itinerary: t.field({
      type: outputType(itinerary),
      nullable: true,
      description:
        "The road ahead, by the weather that the viewer knows of. Null if there is none, or it's hidden.",
      args,
      resolve: (seated, trial) => withProspect(seated, trial, planItinerary),
    }),
    legSpeeds: t.field({
      type: [outputType(legSpeed)],
      nullable: true,
      description: "Each leg's speed with its factors. Null when `itinerary` is.",
      args,
      resolve: (seated, trial) =>
        withProspect(seated, trial, ({ route, outlook }) =>
          legSpeeds(route, outlook.weather.travelMultiplier),
        ),
    }),
    journeyRisk: t.field({
      type: outputType(risk),
      nullable: true,
      description:
        'GM only. The risk of a plan under the forecast. Null without a plan, or in a game with no hazards.',
      args,
      resolve(seated, trial) {
        requireGm(seated.viewer, 'see the risk, since it shows the forecast');
        return withProspect(seated, trial, (prospect, state) => assessRisk(gameOf(state), state, prospect));
      },
    }),
    advanceTests: t.field({
      type: [outputType(advanceTest)],
      description:
        "The tests that the server rolled in an advance of the clock, by game time. Players' own rolls are in its `thread`.",
      args: { seq: t.arg.int({ required: true, description: 'Any entry of the advance.' }) },
      async resolve({ room, state, viewer }, { seq }) {
        const thread = await room.thread(seq);
        // Otherwise it would tell which thread a hidden entry belongs to.
        const isSeen = thread.some((event) => event.seq === seq && isIn(event.audience, viewer));
        return isSeen ? advanceTestsOf(thread, sightOf(state, viewer)) : [];
      },
    }),
    restOutlook: t.field({
      type: outputType(restOutlook),
      nullable: true,
      description: 'GM only. What `passTime` would heal, and what it risks. Null in a game with no hazards.',
      args: { rest: t.arg({ type: inputType(rest), required: true, description: 'The time to try.' }) },
      resolve({ state, viewer }, args) {
        requireGm(viewer, 'see the risk, since it shows the forecast');
        return assessRest(gameOf(state), state, readInput(rest, args.rest));
      },
    }),
  };
});
