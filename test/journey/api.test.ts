import { beforeAll, describe, expect, test } from 'vitest';
import { ADVANCE_TESTS, JOURNEY_RISK, REST_OUTLOOK } from '../../client/features/journey/documents.ts';
import { mutationDocument } from '../../client/net/api.ts';
import { codeOf, DATABASES, startServer } from '../support/server.ts';
import { mutate } from './mutate.ts';

describe.each(DATABASES)('journeys on %s', (database) => {
  let server;
  beforeAll(async () => {
    server = await startServer({ database });
  });

  describe('the calculators need no token', () => {
    const TRAVEL = 'query($input: TravelInput!) { travel(input: $input) { leaguesPerHour hours } }';
    const FALL = 'query($yards: Float!) { fall(yards: $yards) { damage injuries wounds woundDice } }';

    test('travel', async () => {
      const input = { leagues: 13.5, mode: 'TROT', terrain: 'HILLS', path: 'TRAIL', burden: 'MODERATE' };
      expect((await server.ask(null, TRAVEL, { input })).travel).toEqual({
        leaguesPerHour: 1.6875,
        hours: 8,
      });
      expect((await server.ask(null, TRAVEL, { input: { leagues: 8, mode: 'SHIP' } })).travel.hours).toBe(2);
      for (const leagues of [-1, 1e300])
        expect(codeOf(await server.gql(null, TRAVEL, { input: { ...input, leagues } }))).toBe(
          'BAD_USER_INPUT',
        );
    });

    test('fall', async () => {
      const { fall } = await server.ask(null, FALL, { yards: 31.5 });
      expect(fall).toEqual({ damage: 0, injuries: 0, wounds: 10, woundDice: 3 });
      expect(codeOf(await server.gql(null, FALL, { yards: -2 }))).toBe('BAD_USER_INPUT');
    });
  });

  async function seated() {
    const gm = await server.create({ game: 'CHRONICLE' });
    const ann = await server.join(gm.joinCode, 'Ann');
    const added = await mutate(server, ann, 'addCharacters', { name: 'Maerys' });
    const party = [{ characterId: added.addedIds[0] }];
    return { gm, ann, party };
  }

  test('a plan of 500 legs can be tried and travelled, and one more is refused', async () => {
    const { gm, party } = await seated();
    const legs = Array(500).fill({ distance: 1.5, unit: 'MILES', name: 'x'.repeat(120) });
    const { session } = await server.ask(
      gm.token,
      `query($plan: JourneyPlanInput) { session {
      itinerary(plan: $plan) { arrival leagues days { camp { at } weather { temperature } } }
      legSpeeds(plan: $plan) { leaguesPerHour }
      journeyRisk(plan: $plan) { assumptions travellers { dangers { name chance } } }
    } }`,
      { plan: { party, legs } },
    );
    expect([session.itinerary.leagues, session.legSpeeds.length]).toEqual([250, 500]);
    expect(session.journeyRisk.travellers[0].dangers[0]).toEqual({ name: 'Fatigued', chance: 0 });

    const tooLong = mutate(server, gm, 'startJourney', { plan: { party, legs: [...legs, legs[0]] } });
    await expect(tooLong).rejects.toMatchObject({
      code: 'LIMIT_EXCEEDED',
      message: expect.stringContaining('500'),
    });
    await mutate(server, gm, 'startJourney', { plan: { party, legs } });
    await mutate(server, gm, 'advanceJourney', { minutes: 100_000 });
    const after = await server.ask(gm.token, '{ session { journey { arrivedAt } } }');
    expect(after.session.journey.arrivedAt).toBe(session.itinerary.arrival);
  });

  test("an advance's tests are given on request, and an NPC's only to GMs", async () => {
    const { gm, ann, party } = await seated();
    const [guide] = (await mutate(server, gm, 'addCharacters', { name: 'Guide', npc: true })).addedIds;
    await mutate(server, gm, 'editEnvironment', { temperature: 'EXTREME_COLD' }, 'seq');
    const plan = { party: [...party, { characterId: guide }], legs: [{ distance: 99 }] };
    await mutate(server, gm, 'startJourney', { plan });
    const { seq } = await mutate(server, gm, 'advanceJourney', { minutes: 120 });
    const testsFor = async ({ token }, seq) =>
      (await server.ask(token, ADVANCE_TESTS, { seq })).session.advanceTests;
    const all = await testsFor(gm, seq);
    expect(all.map(({ minute, rollerName }) => `${minute} ${rollerName}`)).toEqual([
      '540 Maerys',
      '540 Guide',
      '600 Maerys',
      '600 Guide',
    ]);
    expect(all[0]).toMatchObject({
      label: 'enduring the cold',
      pool: '2D',
      total: all[0].faces[0] + all[0].faces[1],
    });
    expect(await testsFor(ann, seq)).toEqual([all[0], all[2]]);
    expect([await testsFor(gm, seq - 1), await testsFor(gm, 9999)]).toEqual([[], []]);
  });

  test('a player gets neither the hidden road nor the forecast, by query or by socket', async () => {
    const { gm, ann, party } = await seated();
    const socket = await server.connect(ann.token);
    const legs = [{ distance: 4 }, { distance: 4321, name: 'the ambush', terrain: 'WETLANDS' }];
    await mutate(server, gm, 'generateForecast', { climate: 'ARCTIC', season: 'WINTER' });
    await mutate(server, gm, 'editForecast', { day: 2, travelMultiplier: 0.37 });
    await mutate(server, gm, 'startJourney', { plan: { party, legs }, hideRoad: true });
    const { seq } = await mutate(server, gm, 'advanceJourney', {});
    await expect.poll(socket.seqs).toContain(seq);
    // An entry's time may hold 10.37 seconds.
    expect(JSON.stringify(socket.entries)).not.toMatch(/4321|ambush|WETLANDS|\b0\.37|COLD|rctic/);

    const ROAD =
      '{ session { forecast { day } itinerary { arrival } journey { plan { legs { distance } } } } }';
    expect((await server.ask(ann.token, ROAD)).session).toEqual({
      forecast: [],
      itinerary: null,
      journey: { plan: { legs: [{ distance: 1 }] } },
    });
    expect(codeOf(await server.gql(ann.token, '{ session { journeyRisk { assumptions } } }'))).toBe(
      'FORBIDDEN',
    );

    await mutate(server, gm, 'hideRoad', { hidden: false });
    const [forGm, forAnn] = [await server.ask(gm.token, ROAD), await server.ask(ann.token, ROAD)];
    expect(forAnn.session.itinerary.arrival).toBeLessThan(forGm.session.itinerary.arrival);
  });

  test('a preset is broadcast as any other change of weather is', async () => {
    const { gm, ann } = await seated();
    const socket = await server.connect(ann.token);
    const environment = { conditions: ['WINDY'], temperature: 'EXTREME_HEAT' };
    const [presetId] = (await mutate(server, gm, 'saveWeatherPreset', { name: 'Sandstorm', environment }))
      .addedIds;
    const { seq } = await mutate(server, gm, 'applyWeatherPreset', { presetId }, 'seq');
    await expect
      .poll(() => socket.entries)
      .toMatchObject([{ __typename: 'EnvironmentChange', seq, environment }]);
  });

  test('two GMs who move the clock from one minute move it once', async () => {
    const { gm } = await seated();
    const tries = await Promise.allSettled(
      [1, 2].map(() => mutate(server, gm, 'passTime', { minutes: 60, atMinute: 480 })),
    );
    expect(tries.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
    expect((await server.ask(gm.token, '{ session { clock { minute } } }')).session.clock.minute).toBe(540);
  });

  test('changes of weather that are sent together all land', async () => {
    const { gm } = await seated();
    const edits = [{ add: ['RAINING'] }, { add: ['WINDY'] }, { temperature: 'HARSH_COLD' }];
    await Promise.all(edits.map((each) => mutate(server, gm, 'editEnvironment', each, 'seq')));
    const { session } = await server.ask(gm.token, '{ session { environment { conditions temperature } } }');
    expect(session.environment).toEqual({ conditions: ['RAINING', 'WINDY'], temperature: 'HARSH_COLD' });
  });

  test('a GM can try a rest or a forecast first, and a player cannot', async () => {
    const { gm, ann, party } = await seated();
    const frostbite = ({ travellers }) =>
      travellers[0].dangers.find(({ name }) => name === 'Frostbitten').worsens;
    const forecast = { climate: 'ARCTIC', season: 'WINTER', startNow: true, seed: 7 };
    const trial = { plan: { party, legs: [{ distance: 80 }] }, forecast };
    expect(frostbite((await server.ask(gm.token, JOURNEY_RISK, trial)).session.answer)).toBeGreaterThan(0.9);
    expect(
      codeOf(
        await server.gql(
          ann.token,
          '{ session { itinerary(forecast: { climate: ARCTIC, season: WINTER, seed: 7 }) { arrival } } }',
        ),
      ),
    ).toBe('FORBIDDEN');

    await mutate(server, gm, 'generateForecast', { ...forecast, seed: undefined });
    const risk = async (rest) =>
      frostbite((await server.ask(gm.token, REST_OUTLOOK, { rest })).session.answer.risk);
    expect(await risk({ minutes: 10_000 })).toBe(0);
    expect(await risk({ minutes: 10_000, sheltered: false })).toBeGreaterThan(0.9);
    expect(codeOf(await server.gql(ann.token, REST_OUTLOOK, { rest: { minutes: 1 } }))).toBe('FORBIDDEN');
  });

  test('a bad distance or wind is blamed on its field', async () => {
    const { gm, party } = await seated();
    const faultOf = async (leg) => {
      const input = { plan: { party, legs: [{ distance: 1 }, leg] } };
      return (await server.gql(gm.token, mutationDocument('startJourney', 'seq'), { input })).errors[0]
        .extensions;
    };
    expect(await faultOf({ distance: 0 })).toMatchObject({
      field: 'plan.legs.1.distance',
      reason: 'TOO_SMALL',
    });
    expect(await faultOf({ distance: 1, wind: 0 })).toMatchObject({
      field: 'plan.legs.1.wind',
      reason: 'TOO_SMALL',
    });
  });
});
