import { describe, expect, test } from 'vitest';
import { DELETE_SESSION } from '../../client/features/transfer/documents.ts';
import { lacksChromium, PHONE } from '../support/browser.ts';
import { atTable, button, openSeat, violationsOf } from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';
import { textOf as exported } from '../support/transfer.ts';

const tablesOf = (page) => page.getByRole('listitem').locator('.display');

describe.skipIf(lacksChromium())('the home page', () => {
  const person = usePeople();

  test("keeps an import's links until they are dismissed, and tells the copy from its original", async () => {
    const [server, page] = [await startServer(), await person(PHONE)];
    const gm = await server.create();
    await server.join(gm.joinCode, 'Ann');
    await openSeat(page, server.url, gm.token);
    await page.goto(server.url);
    await button(page, /^Bring a session/).click();
    const buffer = Buffer.from(await exported(server, gm.token, 'archive.jsonl'));
    await page.locator('input[type=file]').setInputFiles({ name: 'a.jsonl', mimeType: 'text/plain', buffer });
    const field = page.getByRole('textbox', { name: 'Ann' });
    const link = await field.inputValue();

    await page.mouse.click(2, 2);
    for (let presses = 0; presses < 3; presses++) await page.keyboard.press('Escape');
    expect(await field.isVisible()).toBe(true);
    await page.reload();
    expect(await field.inputValue()).toBe(link);
    expect(await violationsOf(page)).toEqual([]);

    await button(page, 'Open the table').click();
    await atTable(page);
    await page.goto(server.url);
    await textOf(tablesOf(page)).toBe('Night market (2) Night market');
    expect(await page.getByRole('dialog').count()).toBe(0);
  });

  test('tells a player who was away that their session was deleted, and drops only that row', async () => {
    const [server, page] = [await startServer(), await person()];
    const [kept, doomed] = [await server.create({ name: 'Harbour' }), await server.create()];
    for (const { joinCode } of [kept, doomed])
      await openSeat(page, server.url, (await server.join(joinCode, 'Ann')).token);
    const { pathname } = new URL(page.url());
    await page.goto('about:blank');
    await server.ask(doomed.token, DELETE_SESSION, { input: { name: 'Night market' } });
    await server.close();
    await startServer({ ...server.location, port: server.port });

    await page.goto(server.url + pathname);
    await textOf(page.getByRole('alert')).toBe('A GM deleted this session.');
    await page.getByRole('link', { name: 'Back to the home page' }).click();
    await page.getByText('Night market: A GM deleted this session.').waitFor();
    await textOf(tablesOf(page)).toBe('Harbour');
  });

  test('refuses a name at its field, and keeps what was typed through a reload', async () => {
    const [server, page] = [await startServer(), await person(PHONE)];
    await page.goto(server.url);
    await page.getByLabel('Your name').fill('M'.repeat(61));
    await page.getByLabel('Session name').fill('Harbour');
    await button(page, 'Start').click();
    await textOf(page.getByRole('alert')).toBe('Your name: the limit is 60 characters.');
    await page.reload();
    expect(await page.getByLabel('Session name').inputValue()).toBe('Harbour');

    await page.goto(`${server.url}/join#${(await server.create()).joinCode}`);
    await page.getByLabel('Your name').fill('  ');
    await button(page, 'Join').click();
    await textOf(page.getByRole('alert')).toBe('Your name: must not be empty.');
  });
});
