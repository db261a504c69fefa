// What a person does in the web client, for browser tests, the bench and the screenshots.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { gzipSync } from 'node:zlib';
import type { AxeResults, RunOptions } from 'axe-core';
import type { Browser, BrowserContextOptions, Locator, Page } from 'playwright-core';
import { packageFile } from '../../server/package-files.ts';
import { LAPTOP } from './browser.ts';

const FAULT = /Content.Security.Policy|A part of the page failed/i;
const faults = new WeakMap<Page, string[]>();

/** Errors in scripts, and breaches of the content security policy, since the page opened. */
export const faultsOf = (page: Page) => faults.get(page) ?? [];

/** A page in a browser profile of its own. */
export async function newPerson(browser: Browser, options: BrowserContextOptions = LAPTOP) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  const seen: string[] = [];
  faults.set(page, seen);
  page.on('pageerror', (error) => seen.push(error.stack ?? error.message));
  page.on('console', (message) => FAULT.test(message.text()) && seen.push(message.text()));
  return page;
}

export const button = (page: Page, name: string | RegExp) => page.getByRole('button', { name, exact: true });

export const logOf = (page: Page) => page.locator('#log');

/** Works on a phone too, where the log may be behind another tab. */
export const rollsOf = (page: Page) => logOf(page).locator('article');

export const atTable = (page: Page) => page.locator('#log [aria-busy=false]').waitFor({ state: 'attached' });

/** On a phone, opens one of the table's tabs. A laptop shows them all. */
export async function showArea(page: Page, name: 'Party' | 'Scene' | 'Roll' | 'Log') {
  const tab = page.getByRole('navigation', { name: 'Parts of the table' }).getByRole('button', { name });
  if ((page.viewportSize()?.width ?? 0) < LAPTOP.viewport.width && (await tab.isVisible())) await tab.click();
}

export async function startSession(page: Page, url: string, game: string, { demo = false, name = '' } = {}) {
  await page.goto(url);
  await page.getByRole('radio', { name: game }).check();
  await page.getByLabel('Your name').fill('Mara');
  await page.getByLabel('Session name').fill(name);
  await button(page, demo ? 'Try a demo' : 'Start').click();
  await atTable(page);
}

/** The check composer's big button. */
export const goButton = (page: Page) => page.locator('#roll form.go > button');

export const openSeats = (page: Page) => button(page, /^Seats and invitations/).click();

export async function invitationOf(gm: Page, audience: 'Players' | 'Spectators' = 'Players') {
  await openSeats(gm);
  await gm.getByRole('radio', { name: audience }).check();
  const link = await gm.getByRole('textbox', { name: 'Link' }).inputValue();
  await gm.keyboard.press('Escape');
  return link;
}

export async function joinSession(page: Page, link: string, name: string) {
  await page.goto(link);
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Join').click();
  await atTable(page);
}

/** Opens the seat of a token that the API gave. */
export async function openSeat(page: Page, url: string, token: string) {
  await page.goto(`${url}/seat#${token}`);
  await atTable(page);
}

/** Takes the first character of the demo that nobody plays. */
export async function playCharacter(page: Page) {
  const offer = page.getByRole('region', { name: 'Your character' });
  await offer
    .getByRole('button', { name: /^Play / })
    .first()
    .click();
  await offer.waitFor({ state: 'hidden' });
}

export async function say(page: Page, text: string) {
  await showArea(page, 'Log');
  await page.getByRole('textbox', { name: 'Message' }).fill(text);
  await button(page, 'Send').click();
}

/** Types into a list's search field and takes the first match, once there is one: its items may still be loading. */
export async function pickFrom(field: Locator, typed: string) {
  await field.fill(typed);
  await field.and(field.page().locator('[aria-expanded=true]')).press('Enter');
}

export async function runCommand(page: Page, typed: string) {
  await page.keyboard.press('Control+k');
  await pickFrom(page.getByRole('combobox', { name: 'Command' }), typed);
}

/** From now on, the page's new timers run only by `page.clock.runFor`. */
export async function stopClock(page: Page) {
  // A clock cannot pause at a time that it has passed, so the time is held until it has paused.
  const now = Date.now();
  await page.clock.setFixedTime(now);
  await page.clock.pauseAt(now);
  await page.clock.setSystemTime(now);
}

const WCAG_22_AA: RunOptions = { runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa'] };

/** What axe finds against WCAG 2.2 AA on the page as it stands, in the light theme and the dark. */
export async function violationsOf(page: Page) {
  if (!(await page.evaluate(`'axe' in window`)))
    await page.evaluate(readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8'));
  const found: string[] = [];
  for (const colorScheme of ['light', 'dark'] as const) {
    await page.emulateMedia({ colorScheme });
    const options = JSON.stringify({ ...WCAG_22_AA, resultTypes: ['violations'] });
    const violations = await page.evaluate<AxeResults['violations']>(
      `axe.run(${options}).then((r) => r.violations)`,
    );
    for (const { id, nodes } of violations)
      found.push(
        ...nodes.map(({ html, failureSummary }) => `${colorScheme} ${id}: ${html} ${failureSummary}`),
      );
  }
  return found;
}

/** Starts noting what a page asks for. `weigh` gives the gzipped bytes of its scripts and styles so far. */
export function watchLoading(page: Page) {
  const urls = new Set<string>();
  page.on('request', (request) => urls.add(request.url()));
  const weigh = () =>
    [...urls]
      .map((url) => new URL(url).pathname)
      .filter((path) => /\.(js|css)$/.test(path))
      .reduce((sum, path) => sum + gzipSync(readFileSync(packageFile(`dist/client${path}`))).length, 0);
  return { urls, weigh };
}
