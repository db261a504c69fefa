import { beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium, PHONE } from '../support/browser.ts';
import {
  atTable,
  button,
  goButton,
  openSeat,
  openSeats,
  playCharacter,
  rollsOf,
  runCommand,
  say,
  showArea,
  violationsOf,
} from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';

const TOUR_TIMEOUT_MS = 240_000;
const LONG_NAME = 'عبد الرحمن 王小明 Wolfeschlegelsteinhausenbergerdorff';

/** Nothing that axe objects to in either theme, and nothing that makes the page or a column scroll sideways. */
async function expectAccessible(page, screen) {
  await expect.poll(() => page.getByText('Loading…').count()).toBe(0);
  expect.soft(await violationsOf(page), screen).toEqual([]);
  const tooWide = await page
    .locator('html, .area, dialog > .body')
    .evaluateAll((parts) =>
      parts.filter((part) => part.scrollWidth > part.clientWidth).map((part) => part.id),
    );
  expect.soft(tooWide, screen).toEqual([]);
}

describe.skipIf(lacksChromium())('WCAG 2.2 AA', { timeout: TOUR_TIMEOUT_MS }, () => {
  const person = usePeople();
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  async function demo(game) {
    const gm = await server.create({ game, name: LONG_NAME });
    await server.ask(gm.token, 'mutation { loadDemo(input: {}) { seq } }');
    return gm;
  }

  test('the pages before a table', async () => {
    const page = await person(PHONE);
    const { token, joinCode } = await server.create({ name: LONG_NAME });
    await openSeat(page, server.url, token);
    for (const path of ['/', `/join#${joinCode}`, '/nowhere']) {
      await page.goto(server.url + path);
      await page.getByRole('heading', { level: 1 }).waitFor();
      await expectAccessible(page, path);
    }
  });

  describe.each(['GHOSTBURN', 'CHRONICLE'])('%s', (game) => {
    test("a GM's screen, and all that its menu opens", async () => {
      const page = await person();
      await openSeat(page, server.url, (await demo(game)).token);
      await button(page, 'Rain').click();
      await button(page, 'I roll').click();
      await goButton(page).click();
      await rollsOf(page).locator('summary').click();
      await say(page, '/gr 4d6kh3 # a label');
      await say(page, 'A message');
      await button(page, 'Ask players').click();
      await goButton(page).click();
      await button(page, 'Search the log').click();
      await expectAccessible(page, 'the table');

      const visit = async (screen, open) => {
        await open();
        await page.getByRole('dialog').waitFor();
        await expectAccessible(page, screen);
        await page.keyboard.press('Escape');
      };
      await visit('seats', () => openSeats(page));
      await visit('palette', () => page.keyboard.press('Control+k'));
      await visit('my dice', () => button(page, 'My dice').click());
      await visit('sheet', () => page.getByTitle('Open the sheet').first().click());
      await visit('menu', () => button(page, 'Menu').click());
      await button(page, 'Menu').click();
      const tools = await page.locator('dialog .tools button').allInnerTexts();
      await page.keyboard.press('Escape');
      expect(tools.length).toBeGreaterThan(0);
      for (const tool of tools) await visit(tool, () => runCommand(page, tool));
    });

    test("a player's phone, with a request waiting", async () => {
      const { token, joinCode } = await demo(game);
      const [gm, page] = [await person(), await person(PHONE)];
      await openSeat(page, server.url, (await server.join(joinCode, LONG_NAME)).token);
      await playCharacter(page);
      await goButton(page).click();
      await openSeat(gm, server.url, token);
      await button(gm, 'Ask players').click();
      await button(gm, /^Ask everyone/).click();
      await expect.poll(() => page.title()).toMatch(/^● Roll /);
      await textOf(page.locator('[aria-live]')).toContain('The table is waiting for you');
      for (const area of ['Roll', 'Party', 'Scene', 'Log']) {
        await showArea(page, area);
        await expectAccessible(page, area);
      }
      await page
        .getByRole('region', { name: 'Waiting for you' })
        .getByRole('button', { name: /^Roll / })
        .click();
      await expect.poll(() => page.title()).not.toContain('●');
    });
  });
});

describe.skipIf(lacksChromium())('the keyboard alone', () => {
  const person = usePeople();

  test('starts a session, rolls, hears the result, and gets its focus back from dialogs', async () => {
    const page = await person();
    await page.goto((await startServer()).url);
    await page.getByLabel('Your name').pressSequentially('Mara\n');
    await atTable(page);
    await runCommand(page, 'roll search');
    await textOf(page.locator('[aria-live]')).toMatch(/Mara rolls Search: \d+ against/);

    await button(page, 'Menu').press('Enter');
    await button(page, 'Settings and house rules').press('Enter');
    await page.getByRole('dialog', { name: 'Settings and house rules' }).waitFor();
    await page.keyboard.press('Escape');
    await expect.poll(() => page.evaluate(() => document.activeElement.ariaLabel)).toBe('Menu');
  });
});
