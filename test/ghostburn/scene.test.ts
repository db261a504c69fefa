import { beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium, PHONE } from '../support/browser.ts';
import {
  button,
  logOf,
  openSeat,
  pickFrom,
  rollsOf,
  runCommand,
  showArea,
  stopClock,
  violationsOf,
} from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';

const choose = (scope, group, name) =>
  scope.getByRole('group', { name: group, exact: true }).getByRole('radio', { name, exact: true }).check();
const preview = (page) => page.getByRole('region', { name: 'Preview' });
const card = (page, name) => page.locator('#party').getByRole('article', { name, exact: true });

const pick = (page, name, typed) => pickFrom(page.getByRole('combobox', { name, exact: true }), typed);

async function createCharacter(page, name) {
  await page.getByLabel("Your character's name").fill(name);
  await button(page, 'Create').click();
}

describe.skipIf(lacksChromium())('Ghostburn in a browser', () => {
  const person = usePeople();
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  test('a GM and two players play a firefight', { timeout: 120_000 }, async () => {
    const session = await server.create({ game: 'GHOSTBURN' });
    const [gm, ann, bo] = [await person(), await person(PHONE), await person()];
    await openSeat(gm, server.url, session.token);
    await openSeat(ann, server.url, (await server.join(session.joinCode, 'Ann')).token);
    await openSeat(bo, server.url, (await server.join(session.joinCode, 'Bo')).token);

    // Ann fills in a sheet on her phone, a tap for each number.
    await createCharacter(ann, 'Vex');
    await showArea(ann, 'Party');
    await card(ann, 'Vex').getByTitle('Open the sheet').click();
    await choose(ann, 'Agility', '5');
    await choose(ann, 'Firearms', '3');
    await button(ann, 'Add Pistol').click();
    await ann.getByRole('textbox', { name: 'Name', exact: true }).fill('Kestrel');
    for (const [name, amount] of Object.entries({ Minimum: '5', Normal: '10', Maximum: '25' }))
      await ann.getByRole('spinbutton', { name }).fill(amount);
    await ann.keyboard.press('Tab');
    expect(await violationsOf(ann)).toEqual([]);
    await ann.keyboard.press('Escape');
    await createCharacter(bo, 'Kit');

    // The GM brings on a guard and the rain.
    await button(gm, 'Add NPCs').click();
    await gm.getByLabel('Name', { exact: true }).fill('Guard');
    await gm.getByRole('dialog').getByRole('button', { name: 'Add', exact: true }).click();
    await choose(gm, 'Wits', 'Hard');
    await button(gm, /^Threat \+8/).click();
    await gm.keyboard.press('Escape');
    await button(gm, /^Rain/).click();

    // Bo talks first. The guard's Wits and the rain are counted for him.
    await button(bo, 'Target Guard').click();
    await button(bo, 'Convince').click();
    await textOf(preview(bo)).toMatch(/Wits.*Raining/);
    await button(bo, /^Roll Convince/).click();
    await textOf(rollsOf(gm)).toContain('Severe (26)');

    // Ann shoots. With +8 against Moderate she cannot miss.
    await button(gm, 'Start combat').click();
    await showArea(ann, 'Roll');
    await ann.getByRole('combobox', { name: 'Target' }).selectOption({ label: 'Guard' });
    await button(ann, 'Single Shot').click();
    await textOf(preview(ann)).toMatch(/Kestrel: 10 damage, 25 if Cool · Costs 1 AP/);
    await textOf(ann.locator('#roll')).toContain('Partial Concealment');
    await ann.getByText('Circumstances').click();
    await button(ann, /^Pistol in both hands/).click();
    await textOf(button(ann, /^Roll Single Shot/)).toContain('2d10+8 against Moderate (14)');
    await stopClock(ann);
    await button(ann, /^Roll Single Shot/).click();
    // Her hit stays in sight while the table talks, for longer than other rolls do, until she deals it.
    await rollsOf(gm).filter({ hasText: 'Single Shot' }).waitFor();
    await server.roll(session.token);
    await expect.poll(() => rollsOf(ann).count()).toBe(3);
    await ann.clock.runFor(6500);
    await button(ann, /^Deal up to \d+ to Guard/).click();
    await button(ann, /Latest:.*rolls Single Shot/).waitFor({ state: 'hidden' });
    await ann.clock.resume();
    await textOf(card(gm, 'Guard')).toMatch(/(30|15)\/40/);
    await textOf(logOf(bo)).toContain('Guard takes a hit');
    expect(await logOf(bo).textContent()).not.toContain('HP');
    await textOf(ann.locator('#roll')).toContain('Recoil');
    expect(await violationsOf(ann)).toEqual([]);

    // Kit is hurt by hand, and the rules ask for his injury.
    await button(gm, /damage or heal Kit/).click();
    await gm.getByRole('spinbutton', { name: 'Amount' }).fill('18');
    await button(gm, 'Damage').click();
    await textOf(card(bo, 'Kit')).toContain("Death's Door");
    await button(bo, 'Roll Injury for Kit').click();
    await textOf(rollsOf(gm).last()).toMatch(/injury/);

    // The GM asks for a check in the dark, its level hidden. Its Downgrade always leaves room for Luck.
    await button(gm, /^Dark/).click();
    await button(gm, 'Ask players').click();
    await button(gm, 'All tricks').click();
    await pick(gm, 'Tricks', 'read per');
    await choose(gm, 'Range', 'Nearby');
    await gm.getByText('Modifiers and options').click();
    await gm.getByLabel(/Hide the difficulty/).check();
    await button(gm, /^Ask everyone/).click();
    await button(ann, 'Roll Read Person for Vex').click();
    await button(ann, /^Spend Luck: \+2/).click();
    await textOf(card(gm, 'Vex')).toContain('Luck 0');
    expect(await violationsOf(gm)).toEqual([]);

    // A house rule changes Ann's preview at once.
    await runCommand(gm, 'house rules');
    await gm.getByRole('checkbox', { name: 'Quick environment' }).check();
    await textOf(ann.locator('#roll')).toContain('Environment (quick rule)');
  });

  test('a GM makes rulings, and a medic saves a friend', { timeout: 120_000 }, async () => {
    const session = await server.create({ game: 'GHOSTBURN' });
    const [gm, ann] = [await person(), await person(PHONE)];
    await openSeat(gm, server.url, session.token);
    await openSeat(ann, server.url, (await server.join(session.joinCode, 'Ann')).token);
    await createCharacter(ann, 'Vex');
    await button(gm, 'Add NPCs').click();
    await gm.getByLabel('Name', { exact: true }).fill('Guard');
    await gm.keyboard.press('Enter');
    await button(gm, 'Add Pistol').waitFor();
    await gm.keyboard.press('Escape');

    // Talk goes badly, twice.
    await ann.getByRole('combobox', { name: 'Target' }).selectOption({ label: 'Guard' });
    await button(ann, 'Convince').click();
    await button(ann, /^Roll Convince/).click();
    await button(gm, 'Attitude: Neutral…').click();
    await pick(gm, "Guard's attitude to Vex", 'worse');
    await button(gm, 'Attitude: Hostile…').click();
    await pick(gm, "Guard's attitude to Vex", 'worse');
    await textOf(card(gm, 'Guard')).toContain('Break');

    // The guard is armed on the spot. Made Easy and steadied, his shot is off the ladder.
    await runCommand(gm, 'roll as guard');
    await runCommand(gm, 'target vex');
    await button(gm, 'Single Shot').click();
    await button(gm, 'Give Guard a Pistol').click();
    await gm.getByText('Circumstances').click();
    await choose(gm, 'Level', 'Easy');
    await button(gm, /^Pistol in both hands/).click();
    await gm.getByLabel('Ruling').selectOption({ label: 'No roll for anyone off the ladder' });
    await button(gm, /^Roll Single Shot/).click();
    await textOf(rollsOf(ann).last()).toMatch(/Success.*ruled trivial/);
    await button(gm, 'Other damage…').click();
    await choose(gm, 'Damage step', 'Minimum');
    await button(gm, 'Deal it').click();
    await textOf(card(gm, 'Vex')).toContain('16/20');
    await runCommand(gm, 'undo');
    await textOf(card(gm, 'Vex')).toContain('20/20');
    await runCommand(gm, 'deal');
    await textOf(card(gm, 'Vex')).toContain('12/20');

    // By keyboard alone, she is left Dying.
    await runCommand(gm, 'damage or heal vex');
    await gm.getByRole('spinbutton', { name: 'Amount' }).waitFor();
    await gm.keyboard.type('12\n');
    await gm.getByRole('dialog', { name: 'Damage?' }).getByRole('button', { name: 'Damage' }).press('Enter');
    await textOf(card(gm, 'Vex')).toContain('1 of 3 marks');

    // The guard relents, with real dice.
    await runCommand(gm, 'target guard');
    await runCommand(gm, 'first aid');
    await button(gm, 'Treat Vex').click();
    await gm.getByText('Modifiers and options').click();
    await gm.locator('#roll form').first().getByLabel(/dice/i).check();
    await gm.getByRole('textbox', { name: /faces/i }).fill('10 10');
    await button(gm, /^Enter First Aid/).click();
    await button(gm, 'Stabilize and heal Vex').click();
    await textOf(card(gm, 'Vex')).toContain('5/20');
  });

  test('the rules screen finds a trick, and its calculator has an address', { timeout: 60_000 }, async () => {
    const [page, friend] = [await person(), await person(PHONE)];
    await page.goto(`${server.url}/rules/ghostburn/tricks`);
    await page.getByRole('searchbox').fill('single');
    await page.getByRole('link', { name: 'Odds for Single Shot' }).click();
    await button(page, 'Dark').click();
    await choose(page, 'Range', 'Nearby');
    await page.waitForURL(/NEARBY/);

    await friend.goto(page.url());
    await textOf(friend.getByRole('region', { name: 'Result' })).toMatch(
      /2d10\+4 against Severe \(26\).*Downgrade/,
    );
    const gist = await friend.getByText(/against Severe \(26\) · \d+% Fade or better/).boundingBox();
    expect(gist.y + gist.height).toBeLessThanOrEqual(PHONE.viewport.height);
    expect(await violationsOf(friend)).toEqual([]);

    await friend.goto(`${server.url}/rules/ghostburn/conditions?search=stunned`);
    await textOf(friend.getByRole('main')).toContain('Also Immobilized, Incapable and Unaware');
    await friend.goto(`${server.url}/rules/ghostburn/tables`);
    await textOf(friend.getByRole('row', { name: /^Hard \(20\)/ }).first()).toContain('14–19');
    expect(await violationsOf(friend)).toEqual([]);
  });
});
