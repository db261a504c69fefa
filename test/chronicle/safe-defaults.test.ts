import { describe, expect, test } from 'vitest';
import { HIGHEST_RANK } from '../../shared/games/chronicle/abilities.ts';
import { cardOf, dialogOf, previewOf, promptsOf, useTables } from '../play/seating.ts';
import { lacksChromium, PHONE } from '../support/browser.ts';
import { KNIGHT } from '../support/chronicle.ts';
import { button, logOf, rollsOf, showArea, violationsOf } from '../support/pages.ts';
import { textOf } from '../support/people.ts';

describe.skipIf(lacksChromium())('what the Chronicle System shows before it acts', () => {
  const setTable = useTables();

  async function seated(sheet) {
    const table = await setTable('CHRONICLE');
    await table.gm.send('editChronicleSheet', { characterId: table.ids.vex, ...sheet });
    return table;
  }

  test('a wound that kills asks first', async () => {
    const { gm, ann, ids } = await seated({});
    for (const amount of [2, 3]) await gm.send('harmChronicleCharacter', { characterId: ids.vex, amount });
    const page = await ann.open(PHONE);
    await button(page, /^A wound Health/).click();
    await textOf(promptsOf(page)).toContain('faces 3 damage');
    await button(page, 'A wound Dead').click();
    await textOf(dialogOf(page)).toContain('Vex dies');
    await textOf(logOf(page)).not.toContain('Vex is dead');
    await button(page, 'Take the wound and die').click();
    await textOf(logOf(page)).toContain('Vex is dead');
    await textOf(page.getByRole('group', { name: 'How Vex is' })).toContain('Dead');

    await ann.send('addCharacters', { name: 'Heir' });
    await page.getByRole('group', { name: 'How Heir is' }).waitFor();
  });

  async function falling(sheet) {
    const table = await seated(sheet);
    const page = await table.gm.open();
    await button(page, 'Fall…').click();
    await page.getByRole('dialog').getByRole('option', { name: 'Vex' }).click();
    const dialog = page.getByRole('dialog', { name: 'Vex falls' });
    const warning = textOf(dialog.locator('.notice'));
    return { ...table, page, warning, drop: (yards) => dialog.getByLabel('Height').fill(String(yards)) };
  }

  test('a fall warns when it defeats or kills, and not before', async () => {
    const { gm, ids, page, warning, drop } = await falling({ abilities: [{ name: 'Endurance', rank: 3 }] });
    await drop(8);
    await warning.toMatch(/^The fall does 8 damage\.\s+Armour does not help\.\s*$/);
    await drop(9);
    await warning.toMatch(/9 damage\..*Taken in full, it defeats Vex\./s);
    await drop(11);
    await warning.toMatch(/5 injuries\.\s+That leaves 3 injuries and 2 wounds\./);
    expect(await button(page, 'Confirm the death').count()).toBe(0);
    await drop(12);
    await warning.toMatch(/6 injuries\.\s+Injuries past the cap become wounds\.\s+That kills Vex\./);
    await button(page, 'Confirm the death').waitFor();

    await gm.send('editChronicleSheet', {
      characterId: ids.vex,
      abilities: [{ name: 'Endurance', rank: HIGHEST_RANK }],
    });
    await warning.toContain('That leaves 6 injuries and 0 wounds.');
    await drop(31);
    await warning.toMatch(/10 \+ 3d6 wounds\.\s+That kills Vex\./);
  });

  test('a fall follows Destiny that is used on its Acrobatics', async () => {
    // With one die at most, the test can only fail.
    const { ann, page, warning } = await falling({ destinyMax: 1, wounds: 1 });
    await button(page, 'Roll Acrobatics').click();
    await textOf(logOf(page)).toContain('Breaking a fall');
    await warning.toContain('5 damage');
    const player = await ann.open();
    await button(player, 'Use Destiny').click();
    await button(player, /^Succeed/).click();
    await button(player, 'Burn the point').click();
    await warning.toContain('4 damage');
  });

  test('once a fall is applied, its Acrobatics offers no Destiny', async () => {
    const { ann, page } = await falling({ destinyMax: 1, wounds: 1 });
    await button(page, 'Roll Acrobatics').click();
    const player = await ann.open();
    await button(player, 'Use Destiny').waitFor();
    await button(page, 'Apply').click();
    await textOf(logOf(player)).toContain('Vex falls');
    expect(await button(player, 'Use Destiny').count()).toBe(0);
  });

  test('a typed number shows on its button before the field is left', async () => {
    const { gm } = await seated({});
    const page = await gm.open();
    await page.getByRole('spinbutton', { name: 'Difficulty' }).fill('13');
    await textOf(previewOf(page)).toContain('13');

    await cardOf(page, 'Vex')
      .getByRole('button', { name: /^Health/ })
      .click();
    await page.getByRole('spinbutton', { name: 'Amount' }).fill('5');
    await button(page, 'Deal 5 damage').waitFor();
    await page.keyboard.press('Escape');

    await button(page, 'Rest…').click();
    await page.getByRole('spinbutton', { name: 'Days' }).fill('45');
    await button(page, 'Pass time to day 46, 16:00').waitFor();
  });

  test('a test that the clock has applied offers neither Destiny nor Amend', async () => {
    const { gm, ann, ids } = await seated({ destinyMax: 2, wounds: 1 });
    await gm.send('setEnvironment', { conditions: [], temperature: 'EXTREME_COLD' });
    await gm.send('passTime', { minutes: 60, sheltered: false, askPlayers: true });
    const [host, player] = [await gm.open(), await ann.open(PHONE)];
    await textOf(promptsOf(player)).toContain('Enduring the cold');
    await button(player, /^Roll Endurance/).click();
    await rollsOf(host).waitFor();
    // Wounded, Vex has failed. An ordinary failure shows that the offers have had their time to load.
    await gm.send('editChronicleSheet', { characterId: ids.guard, destinyMax: 1 });
    await gm.send('rollChronicleTest', { characterId: ids.guard, check: { ability: 'Will' }, faces: [3, 3] });
    const offersOn = (name) =>
      rollsOf(host)
        .filter({ hasText: name })
        .getByRole('button', { name: /Destiny|Amend/ });
    await expect.poll(() => offersOn('Guard').count()).toBe(2);
    expect([await rollsOf(host).filter({ hasText: 'Vex' }).count(), await offersOn('Vex').count()]).toEqual([
      1, 0,
    ]);
  });

  test('a search that finds only a roll of an advance still marks the advance as undone', async () => {
    const { gm, ann } = await seated({});
    await gm.send('setEnvironment', { conditions: [], temperature: 'EXTREME_COLD' });
    const { seq } = await gm.send('passTime', { minutes: 120, sheltered: false, askPlayers: true });
    await button(await ann.open(), /^Roll Endurance/).click();
    const page = await gm.open();
    await rollsOf(page).waitFor();
    await gm.send('undo', { seq });
    await page.reload();
    await button(page, 'Search the log').click();
    await page.getByRole('searchbox').fill('Vex rolls');
    await textOf(logOf(page)).not.toContain('undoes');
    await textOf(logOf(page)).toContain('(undone)');
  });

  test('Destiny says what each use would do, and offers none that would do nothing', async () => {
    const { ann } = await seated({ destinyMax: 2, armour: [{ name: 'Mail', penalty: 2 }] });
    const page = await ann.open(PHONE);
    await showArea(page, 'Party');
    await button(page, 'Destiny 2/2').click();
    await textOf(dialogOf(page)).toContain('Combat Defense goes from 4 to 6');
    expect(await button(page, /^Clear all damage and injuries Health is full/).isDisabled()).toBe(true);
    expect(await violationsOf(page)).toEqual([]);
  });

  test("a hit's buttons are whole on a phone", async () => {
    const { gm, ann, ids } = await seated({ ...KNIGHT, destinyMax: 2 });
    await gm.send('setSettings', { realDice: true });
    const page = await ann.open(PHONE);
    const attack = { characterId: ids.vex, targetId: ids.guard, check: { weapon: 'Sword' } };
    await ann.send('rollChronicleTest', { ...attack, faces: [4, 4, 4, 4, 3, 2] });
    for (const name of ['Deal up to 12 damage', 'Use Destiny']) {
      const control = button(page, name).filter({ visible: true });
      await control.waitFor();
      const isWhole = (element) => {
        const { left, right, top, height } = element.getBoundingClientRect();
        const at = (x) => element.ownerDocument.elementFromPoint(x, top + height / 2);
        return [left + 2, right - 2].every((x) => element.contains(at(x)));
      };
      expect.soft(await control.evaluate(isWhole), name).toBe(true);
    }
    await button(page, 'Use Destiny').filter({ visible: true }).click();
    await textOf(dialogOf(page)).toContain('16 becomes 21');
  });

  test('a hit that was rolled in secret is left to the GM, who is told so', async () => {
    const { gm, ann, ids } = await seated(KNIGHT);
    await gm.send('setSettings', { realDice: true });
    const attack = { characterId: ids.vex, targetId: ids.guard, check: { weapon: 'Sword' } };
    const { seq } = await ann.send('rollChronicleTest', {
      ...attack,
      faces: [4, 4, 4, 4, 3, 2],
      visibility: 'SECRET',
    });
    await ann.send('revealRoll', { seq });
    const [player, host] = [await ann.open(PHONE), await gm.open()];
    await textOf(logOf(player)).toContain('Rolled in secret, so a GM deals it');
    expect(await button(player, /^Deal/).count()).toBe(0);
    await button(host, 'Deal 12 damage').click();
    await textOf(dialogOf(host)).toContain('Ann rolled this in secret');
    await button(host, 'Deal it anyway').click();
    await textOf(logOf(player)).toContain('Vex hits Guard');
  });

  test('the GM picks who is in an intrigue, and the defeated start unticked', async () => {
    const { gm, ids } = await seated({});
    await gm.send('editChronicleSheet', { characterId: ids.guard, influence: 6 });
    await gm.send('addCharacters', { name: 'Spy', npc: true, hidden: true });
    const page = await gm.open();
    await button(page, 'Start intrigue').click();
    await page.getByRole('checkbox', { name: 'Rook' }).uncheck();
    expect(await page.getByRole('checkbox', { name: 'Guard Defeated' }).isChecked()).toBe(false);
    await page.getByRole('checkbox', { name: 'Spy Hidden' }).check();
    expect(await violationsOf(page)).toEqual([]);
    await button(page, 'Start with 2').click();
    const names = () => page.locator('[aria-label="Order of turns"] bdi').allTextContents();
    await expect.poll(names).toEqual(['Spy', 'Vex']);
  });
});
