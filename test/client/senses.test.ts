import { describe, expect, test } from 'vitest';
import { GAMES, useTables } from '../play/seating.ts';
import { lacksChromium, PHONE } from '../support/browser.ts';
import { button, goButton, rollsOf, runCommand } from '../support/pages.ts';
import { textOf } from '../support/people.ts';

/** From now on the page plays onto a second of tape, and chance has no part in its sounds. */
const tapeSound = (page) =>
  page.evaluate(() => {
    Math.random = () => 0.5;
    window.AudioContext = class extends OfflineAudioContext {
      constructor() {
        super(1, 44_100, 44_100);
        window.tape = this;
      }
      async resume() {}
    };
  });

/** The loudest sample in each tenth of that second, or null if the page never made a sound. */
const playBack = (page) =>
  page.evaluate(async () => {
    if (!window.tape) return null;
    const samples = (await window.tape.startRendering()).getChannelData(0).map(Math.abs);
    return Array.from({ length: 10 }, (_, at) => Math.max(...samples.slice(at * 4410, (at + 1) * 4410)));
  });

/** Opens a seat with sound turned on earlier, and a key pressed, without which a browser stays silent. */
async function listen(seat) {
  const page = await seat.open();
  await runCommand(page, 'sound on');
  await page.reload();
  await goButton(page).press('Shift');
  await tapeSound(page);
  return page;
}

/** What is true of the next roll's card in the moment that it joins the page, before any frame is drawn. */
const watchNextRoll = (page) =>
  page.evaluate(() => {
    new MutationObserver((_, observer) => {
      const card = document.querySelector('#log article');
      if (!card) return;
      observer.disconnect();
      window.firstSight = {
        text: card.innerText,
        moving: document.getAnimations().map(({ effect }) => ({
          what: effect.target.ariaLabel,
          fades: effect.getKeyframes().some((frame) => 'opacity' in frame || 'visibility' in frame),
          brief: effect.getComputedTiming().endTime < 600,
        })),
      };
    }).observe(document.querySelector('#log'), { childList: true, subtree: true });
  });

describe.skipIf(lacksChromium())('what a roll looks and sounds like', () => {
  const setTable = useTables();

  test('there is no sound until it is turned on', async () => {
    const { ann, gm, ids } = await setTable('GHOSTBURN');
    const page = await ann.open();
    await tapeSound(page);
    await goButton(page).click();
    await gm.send('requestGhostburnCheck', { characterIds: [ids.vex], check: { trick: 'Search' } });
    await textOf(page.locator('[aria-live]')).toMatch(/Vex rolls.*waiting for you/);
    expect(await playBack(page)).toBeNull();
  });

  test('dice rattle for under half a second, and never clip', async () => {
    const page = await listen((await setTable('GHOSTBURN')).ann);
    await goButton(page).click();
    await rollsOf(page).waitFor();
    const peaks = await playBack(page);
    expect(Math.min(...peaks.slice(0, 4))).toBeGreaterThan(0.1);
    expect(Math.max(...peaks)).toBeLessThan(1);
    expect(peaks.slice(5)).toEqual([0, 0, 0, 0, 0]);
  });

  test("a roll in a page's first moment rattles too", async () => {
    const { ann, gm } = await setTable('GHOSTBURN');
    const page = await listen(ann);
    await page.evaluate(() => void (performance.now = () => 1));
    await gm.send('rollDice', { expression: 'd6' });
    await rollsOf(page).waitFor();
    expect((await playBack(page))[0]).toBeGreaterThan(0.1);
  });

  test('a request chimes', async () => {
    const { ann, gm, ids } = await setTable('GHOSTBURN');
    const page = await listen(ann);
    await gm.send('requestGhostburnCheck', { characterIds: [ids.vex], check: { trick: 'Search' } });
    await expect.poll(() => page.title()).toContain('●');
    const peaks = await playBack(page);
    expect(peaks[0]).toBeGreaterThan(0.1);
    expect(peaks[5]).toBeGreaterThan(0);
    expect(peaks[9]).toBe(0);
  });

  test.each([
    ['no-preference', [{ what: 'd1: 1', fades: false, brief: true }]],
    ['reduce', []],
  ])('with motion at %s, the result is there at once', async (reducedMotion, moving) => {
    const { ann, gm } = await setTable('GHOSTBURN');
    const page = await ann.open({ reducedMotion });
    await expect.poll(() => page.evaluate(() => document.getAnimations().length)).toBe(0);
    await watchNextRoll(page);
    await gm.send('rollDice', { expression: '1d1+76' });
    await expect
      .poll(() => page.evaluate('window.firstSight'))
      .toEqual({ text: expect.stringMatching(/Total\s*77/), moving });
  });

  test('weather holds still where motion is reduced', async () => {
    const { gm } = await setTable('GHOSTBURN');
    const page = await gm.open();
    await button(page, 'Rain').click();
    await textOf(page.getByRole('banner')).toContain('Rain');
    await page.locator('.sky .rain').waitFor();
    expect(await page.evaluate(() => document.getAnimations().length)).toBe(0);
  });

  test.each(GAMES)('in %s, a hidden triumph and a hidden disaster look and sound the same', async (game) => {
    const [command, check, sides] =
      game === 'GHOSTBURN'
        ? ['rollGhostburnCheck', { trick: 'Search', level: 'EASY' }, 10]
        : ['rollChronicleTest', { ability: 'AWARENESS', difficulty: 7 }, 6];

    async function witness(face) {
      const { ann, gm, ids } = await setTable(game);
      const page = await listen(ann);
      await page.setViewportSize(PHONE.viewport);
      await gm.send(command, { characterId: ids.vex, check, visibility: 'BLIND', faces: [face, face] });
      await textOf(rollsOf(page)).toContain('The result is hidden');
      await textOf(page.locator('[aria-live]')).toMatch(/roll/);
      await expect.poll(() => page.getByText('Loading…').count()).toBe(0);
      const markup = await page.evaluate(() => {
        const copy = document.documentElement.cloneNode(true);
        for (const time of copy.querySelectorAll('time')) time.remove();
        // Each table has its own ids, and its parts load in any order.
        return [
          document.title,
          copy.querySelector('body').innerHTML.replace(/ (id|for|name|value|aria-\w+by)="[^"]*"/g, ''),
        ];
      });
      return { markup, sound: await playBack(page) };
    }

    const triumph = await witness(sides);
    expect(triumph.sound[0]).toBeGreaterThan(0);
    expect(await witness(1)).toEqual(triumph);
  });
});
