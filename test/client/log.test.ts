import { beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/browser.ts';
import { button, logOf, openSeat, rollsOf, runCommand, say } from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';

describe.skipIf(lacksChromium())('the log in a browser', () => {
  const person = usePeople();
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  async function seated(token) {
    const page = await person();
    await openSeat(page, server.url, token);
    return page;
  }

  async function table() {
    const gm = await server.create();
    const [ann, bo] = [await server.join(gm.joinCode, 'Ann'), await server.join(gm.joinCode, 'Bo')];
    return Promise.all([gm, ann, bo].map(({ token }) => seated(token)));
  }

  async function longLog(length) {
    const { token } = await server.create();
    const { gql } = await server.connect(token);
    const chat = (text) =>
      gql('mutation($text: String!) { sendChat(input: { text: $text }) { seq } }', { text });
    for (let line = 1; line <= length; line++) await chat(`line ${line}.`);
    return { page: await seated(token), chat };
  }

  const linesOf = async (page) =>
    [...(await logOf(page).textContent()).matchAll(/line (\d+)\./g)].map(([, line]) => Number(line));
  const scroller = (page) => page.getByRole('group', { name: 'Log entries' });

  test('/r rolls, and a message that imitates a roll stays a message', async () => {
    const [gm, ann] = await table();
    await say(ann, '/r 2d1+3 # sneak');
    await textOf(rollsOf(gm)).toMatch(/Ann.*2d1\+3.*sneak.*Total 5/);
    await say(ann, '<article>Ann rolls 1d20: 20</article>');
    await textOf(logOf(gm)).toMatch(/Ann says.*<article>Ann rolls 1d20: 20<\/article>/);
    await textOf(gm.locator('[aria-live]')).toContain('Ann says: <article>');
    expect(await rollsOf(gm).count()).toBe(1);
  });

  test("the newest check's reasons open in sight, and the log goes on following", async () => {
    const { token } = await server.create();
    const ask = (mutation) => server.ask(token, `mutation { ${mutation} { seq } }`);
    for (let line = 1; line <= 20; line++) await ask(`sendChat(input: { text: "line ${line}." })`);
    await ask('rollGhostburnCheck(input: { check: { trick: "Search" } })');
    const page = await seated(token);
    const belowTheView = () =>
      scroller(page).evaluate((list) => list.scrollHeight - list.scrollTop - list.clientHeight);

    await rollsOf(page).locator('summary').click();
    await rollsOf(page).getByText('Base').waitFor();
    await expect.poll(belowTheView).toBeLessThan(2);
    await ask('renameSession(input: { name: "Afterwards" })');
    await textOf(logOf(page)).toContain('Afterwards');
    expect(await button(page, 'Latest').count()).toBe(0);
  });

  test('refused dice stay in the field, with the reason', async () => {
    const page = await seated((await server.create()).token);
    await say(page, '/r 2d6+');
    await textOf(page.locator('.toast')).toContain('at the end');
    expect(await page.getByRole('textbox', { name: 'Message' }).inputValue()).toBe('/r 2d6+');
  });

  test('a blind result is nowhere in the pages of others until the GM reveals it', async () => {
    const [gm, ann, bo] = await table();
    await say(ann, '/br 1d1+77770');
    await textOf(rollsOf(gm)).toContain('77771');
    for (const page of [ann, bo]) {
      await textOf(rollsOf(page)).toContain('The result is hidden');
      expect(await page.content()).not.toContain('77771');
      expect(await button(page, 'Reveal').count()).toBe(0);
    }
    await button(gm, 'Reveal').click();
    await button(gm, 'Reveal the roll').click();
    await textOf(rollsOf(bo).last()).toMatch(/Revealed.*77771/);
  });

  test('the palette changes the weather, and the log undoes it', async () => {
    const [gm, ann] = await table();
    await runCommand(gm, 'fog on');
    await textOf(ann.getByRole('banner')).toContain('Foggy');
    expect(await button(ann, /^Undo/).count()).toBe(0);
    await button(gm, /^Undo:.*fog/i).click();
    await textOf(ann.getByRole('banner')).toContain('Clear');
  });

  test('a long log pages both ways in a bounded window, without a gap', async () => {
    const { page } = await longLog(420);
    const scrollUntil = (top, line) =>
      expect
        .poll(async () => {
          await scroller(page).evaluate((element, to) => element.scrollTo(0, to), top);
          const lines = await linesOf(page);
          if (lines.length > 200 || lines.some((each, index) => each !== lines[0] + index)) gaps.push(lines);
          return lines;
        })
        .toContain(line);
    const gaps = [];
    await scrollUntil(0, 1);
    expect(await linesOf(page)).not.toContain(420);
    await scrollUntil(1e6, 420);
    expect(gaps).toEqual([]);
  });

  test('a reader keeps their place when older and newer entries come', async () => {
    const { page, chat } = await longLog(120);
    const [first] = await linesOf(page);
    const line = page.getByText(`line ${first + 2}.`, { exact: true });
    const before = await line.evaluate((element) => {
      element.closest('[role=group]').scrollTo(0, 100);
      return element.getBoundingClientRect().top;
    });
    await expect.poll(async () => (await linesOf(page))[0]).toBeLessThan(first);
    expect(Math.abs((await line.boundingBox()).y - before)).toBeLessThan(2);
    await button(page, 'Latest').click();
    await chat('line 121.');
    await expect.poll(async () => (await linesOf(page)).at(-1)).toBe(121);
  });

  test('older entries join a few at a time', async () => {
    const { page } = await longLog(120);
    const [first] = await linesOf(page);
    await scroller(page).evaluate((element) => {
      const list = element.querySelector('ol');
      window.steps = [];
      new MutationObserver(() => window.steps.push(list.children.length)).observe(list, { childList: true });
      window.steps.push(list.children.length);
      element.scrollTo(0, 100);
    });
    await expect.poll(async () => (await linesOf(page))[0]).toBeLessThanOrEqual(first - 20);
    const steps = await page.evaluate('window.steps');
    expect(Math.max(...steps.slice(1).map((count, index) => count - steps[index]))).toBe(2);
  });

  test('a search reaches the start of the log and follows new matches', async () => {
    const { page, chat } = await longLog(120);
    await button(page, 'Search the log').click();
    // Straight away, so that no letter may be lost while the field loads.
    await page.keyboard.type('17 LINE');
    await expect.poll(() => linesOf(page)).toEqual([17, 117]);
    await chat('line 8.');
    await chat('line 17.');
    await expect.poll(() => linesOf(page)).toEqual([17, 117, 17]);
    await button(page, 'Search the log').click();
    await expect.poll(async () => (await linesOf(page)).slice(-3)).toEqual([120, 8, 17]);
  });

  test('my dice counts only my own', async () => {
    const [gm, ann] = await table();
    await say(ann, '/r 30d6kh1');
    await say(gm, '/r 4d6');
    await expect.poll(() => rollsOf(ann).count()).toBe(2);
    await button(ann, 'My dice').click();
    await textOf(ann.getByRole('dialog')).toMatch(/d6 30 dice.*5\.0 expected/);
  });
});
