// Plays a few minutes of each demo in Chromium and writes docs/images/. Run `npm run build` first.
import type { Browser, Page } from 'playwright-core';
import { startInProcess } from '../bench/server/in-process.ts';
import { LAPTOP, launchChromium, PHONE } from '../test/support/browser.ts';
import {
  button,
  goButton,
  invitationOf,
  joinSession,
  newPerson,
  playCharacter,
  rollsOf,
  say,
  showArea,
  startSession,
} from '../test/support/pages.ts';

const SCENES = [
  {
    game: 'Ghostburn',
    name: 'The night market job',
    colorScheme: 'dark',
    weather: ['Rain', 'Dark'],
    check: 'Single Shot',
    choice: 'Close',
    line: 'I wait for the tram to cover the noise.',
  },
  {
    game: 'Chronicle',
    name: 'The road to Greywater',
    colorScheme: 'light',
    weather: ['Wind'],
    check: 'Longsword',
    line: 'I step between them and the wagon.',
  },
] as const;

async function picture(page: Page, name?: string): Promise<Buffer> {
  await page.waitForLoadState('networkidle');
  await page.evaluate('document.activeElement.blur(), document.fonts.ready');
  await page.mouse.move(0, 0);
  return page.screenshot({ path: name && `docs/images/${name}.png` });
}

/** Saves the GM's screen, and gives two of a player's. */
async function play(browser: Browser, url: string, scene: (typeof SCENES)[number]): Promise<Buffer[]> {
  const { game, name, colorScheme } = scene;
  const gm = await newPerson(browser, { ...LAPTOP, colorScheme });
  const player = await newPerson(browser, { ...PHONE, colorScheme });
  await startSession(gm, url, game, { demo: true, name });
  await joinSession(player, await invitationOf(gm), 'Ann');
  await playCharacter(player);
  for (const condition of scene.weather) await button(gm, condition).click();
  await goButton(player).click();
  await say(player, scene.line);
  await showArea(player, 'Roll');
  await button(gm, 'I roll').click();
  for (const page of [gm, player]) {
    await page.getByLabel('Who rolls').selectOption({ index: 1 });
    await button(page, scene.check).click();
    if ('choice' in scene) await page.getByRole('radio', { name: scene.choice }).check();
  }
  await goButton(player).click();
  await rollsOf(gm).nth(1).locator('summary').click();
  await picture(gm, game.toLowerCase());
  const rolling = await picture(player);
  await showArea(player, game === 'Ghostburn' ? 'Log' : 'Scene');
  return [rolling, await picture(player)];
}

const server = await startInProcess();
const browser = await launchChromium();
try {
  const phones: Buffer[] = [];
  for (const scene of SCENES) phones.push(...(await play(browser, server.url, scene)));

  const page = await newPerson(browser);
  await page.goto(server.url);
  await picture(page, 'home');

  const images = phones.map((png) => `<img src="data:image/png;base64,${png.toString('base64')}">`);
  await page.goto('about:blank');
  await page.setContent(`
    <style>body { display: flex; gap: 16px; width: fit-content; margin: 0 } img { border-radius: 16px }</style>
    ${images.join('')}`);
  await page.locator('body').screenshot({ path: 'docs/images/phones.png', omitBackground: true });
} finally {
  await browser.close();
  await server.close();
}
