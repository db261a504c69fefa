import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { packageFile } from '../../server/package-files.ts';
import { STANDINGS } from '../../shared/features/fairness/verify.ts';
import { lacksChromium, LAPTOP, launchChromium, PHONE } from '../support/browser.ts';
import { MID_PLAY, oldDatabase, readMidPlay, serving } from '../support/old-formats.ts';
import {
  atTable,
  button,
  faultsOf,
  goButton,
  newPerson,
  openSeat,
  rollsOf,
  runCommand,
  say,
  startSession,
  violationsOf,
} from '../support/pages.ts';
import { startServer } from '../support/server.ts';

/** Leads to the test's own server, and is not a secure context, as a LAN address is not. */
const LAN_NAME = 'table.internal';

async function openTool(page) {
  await button(page, 'Menu').click();
  await button(page, 'Export, import and delete').click();
}

async function downloadBy(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: readFileSync(await download.path()),
  };
}

async function choose(page, name, file) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), button(page, name).click()]);
  await chooser.setFiles(file);
}

describe.skipIf(lacksChromium())('in a browser', () => {
  let browser, server;
  beforeAll(async () => {
    [browser, server] = await Promise.all([
      launchChromium([`--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1`]),
      startServer(),
    ]);
  });
  afterAll(() => browser?.close());

  test('rolls are proved without crypto.subtle, from two devices, and a moved commitment is flagged', async () => {
    const gm = await server.create();
    const [laptop, phone] = [await newPerson(browser), await newPerson(browser, PHONE)];
    for (const page of [laptop, phone]) await openSeat(page, `http://${LAN_NAME}:${server.port}`, gm.token);
    expect(await laptop.evaluate('crypto.subtle')).toBeUndefined();

    await say(laptop, '/roll 4d6kh3');
    await button(laptop, 'Dice verified').click();
    await laptop.getByText('nobody picked the faces').waitFor();
    expect(await violationsOf(laptop)).toEqual([]);
    await laptop.keyboard.press('Escape');

    await Promise.all([say(laptop, '/roll d20'), say(phone, '/roll 2d6')]);
    await server.roll(gm.token);
    await expect.poll(() => rollsOf(laptop).count()).toBe(4);
    const marks = () =>
      Promise.all(['Dice verified', 'Unproven'].map((mark) => button(laptop, mark).count()));
    await expect.poll(marks).toEqual([3, 1]);
    for (const page of [laptop, phone]) expect(await page.getByText('Dice warning').count()).toBe(0);

    const url = phone.url();
    for (const page of [laptop, phone]) await page.goto('about:blank');
    const { store, sessions } = server.services;
    await store.use((db) => db.session.update({ where: { id: gm.id }, data: { diceKey: 'another' } }));
    await expect.poll(() => (sessions.evictIdle(0), sessions.rooms.has(gm.id))).toBe(false);
    await phone.goto(url);
    await phone.getByText('commitment to your next roll changed').waitFor();
    await button(phone, 'Dismiss').click();
    await phone.getByText('Dice warning').waitFor({ state: 'hidden' });
    expect([...faultsOf(laptop), ...faultsOf(phone)]).toEqual([]);
  });

  test.each(['Ghostburn', 'Chronicle'])(
    'a %s check is proved, and a character goes out and back',
    async (game) => {
      const page = await newPerson(browser);
      await startSession(page, server.url, game, { demo: true });
      await button(page, 'I roll').click();
      await goButton(page).click();
      await button(page, 'Dice verified').click();
      await page.getByText('nobody picked the faces').waitFor();
      await page.keyboard.press('Escape');

      await page.getByTitle('Open the sheet').first().click();
      await page.getByRole('tab', { name: 'Manage' }).click();
      const file = await downloadBy(page, 'Export');
      await page.keyboard.press('Escape');
      await openTool(page);
      await choose(page, 'Import from a file', { ...file, buffer: Buffer.from('{"name":"René"}', 'latin1') });
      await page.getByText('not UTF-8 text').waitFor();
      await choose(page, 'Import from a file', file);
      await page
        .getByRole('dialog')
        .getByText(`Mara imports ${JSON.parse(file.buffer).name}.`)
        .waitFor();
      expect(await page.getByText(/failed its check|Dice warning/i).count()).toBe(0);
      expect(faultsOf(page)).toEqual([]);
    },
  );

  test('a roll from before the upgrade is amended with modifiers only, and a new one with conditions too', async () => {
    const old = await serving(await oldDatabase(MID_PLAY));
    const { gm } = JSON.parse(readMidPlay('tables.json')).ghostburn;
    const page = await newPerson(browser);
    await openSeat(page, old.url, gm);
    await runCommand(page, 'Amend the last roll');
    await page.getByRole('dialog').getByText('This roll is from an earlier version').waitFor();
    expect(await page.getByText(/The (target|roller) had/).count()).toBe(0);
    await page.keyboard.press('Escape');

    await old.send(gm, 'rollGhostburnCheck', { check: { trick: 'Search', level: 'HARD' }, label: 'afresh' });
    await rollsOf(page).filter({ hasText: 'afresh' }).getByRole('button', { name: 'Amend' }).click();
    await page.getByRole('dialog').getByText('The target had').first().waitFor();
  });

  test('a GM imports a Foundry actor, moves the session to another server, and deletes the old one', async () => {
    const gm = await server.create({ game: 'CHRONICLE' });
    await server.join(gm.joinCode, 'Ann');
    const page = await newPerson(browser, LAPTOP);
    await openSeat(page, server.url, gm.token);
    await say(page, '/roll 2d6');
    await button(page, 'Dice verified').waitFor();
    await openTool(page);
    await choose(page, 'Import from a file', packageFile('package.json'));
    await page.getByText('Nothing was imported. That is not a character file').waitFor();
    await choose(page, 'Import from a file', packageFile('test/fixtures/foundry-actor.json'));
    await page.getByRole('dialog').getByText('Left out (benefit): Sea legs.').waitFor();
    expect(await violationsOf(page)).toEqual([]);

    const log = await downloadBy(page, 'Markdown');
    expect([log.name, log.buffer.toString()]).toEqual([
      'night-market.md',
      expect.stringContaining('imports Oswy'),
    ]);
    const archive = await downloadBy(page, 'Download the archive');
    await page.getByLabel('Type its name').fill('night market');
    await button(page, 'Delete for good').click();
    await button(page, /^Bring a session/).waitFor();
    await expect(server.roll(gm.token)).rejects.toMatchObject({ code: 'UNAUTHENTICATED' });
    expect(await page.getByRole('link', { name: 'Night market' }).count()).toBe(0);

    const other = await startServer();
    await page.goto(other.url);
    await button(page, /^Bring a session/).click();
    await choose(page, 'Import an archive', log);
    await page.getByText('This is not a session archive').waitFor();
    await choose(page, 'Import an archive', archive);
    const link = await page.getByRole('textbox', { name: 'Ann' }).inputValue();
    expect(await violationsOf(page)).toEqual([]);
    await button(page, 'Open the table').click();
    await atTable(page);
    await page.locator('#party').getByText('Oswy Tarrow').first().waitFor();

    await say(page, '/roll d20');
    await rollsOf(page).last().getByRole('button', { name: 'Dice verified' }).waitFor();
    await rollsOf(page).first().getByRole('button', { name: 'Imported' }).click();
    await page.getByRole('dialog').getByText(STANDINGS.IMPORTED).waitFor();
    expect(await violationsOf(page)).toEqual([]);
    expect((await other.join(link, 'Anyone')).seatId).toBe('seat-2');
    expect(faultsOf(page)).toEqual([]);
  });
});
