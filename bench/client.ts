// The web client in Chromium, at phone size unless it says otherwise, with the CPU slowed four times and nothing cached.
import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { GAMES } from '../shared/session.ts';
import { chromiumPath, HOW_TO_GET_CHROMIUM, LAPTOP, launchChromium, PHONE } from '../test/support/browser.ts';
import { lengthenLog } from '../test/support/long-log.ts';
import {
  atTable,
  newPerson,
  openSeat,
  playCharacter,
  showArea,
  watchLoading,
} from '../test/support/pages.ts';
import { settled } from '../test/support/touch.ts';
import { formatRatio, formatTime, percentile, printTable } from './measure.ts';
import { startInProcess } from './server/in-process.ts';

const SLOWDOWN = 4;
const LOADS = 5;
const TAPS = 30;
const BETWEEN_TAPS_MS = 150;
const ROLL_BUTTON = '#roll form.go > button';

// These run in the page, and give milliseconds up to the end of the frame that shows the change.
const PAINTED = `new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(performance.now()))))`;
const noteWhenShown = (selector: string): string => `
  window.shown = new Promise((done) => new MutationObserver((_, observer) => {
    if (!document.querySelector(${JSON.stringify(selector)})) return;
    observer.disconnect();
    done(${PAINTED});
  }).observe(document, { childList: true, subtree: true }))`;
const NOTE_NEXT_TAP = `void (window.followed = new Promise((done) => addEventListener('click', ({ timeStamp }) => {
  new MutationObserver((_, observer) => {
    observer.disconnect();
    ${PAINTED}.then((now) => done(now - timeStamp));
  }).observe(document.querySelector('[aria-label=Preview]'), { characterData: true, childList: true, subtree: true });
}, { capture: true, once: true })))`;
const SCROLL_BACK = `(async () => {
  const scroller = document.querySelector('[aria-label="Log entries"]');
  const frames = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < 600; ) {
    scroller.scrollBy(0, -40);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
})()`;

const median = (samples: number[]): number => percentile(samples, 0.5);

async function slowPage(browser: Browser, device: BrowserContextOptions = PHONE): Promise<Page> {
  const page = await newPerson(browser, { ...device, reducedMotion: 'no-preference' });
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  return page;
}

async function coldLoad(browser: Browser, url: string, selector: string, device?: BrowserContextOptions) {
  const times: number[] = [];
  let bytes = 0;
  while (times.length < LOADS) {
    const page = await slowPage(browser, device);
    const { weigh } = watchLoading(page);
    await page.addInitScript(noteWhenShown(selector));
    await page.goto(url);
    times.push(await page.evaluate<number>('window.shown'));
    await page.waitForLoadState('networkidle');
    bytes = weigh();
    await page.close();
  }
  return { time: median(times), bytes };
}

/** Taps a character's two likeliest checks by turns. */
async function tapTimes(page: Page): Promise<number[]> {
  const checks = page.locator('#roll form').first().locator('button[aria-pressed]');
  const times: number[] = [];
  await settled(page);
  while (times.length < TAPS) {
    const check = checks.nth(times.length % 2);
    await check.scrollIntoViewIfNeeded();
    const { x = 0, y = 0, width = 0, height = 0 } = (await check.boundingBox()) ?? {};
    await page.evaluate(NOTE_NEXT_TAP);
    // A bare touch and a pause, since the driver's own scripts would run in the slowed page too.
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.waitForTimeout(BETWEEN_TAPS_MS);
    times.push(await page.evaluate<number>('window.followed'));
  }
  return times;
}

async function run(browser: Browser): Promise<void> {
  const server = await startInProcess();
  const home = await coldLoad(browser, server.url, 'form button.primary');
  const loadRow = (name: string, { time, bytes }: typeof home) => ({
    Page: name,
    'Usable after': formatTime(time),
    'Against the home page': formatRatio(time, home.time),
    'Script and style, gzipped': `${Math.round(bytes / 1000)} kB`,
  });
  const loads = [loadRow('Home', home)];
  const taps = [];
  for (const game of GAMES) {
    const gm = await server.create({ game: game.id });
    await server.ask(gm.token, 'mutation { loadDemo(input: {}) { seq } }');
    const { token } = await server.join(gm.joinCode, 'Ann');
    const page = await slowPage(browser);
    await openSeat(page, server.url, token);
    await playCharacter(page);
    const times = await tapTimes(page);
    await page.close();
    taps.push({
      Game: game.name,
      Median: formatTime(median(times)),
      p90: formatTime(percentile(times, 0.9)),
    });
    loads.push(
      loadRow(
        `${game.name}: a player's phone`,
        await coldLoad(browser, `${server.url}/seat#${token}`, ROLL_BUTTON),
      ),
    );
    const laptop = await coldLoad(browser, `${server.url}/seat#${gm.token}`, ROLL_BUTTON, LAPTOP);
    loads.push(loadRow(`${game.name}: a GM's laptop`, laptop));
  }
  printTable(`Opening a page (CPU slowed ${SLOWDOWN} times)`, loads);
  printTable('From a tap to its odds on the screen', taps);

  const logs = [];
  let smallest: number | undefined;
  for (const length of [1000, 100_000]) {
    const { id, token } = await server.create();
    await server.roll(token);
    await lengthenLog(server.services.sessions, id, length);
    const url = `${server.url}/seat#${token}`;
    const { time } = await coldLoad(browser, url, '#log article');
    const page = await slowPage(browser);
    await page.goto(url);
    await atTable(page);
    await showArea(page, 'Log');
    const frames = await page.evaluate<number[]>(SCROLL_BACK);
    logs.push({
      Entries: length.toLocaleString('en'),
      Opens: `${formatTime(time)} (${formatRatio(time, (smallest ??= time))})`,
      'Median frame': formatTime(median(frames)),
      'p99 frame': formatTime(percentile(frames, 0.99)),
      'Entries in the page': await page.locator('[data-item]').count(),
    });
    await page.close();
  }
  printTable('Opening the log, and scrolling back for 600 frames', logs);
  await server.close();
}

if (chromiumPath) {
  const browser = await launchChromium();
  await run(browser).finally(() => browser.close());
} else console.log(`Skipping the client's bench. ${HOW_TO_GET_CHROMIUM}`);
