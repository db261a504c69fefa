import { beforeAll, describe, expect, test } from 'vitest';
import { lacksChromium, LAPTOP, PHONE } from '../support/browser.ts';
import { ranks } from '../support/chronicle.ts';
import { button, logOf, openSeat, rollsOf, runCommand, showArea, violationsOf } from '../support/pages.ts';
import { textOf, usePeople } from '../support/people.ts';
import { startServer } from '../support/server.ts';

// The server's dice are random, so flat modifiers settle the order of turns and make each hit four degrees.
const sure = (name, rank, modifier, specialties = []) => ({ name, rank, modifier, specialties });
const KNIGHT = {
  abilities: [sure('Fighting', 4, 30), sure('Agility', 3, 60), ...ranks({ Endurance: 3 })],
  weapons: [{ name: 'Sword', damage: 2 }],
  armour: [{ name: 'Leather', rating: 2 }],
};
const LADY = {
  abilities: [sure('Persuasion', 4, 30, [{ name: 'Convince' }]), ...ranks({ Will: 3 })],
  destinyMax: 2,
};
const RAIDER = {
  abilities: [sure('Fighting', 3, 30), sure('Agility', 2, 30), sure('Deception', 2, 30)],
  weapons: [{ name: 'Axe', damage: 3 }],
};

