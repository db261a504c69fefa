import { describe, expect, test } from 'vitest';
import { openChronicle, openJourney } from '../../../test/support/journey.ts';
import { recapOf } from '../../../test/support/recap.ts';
import { commandNamed } from '../../../test/support/table.ts';
import { GM_VIEWER } from '../../engine/viewer.ts';
import { viewpointOf } from '../../session.ts';
import { cutShort } from './course.ts';
import { planItinerary } from './itinerary.ts';
import { prospectFor } from './road-ahead.ts';
import { titleOf } from './title.ts';

const HOUR = 60;
const ahead = (table, plan = null) => planItinerary(prospectFor(viewpointOf(table.state, GM_VIEWER), plan));
const edit = (table, edits) => table.act('editJourney', { plan: { ...table.state.journey.plan, ...edits } });

describe('a traveller who is out of play', () => {
  function burdened() {
    const table = openChronicle();
    const porter = table.add(table.ann, { name: 'Porter' });
    const party = [{ characterId: table.hero }, { characterId: porter, burden: 'HEAVY' }];
    table.setOut({ party, legs: [{ distance: 400 }] });
    return { table, porter };
  }
  const archive = (table, characterId) =>
    table.run(table.gm, commandNamed('editCharacter'), { characterId, status: 'ARCHIVED' });
  const kill = (table, characterId) => table.act('editChronicleSheet', { characterId, wounds: 2 });

  test.each([
    ['archived', archive],
    ['dead', kill],
  ])('no longer slows the party once %s', (_, remove) => {
    const { table, porter } = burdened();
    expect(table.act('advanceJourney').summary).toContain('covers 0.5 leagues');
    remove(table, porter);
    expect(ahead(table).movingMinutes).toBe(399.5 * HOUR);
    expect(table.act('advanceJourney').summary).toContain('covers 1 league');
    remove(table, table.hero);
    expect(() => table.act('advanceJourney')).toThrow(/Everyone in the party is dead or out of play/);
  });

  test('stops the clock by dying on the way', () => {
    const { table, porter } = burdened();
    table.act('editChronicleSheet', { characterId: porter, wounds: 1 });
    const { summary } = table.act('advanceJourney', { minutes: 9 * 24 * HOUR }, { faces: [1, 1] });
    expect(summary).toContain('7 days later');
  });
});

describe("the day's march", () => {
  function arrived(hours, mode = 'WALKING') {
    const table = openJourney('GHOSTBURN');
    table.setOut({ legs: [{ distance: mode === 'WALKING' ? hours : 2 * hours, mode }] });
    table.act('advanceJourney', { to: 'NEXT_CAMP' });
    return table;
  }
  const nextDay = (table, more = {}) => {
    table.setOut({ legs: [{ distance: 99 }], ...more });
    return table.act('advanceJourney', { to: 'NEXT_CAMP' }).summary;
  };

  test('is remembered by a party that arrives and sets out again', () => {
    const table = arrived(8);
    const { details } = table.setOut({ legs: [{ distance: 1 }] });
    expect(details).toEqual(["The day's march is already done, so the party camps until day 2, 08:00"]);
    expect(ahead(table).arrival).toBe(33 * HOUR);
    expect(table.act('pushOn').summary).toBe('The party pushes on for 1 h');
    expect(nextDay(arrived(5))).toContain('covers 3 leagues and camps');
  });

  test('is remembered with its paces, and after a journey that was ended', () => {
    const table = arrived(1, 'RUNNING');
    table.act('endJourney');
    table.setOut({ legs: [{ distance: 99, mode: 'RUNNING' }] });
    expect(table.act('advanceJourney').summary).toContain('covers 1.5 leagues');
    table.act('endJourney');
    expect(nextDay(table)).toContain('covers 6 leagues');
  });

  test.each([
    [{ minutes: 7 * HOUR }, 3],
    [{ minutes: 8 * HOUR }, 8],
    [{ minutes: 8 * HOUR, activity: 'MODERATE' }, 3],
    [{ minutes: 24 * HOUR, activity: 'MODERATE' }, 8],
  ])('of 5 hours, after %o, leaves %i', (rest, leagues) => {
    const table = arrived(5);
    table.act('passTime', rest);
    expect(nextDay(table)).toContain(`covers ${leagues} leagues`);
  });

  test("is nothing to another party, and is not in a player's view", () => {
    const table = arrived(8);
    expect(table.view(table.ann).lastMarch).toBeNull();
    const characterId = table.add(table.gm, { name: 'Courier', npc: true });
    expect(nextDay(table, { party: [{ characterId }] })).toContain('covers 8 leagues');
  });
});

describe('the present leg', () => {
  function fourLeaguesIn() {
    const table = openJourney('GHOSTBURN');
    table.setOut({
      legs: [
        { distance: 30, unit: 'MILES', name: 'the ford' },
        { distance: 7, terrain: 'HILLS', name: 'the pass' },
      ],
    });
    table.act('advanceJourney', { minutes: 4 * HOUR });
    return { table, ...table.state.journey };
  }

  test.each([
    ['removed', ([, next]) => [next]],
    ['cut short', ([present, next], progress) => [cutShort(present, progress), next]],
  ])('when %s, ends where the party stands', (_, change) => {
    const { table, plan, progress } = fourLeaguesIn();
    const legs = change(plan.legs, progress);
    expect(ahead(table, { ...plan, legs }).leagues).toBe(7);
    edit(table, { legs });
    expect(table.state.journey).toMatchObject({
      plan: { legs: [{ name: '', distance: 12, unit: 'MILES' }, plan.legs[1]] },
      progress: { leg: 1, covered: '0', marched: 4 * HOUR },
    });
  });

  test('keeps what is covered when it is only edited', () => {
    const { table, plan } = fourLeaguesIn();
    edit(table, { legs: [{ ...plan.legs[0], mode: 'CAR' }] });
    expect(ahead(table).leagues).toBe(6);
  });
});

describe("a journey's default name", () => {
  test('follows the plan, and gives way to one that was typed', () => {
    const table = openJourney('GHOSTBURN');
    expect(table.setOut({ legs: [{ distance: 9, name: 'Oakford' }] }).summary).toBe(
      'The party sets out: Oakford',
    );
    edit(table, { legs: [{ distance: 9, name: 'Elmsby' }] });
    expect(titleOf(table.view(table.ann).journey)).toBe('Elmsby');
    edit(table, { name: 'Home' });
    table.act('hideRoad', { hidden: true });
    expect(titleOf(table.view(table.ann).journey)).toBe('Home');
  });

  test('is not made from a hidden destination', () => {
    const table = openJourney('GHOSTBURN');
    const legs = [{ distance: 2 }, { distance: 9, name: 'Ambush' }];
    table.setOut({ legs }, { hideRoad: true });
    table.act('advanceJourney', { minutes: 3 * HOUR });
    edit(table, { legs: [...legs, { distance: 1, name: 'Ambush again' }], hoursPerDay: 9 });
    const view = table.view(table.ann);
    expect(titleOf(view.journey)).toBeNull();
    table.act('endJourney');
    const log = table.log(table.ann);
    expect(JSON.stringify([view, log, recapOf(table)])).not.toContain('Ambush');
  });
});
