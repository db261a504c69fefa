import { describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/browser.ts';
import { button, goButton, logOf, rollsOf, runCommand } from '../support/pages.ts';
import { textOf } from '../support/people.ts';
import { cardOf, dialogOf, promptsOf, regionOf, useTables } from './seating.ts';

describe.skipIf(lacksChromium())('what saves a GM time', () => {
  const setTable = useTables();

  test('"three bandits" makes three from one sheet', async () => {
    const gm = await (await setTable('CHRONICLE')).gm.open();
    await button(gm, 'Add NPCs').click();
    await dialogOf(gm).getByRole('textbox', { name: 'Name' }).fill('three bandits');
    await button(gm, 'Fill in their sheet first').click();
    await gm.getByLabel('Endurance rank').selectOption('4');
    await button(gm, 'Add 3 with this sheet').click();
    for (const number of [1, 2, 3]) await textOf(cardOf(gm, `Bandit ${number}`)).toContain('Health 12/12');
  });

  test('the palette lends, gives, opens dispositions and amends the last roll', async () => {
    const gm = await (await setTable('CHRONICLE')).gm.open();
    await runCommand(gm, 'Vex: lend to Bo');
    await textOf(cardOf(gm, 'Vex')).toContain('Lent to Bo');
    await runCommand(gm, 'Rook: give to Ann');
    await textOf(cardOf(gm, 'Rook')).toContain('Ann');
    await runCommand(gm, 'Guard: dispositions');
    await gm.getByLabel('Toward Vex').waitFor();
    await gm.keyboard.press('Escape');
    await button(gm, 'I roll').click();
    await goButton(gm).click();
    await rollsOf(gm).waitFor();
    await runCommand(gm, 'Amend the last roll');
    await button(gm, 'Judge again').waitFor();
  });

  test('a half-built condition outlasts a reload', async () => {
    const gm = await (await setTable('CHRONICLE')).gm.open();
    await runCommand(gm, 'Your own conditions');
    await button(gm, 'New condition').click();
    await gm.getByRole('textbox', { name: 'Name' }).fill('Sea');
    await button(gm, 'An effect on rolls').click();
    await gm.reload();
    await regionOf(gm, 'Party').waitFor();
    await runCommand(gm, 'Your own conditions');
    await gm.getByRole('group', { name: 'Effect 1' }).waitFor();
    const name = gm.getByRole('textbox', { name: 'Name' });
    await name.fill(`${await name.inputValue()}sick`);
    await button(gm, 'Save the condition').click();
    await textOf(logOf(gm)).toContain('Seasick');
  });

  test('a player is told what the weather did to them', async () => {
    const table = await setTable('CHRONICLE');
    const abilities = [{ name: 'Endurance', rank: 2, modifier: -30 }];
    await table.gm.send('editChronicleSheet', { characterId: table.ids.vex, abilities });
    const ann = await table.ann.open();
    await table.gm.send('editEnvironment', { temperature: 'EXTREME_COLD' });
    await table.gm.send('passTime', { minutes: 60, sheltered: false });
    await ann
      .getByText(/^Vex: .*fatigue \d/)
      .first()
      .waitFor();
  });

  test('a finished tally stays until the clock moves on', async () => {
    const table = await setTable('CHRONICLE');
    const [gm, ann] = [await table.gm.open(), await table.ann.open()];
    await table.gm.send('requestChronicleTest', {
      characterIds: [table.ids.vex],
      check: { ability: 'Awareness' },
    });
    await textOf(promptsOf(ann)).toContain('to succeed');
    await textOf(goButton(ann)).toContain('Answer the request');
    await runCommand(ann, 'Roll Awareness for Vex');
    await textOf(regionOf(gm, 'Requests')).toMatch(/Vex .*(ailure|uccess)/);
    await button(gm, '+1 hour').click();
    await expect.poll(() => regionOf(gm, 'Requests').count()).toBe(0);
  });
});