describe.skipIf(lacksChromium())('the Chronicle System in a browser', () => {
  const person = usePeople();
  let server;
  beforeAll(async () => {
    server = await startServer();
  });

  async function seated({ token }, character, sheet, screen = LAPTOP) {
    const add = 'mutation($input: AddCharactersInput!) { addCharacters(input: $input) { addedIds } }';
    const edit = 'mutation($input: EditChronicleSheetInput!) { editChronicleSheet(input: $input) { seq } }';
    const [characterId] = (await server.ask(token, add, { input: character })).addCharacters.addedIds;
    await server.ask(token, edit, { input: { characterId, ...sheet } });
    const page = await person(screen);
    await openSeat(page, server.url, token);
    return page;
  }

  async function table() {
    const gm = await server.create({ game: 'CHRONICLE' });
    return [
      await seated(gm, { name: 'Raider', npc: true }, RAIDER),
      await seated(await server.join(gm.joinCode, 'Ann'), { name: 'Aldric' }, KNIGHT, PHONE),
      await seated(await server.join(gm.joinCode, 'Bo'), { name: 'Isaude' }, LADY),
    ];
  }

  const card = (page, name) => page.getByRole('article', { name, exact: true });
  const pick = (page, name, label) =>
    page.getByRole('combobox', { name, exact: true }).selectOption({ label });
  const preview = (page) => page.getByRole('region', { name: 'Preview' });
  const causes = (page) => page.getByRole('list', { name: 'What counts, in short' });

  test('a combat', async () => {
    const [gm, ann, bo] = await table();
    await button(gm, 'Start combat').click();
    await button(gm, 'Start with 3').click();
    await button(ann, 'Roll Agility (Quickness) for Aldric').click();
    await button(bo, 'Roll Agility (Quickness) for Isaude').click();
    await textOf(gm.getByRole('list', { name: 'Order of turns' })).toMatch(
      /Aldric \d+.*Raider \d+.*Isaude \d+/,
    );
    await button(gm, 'Start round 1').click();
    await button(gm, 'Dim').click();

    await pick(ann, 'Target', 'Raider');
    await textOf(causes(ann)).toMatch(/Raider's Combat Defense.*Dim light −1D/);
    await button(ann, /^Roll Fighting \(Sword\)/).click();
    await button(gm, 'Next turn').click();

    await pick(gm, 'Target', 'Aldric');
    await button(gm, /^Roll Fighting \(Axe\)/).click();
    await button(gm, 'Deal 10 damage').click();
    await textOf(ann.getByRole('group', { name: /faces 10 damage/ })).toMatch(
      /Take it all Defeated.*A wound Health 9 of 9/,
    );
    await expect.poll(() => ann.title()).toContain('Aldric is hit');
    expect(await violationsOf(ann)).toEqual([]);
    await button(ann, '2 injuries Health 5 of 9').click();
    await textOf(causes(ann)).toContain('2 injuries −2');
    await textOf(card(bo, 'Aldric')).toContain('Health 5/9');

    await showArea(ann, 'Log');
    await button(logOf(ann), 'Deal up to 8 damage').click();
    await textOf(card(bo, 'Raider')).toContain('Defeated');
    await textOf(logOf(gm)).toContain('6 → 0 Health');
    await textOf(logOf(bo)).not.toContain('6 → 0 Health');
    expect(await button(gm, /^Deal .* damage/).count()).toBe(0);

    await button(card(gm, 'Raider'), 'Take Raider out of play').click();
    await textOf(gm.getByRole('list', { name: 'Order of turns' })).not.toContain('Raider');
    await button(gm, 'Stop taking turns').click();
    await textOf(card(bo, 'Aldric')).toMatch(/Health 9\/9.*Injured/);
  });

  test('an intrigue', async () => {
    const [gm, ann, bo] = await table();
    await button(gm, 'Start intrigue').click();
    await button(gm, 'Start with 3').click();
    await button(ann, 'Roll Status (Reputation) for Aldric').click();
    await button(bo, 'Roll Status (Reputation) for Isaude').click();

    await button(gm, 'Roll as Raider').click();
    await button(gm, 'Target Isaude').click();
    await pick(gm, 'Ability', 'Deception 2');
    await button(gm, /^Roll Deception/).click();
    await button(gm, 'Deal 4 influence').click();
    await button(bo, '1 frustration Composure 8 of 9').click();

    await button(bo, 'Target Raider').click();
    await pick(bo, 'Disposition', 'Dislike toward them');
    await bo.getByText('Help, time and Destiny').click();
    await button(bo, 'Aldric assists').click();
    await textOf(preview(bo)).toMatch(/Dislike −2.*Aldric assists \+1.*1 frustration −1D/);
    await button(bo, /^Destiny: \+1B/).click();
    await button(bo, /^Roll Persuasion \(Convince\)/).click();
    await textOf(card(bo, 'Isaude')).toContain('Destiny 1/2');
    await textOf(preview(bo)).not.toContain('Destiny');
    await button(bo, 'Deal up to 12 influence').click();
    await textOf(card(bo, 'Raider')).toContain('Defeated in intrigue');
    await textOf(logOf(bo)).toContain('Isaude works on Raider');

    await button(gm, 'Stop taking turns').click();
    await textOf(card(bo, 'Isaude')).toContain('Composure 9/9');
    await textOf(card(bo, 'Isaude')).not.toContain('Frustrated');
  });

  test('sight, automatic success and Destiny are offered when they count', async () => {
    const gm = await seated(await server.create({ game: 'CHRONICLE' }), { name: 'Isaude' }, LADY);
    await button(gm, 'Roll as Isaude').click();
    await pick(gm, 'Against', 'Easy (3)');
    expect(await button(gm, /^Needs|Pass without rolling/).count()).toBe(0);
    await button(gm, 'Dark').click();
    await textOf(preview(gm)).toContain('Darkness −2D');
    await button(gm, 'Needs sight').click();
    await button(gm, 'No pressure').click();
    await button(gm, 'Pass without rolling').click();
    await button(gm, /^Roll Awareness/).click();
    await textOf(rollsOf(gm).last()).toMatch(/Marginal success.*automatic/);

    await pick(gm, 'Against', 'Challenging (9)');
    await textOf(preview(gm)).not.toContain('minimum rank');
    await pick(gm, 'Against', 'Heroic (21)');
    await textOf(preview(gm)).toContain('Too few for a minimum rank of 4');
    await button(gm, /^Roll Awareness/).click();
    await button(gm, 'Use Destiny').click();
    await button(gm, /^Succeed/).waitFor();
    expect(await violationsOf(gm)).toEqual([]);
    expect(await button(gm, /^\+5 to the result .* still fails/).isDisabled()).toBe(true);
    await button(gm, /^Succeed/).click();
    await textOf(gm.getByRole('dialog').last()).toContain('Isaude will have 1 Destiny point from now on');
    await button(gm, 'Burn the point').click();
    await textOf(rollsOf(gm).last()).toMatch(/Destiny.*Marginal success/);
    await textOf(card(gm, 'Isaude')).toContain('Destiny 1/1');
  });

  test('quick edits to a sheet all land, even as it closes', async () => {
    const gm = await seated(await server.create({ game: 'CHRONICLE' }), { name: 'Wren' }, {});
    await card(gm, 'Wren').getByTitle('Open the sheet').click();
    await pick(gm, 'Endurance rank', '4');
    await pick(gm, 'Marksmanship rank', '5');
    await gm.getByRole('dialog').locator('summary', { hasText: 'Marksmanship' }).click();
    await button(gm, 'Increase Bows').click({ clickCount: 2 });
    await gm.getByLabel('New weapon').fill(' Yew  bow ');
    await button(gm, 'Add weapon').click();
    await pick(gm, 'Attacks with', 'Marksmanship (Bows)');
    expect(await gm.locator(':user-invalid').count()).toBe(0);
    expect(await violationsOf(gm)).toEqual([]);
    await button(gm, 'Increase Damage plus').click();
    await gm.keyboard.press('Escape');

    await textOf(card(gm, 'Wren')).toContain('Health 12/12');
    await button(gm, /^Health 12/).click();
    await button(gm, 'Deal 3 damage').click();
    await button(gm, 'Take it all Health 9 of 12').click();
    await runCommand(gm, 'Wren: fall');
    await textOf(gm.getByRole('dialog')).toContain('5 damage');
    await gm.keyboard.press('Escape');
    await button(gm, 'Roll as Wren').click();
    await button(gm, 'Yew bow').click();
    await textOf(preview(gm)).toMatch(/Roll 7, keep the best 5.*3 damage a degree/);
  });

  test('a new Destiny point is unspent at once, and a blow that armour stops says so', async () => {
    const session = await server.create({ game: 'CHRONICLE' });
    await seated(session, { name: 'Raider', npc: true }, { armour: [{ name: 'Plate', rating: 10 }] });
    const gm = await seated(session, { name: 'Aldric' }, KNIGHT);
    await card(gm, 'Aldric').getByTitle('Open the sheet').click();
    await button(gm, 'Increase Destiny points').click({ clickCount: 2 });
    expect(await gm.getByRole('spinbutton', { name: 'Destiny unspent' }).inputValue()).toBe('2');
    await gm.keyboard.press('Escape');
    await textOf(card(gm, 'Aldric')).toContain('Destiny 2/2');

    await button(gm, 'Roll as Aldric').click();
    await button(gm, 'Sword').click();
    await button(gm, 'Target Raider').click();
    await button(gm, /^Roll Fighting/).click();
    await button(gm, 'Deal 0 damage after armour').waitFor();
  });

  test('a list shows what is chosen when its options change places', async () => {
    const gm = await seated(await server.create({ game: 'CHRONICLE' }), { name: 'Isaude' }, LADY);
    const shown = (name) => textOf(gm.getByRole('combobox', { name }).locator('option:checked'));
    await button(gm, 'Roll as Isaude').click();
    await pick(gm, 'Specialty', 'Notice');
    await button(gm, 'Convince').click();
    await shown('Specialty').toBe('Convince 1');
    await button(gm, 'Increase Difficulty').click();
    await shown('Against').toBe('10');
    await pick(gm, 'Against', 'Hard (15)');
    await shown('Against').toBe('Hard (15)');
    await textOf(preview(gm)).toContain('Hard (15)');
  });

  test('the rules pages need no session, and the calculator lives in its address', async () => {
    const page = await person(PHONE);
    const pages = {
      'test?testDice=4&bonusDice=2&penaltyDice=1&difficulty=12&faces=6+5+4+4+3+1':
        /87% 4511\/5184.*15: Marginal success/,
      tables: /Formidable ?12 ?2/,
      characters: /Malicious ?7 ?\+3 ?−6/,
      'conditions?search=sight': /Darkness.*−2D/,
    };
    for (const [address, text] of Object.entries(pages)) {
      await page.goto(`${server.url}/rules/chronicle/${address}`);
      await textOf(page.getByRole('main')).toMatch(text);
      expect(await violationsOf(page)).toEqual([]);
    }
  });
});
