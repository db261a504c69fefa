import { beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium, LAPTOP, PHONE } from '../support/browser.ts';
import { button, logOf, openSeat, rollsOf, showArea, stopClock, violationsOf } from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';
import { mutate } from './mutate.ts';

describe.skipIf(lacksChromium())('a journey in a browser', () => {
  const person = usePeople();
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  async function seated(game = 'CHRONICLE') {
    const gmSeat = await server.create({ game });
    const annSeat = await server.join(gmSeat.joinCode, 'Ann');
    await mutate(server, annSeat, 'addCharacters', { name: 'Maerys' });
    const [gm, ann] = [await person(), await person(PHONE)];
    await openSeat(gm, server.url, gmSeat.token);
    await openSeat(ann, server.url, annSeat.token);
    return { gm, ann, gmSeat, annSeat };
  }

  const pictureOf = (page) => page.locator('#scene').getByRole('img', { name: /^The route/ });
  const clockOf = (page) => page.locator('#scene').getByRole('heading', { name: /^Day \d/ });

  async function advance(gm, how) {
    const before = await clockOf(gm).textContent();
    await button(gm, how).click();
    await expect.poll(() => clockOf(gm).textContent()).not.toBe(before);
  }

  test('a party crosses a desert until someone is sunburnt, and it costs a die of Awareness', async () => {
    const { gm, ann } = await seated();
    await button(gm, 'Extreme heat').click();
    await button(gm, 'Plan a journey').click();
    await gm.getByLabel('Distance').fill('60');
    await gm.getByLabel('Terrain').selectOption({ label: 'Desert' });
    await gm.getByLabel('Path').selectOption({ label: 'Trackless' });
    await textOf(gm.getByRole('table', { name: 'Summary' })).toContain('day 15, 16:00');
    await textOf(gm.getByRole('region', { name: 'Risk on arrival' })).toContain('>99.9%');
    expect(await violationsOf(gm)).toEqual([]);
    await button(gm, 'Set out').click();

    await showArea(ann, 'Scene');
    await advance(gm, '+1 hour');
    await expect.poll(() => pictureOf(ann).getAttribute('aria-label')).toContain('0.5 leagues covered of 60');

    const card = gm.getByRole('article', { name: 'Maerys', exact: true });
    while (!(await card.textContent()).includes('Sunburn')) await advance(gm, 'Until something happens');

    await showArea(ann, 'Roll');
    await ann.getByRole('combobox', { name: 'Ability' }).selectOption({ label: 'Awareness 2' });
    await button(ann, /^Roll Awareness/).click();
    await textOf(rollsOf(gm).last()).toMatch(/Awareness.*Sunburn 1.{0,3}[−-]1D/);
  });

  test('a phone that has never left its Roll tab is told what the weather did', async () => {
    const { gm, ann } = await seated();
    await button(gm, 'Extreme heat').click();
    await button(gm, 'Plan a journey').click();
    await gm.getByLabel('Distance').fill('600');
    await button(gm, 'Set out').click();
    await pictureOf(gm).waitFor();
    // So that no toast is gone before it is looked at.
    for (const page of [gm, ann]) await stopClock(page);
    const card = gm.getByRole('article', { name: 'Maerys', exact: true });
    while (!/Fatigued|Sunburn/.test(await card.textContent())) await advance(gm, 'Until something happens');
    const toll = /^Maerys: .*(fatigue|sunburn)/;
    await ann.getByText(toll).waitFor();

    const toast = await gm.getByText(toll).locator('..').boundingBox();
    expect(toast.x + toast.width).toBeLessThan((await button(gm, 'Rain').boundingBox()).x);

    const more = /[2-9] fatigue/;
    while (!more.test(await card.innerHTML())) await advance(gm, 'Until something happens');
    await ann
      .getByText(/^Maerys: .*fatigue [2-9]/)
      .first()
      .waitFor();
  });

  test('45 days of winter read as a few lines, and the tests come when their fold is opened', async () => {
    const { gm, ann, gmSeat, annSeat } = await seated();
    for (const name of ['Aldric', 'Wren']) await mutate(server, annSeat, 'addCharacters', { name });
    const { session } = await server.ask(gmSeat.token, '{ session { characters { characterId: id } } }');
    const legs = [{ distance: 90, name: 'the ford' }, { distance: 120, name: 'the pass' }, { distance: 900 }];
    await mutate(server, gmSeat, 'startJourney', {
      plan: { party: session.characters, legs },
      forecast: { climate: 'ARCTIC', season: 'WINTER', days: 60, seed: 1, startNow: true },
    });
    await mutate(server, gmSeat, 'advanceJourney', { minutes: 45 * 24 * 60 });
    await textOf(logOf(gm)).toMatch(
      /45 days later.*reaches the ford.*Maerys (passes|fails) .* tests against the cold/,
    );
    await showArea(ann, 'Log');
    const fold = logOf(ann).getByText('The tests', { exact: true });
    await fold.click({ trial: true });
    const tappedAt = (await fold.boundingBox()).y;
    await fold.click();
    const tests = ann.getByRole('list', { name: 'Tests that the server rolled' }).getByRole('listitem');
    await expect.poll(() => tests.count()).toBe(50);
    await textOf(tests.first()).toMatch(/Day 1, .*Maerys, enduring the cold: 2D against/);
    await button(ann, 'Latest').waitFor();
    // Until the tests arrive the fold holds one line, which the log makes room for.
    expect(Math.abs((await fold.boundingBox()).y - tappedAt)).toBeLessThan(60);
    const rows = await tests.allTextContents();
    expect(rows.filter((row) => row.includes('to the result'))).toEqual([]);
    await textOf(tests.filter({ hasText: /D−\d/ }).first()).toMatch(/against .*, counting .*\d fatigue/);
    expect(await tests.first().getByRole('img').count()).toBe(2);
    expect(await violationsOf(ann)).toEqual([]);
    await button(ann, /^Show more/).click();
    await expect.poll(() => tests.count()).toBe(150);
    await button(ann, 'Latest').waitFor();
    await fold.click();
    await button(ann, 'Latest').waitFor({ state: 'hidden' });
  });

  test('the planner draws its route without an error, and gives the speed in the unit chosen', async () => {
    const { gm } = await seated();
    const errors = [];
    gm.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await button(gm, 'Plan a journey').click();
    await gm.getByLabel('Unit').selectOption({ label: 'miles' });
    await textOf(gm.getByRole('group', { name: 'Leg 1' })).toContain('= 1 league, or 3 miles an hour');
    expect(errors).toEqual([]);
  });

  test.each(['GHOSTBURN', 'CHRONICLE'])('a %s laptop has the weather and the route in view', async (game) => {
    const { token } = await server.create({ game });
    await server.ask(token, 'mutation { loadDemo(input: {}) { seq } }');
    // The demo's forecast is random, and a cold one adds a line of risk above these.
    await server.ask(token, 'mutation { clearForecast(input: {}) { seq } }');
    const gm = await person(LAPTOP);
    await openSeat(gm, server.url, token);
    await button(gm, 'Presets…').click();
    await gm.getByLabel('Name for the present weather').fill('A fine day for the road');
    await button(gm, 'Save as a preset').click();
    await button(gm, 'A fine day for the road').waitFor();
    expect(await gm.locator('#scene').evaluate((area) => area.scrollTop)).toBe(0);
    for (const part of [gm.getByRole('region', { name: 'Weather' }), pictureOf(gm)]) {
      const { y, height } = await part.boundingBox();
      expect(y + height).toBeLessThan(LAPTOP.viewport.height);
    }
  });

  test("an advance waits for a player's roll, and is one item that is undone whole", async () => {
    const { gm, ann } = await seated();
    await button(gm, 'Extreme cold').click();
    await button(gm, 'Clock and travel settings').click();
    await gm.getByRole('radio', { name: 'Players roll' }).check();
    await button(gm, 'Save').click();
    await button(gm, 'Rest…').click();
    await gm.getByRole('dialog').getByRole('button', { name: 'In shelter' }).click();
    await advance(gm, /^Pass time to/);
    await button(ann, 'Roll Endurance (Stamina) for Maerys').click();
    await textOf(clockOf(gm)).toContain('10:00');
    await button(gm, 'Let the server roll').click();
    await textOf(clockOf(gm)).toContain('16:00');
    await textOf(logOf(gm)).toMatch(/8 h later.*Maerys (passes|fails) (all|\d of) 8 tests against the cold/);
    await logOf(gm)
      .getByRole('button', { name: /^Undo: .*Day 1/ })
      .click();
    await textOf(clockOf(gm)).toContain('08:00');
    await textOf(logOf(ann)).toContain('turns the clock back 8 h, to day 1, 08:00');
  });

  test('a filtered log tells an advance that waited for rolls as it ended', async () => {
    const { gm, ann, gmSeat } = await seated();
    await mutate(server, gmSeat, 'editEnvironment', { temperature: 'EXTREME_COLD' }, 'seq');
    const { session } = await server.ask(gmSeat.token, '{ session { characters { characterId: id } } }');
    await mutate(server, gmSeat, 'startJourney', {
      plan: { party: session.characters, legs: [{ distance: 99 }] },
    });
    await mutate(server, gmSeat, 'advanceJourney', { minutes: 180, askPlayers: true });
    const answer = () => button(ann, 'Roll Endurance (Stamina) for Maerys').click();
    await answer();
    await textOf(clockOf(gm)).toContain('10:00');

    await button(gm, 'Search the log').click();
    await logOf(gm).getByLabel('Kind').selectOption({ label: 'Journey' });
    await textOf(logOf(gm)).not.toContain('Ann joins');
    await textOf(logOf(gm)).toMatch(/2 h later.*stopped for rolls.*Maerys (passes|fails) a test/);
    await answer();
    await textOf(logOf(gm)).toContain('3 h later');
    await answer();
    await textOf(logOf(gm)).toMatch(/3 h later.*Maerys (passes|fails) (all|\d of) 3 tests against the cold/);
    await textOf(logOf(gm)).not.toContain('stopped for rolls');
  });

  test('a Ghostburn GM compares plans, hides the road, changes it on the way and saves the weather', async () => {
    const { gm, ann } = await seated('GHOSTBURN');
    await showArea(ann, 'Scene');
    await button(gm, 'Plan a journey').click();
    await gm.getByLabel('Unit').selectOption({ label: 'leagues' });
    await gm.getByLabel('Distance').fill('24');
    await gm.getByLabel('Mode', { exact: true }).last().selectOption({ label: 'Walking' });
    await button(gm, 'Temperate').click();
    await button(gm, 'Compare').click();
    await gm.getByLabel('Hours a day', { exact: true }).fill('12');
    await gm.keyboard.press('Tab');
    await textOf(gm.getByRole('row', { name: /Arrives/ })).toMatch(/day 3, 16:00\s*day 2, 20:00/);
    await button(gm, 'Hide the road').click();
    await button(gm, 'Follow Plan B').click();
    await advance(gm, 'Next camp');
    await expect
      .poll(() => pictureOf(ann).getAttribute('aria-label'))
      .toContain('12 leagues covered; the road ahead is unknown');

    await button(gm, 'Change the plan').click();
    await gm.getByLabel('Distance').fill('13');
    await button(gm, 'Save').click();
    await advance(gm, 'Next camp');
    await textOf(ann.locator('#scene')).toContain('Arrived on day 2, 09:00');

    await button(gm, 'Extreme cold').click();
    await button(gm, 'Presets…').click();
    await gm.getByLabel('Name for the present weather').fill('Whiteout');
    await button(gm, 'Save as a preset').click();
    await button(gm, 'Harsh heat').click();
    await textOf(ann.getByRole('banner')).toContain('harsh heat');
    await button(gm, 'Whiteout').click();
    await textOf(ann.getByRole('banner')).toContain('extreme cold');
    expect(server.logs.join()).not.toContain('Unexpected error');
  });

  test('the GM sees a fall before applying it, and confirms a death', async () => {
    const { gm } = await seated();
    await button(gm, 'Fall…').click();
    await gm.getByRole('dialog').getByRole('option', { name: 'Maerys' }).click();
    const dialog = gm.getByRole('dialog', { name: 'Maerys falls' });
    await dialog.getByLabel('Height').fill('100');
    await dialog.getByRole('radio', { name: 'Feet' }).check();
    await textOf(dialog).toContain('10 + 3d6 wounds');
    expect(await violationsOf(gm)).toEqual([]);
    await button(gm, 'Roll 3d6').click();
    await button(gm, 'Confirm the death').click();
    await textOf(logOf(gm)).toMatch(/Falling wounds.*Maerys falls 33 yards: \d+ wounds/);
  });
});
