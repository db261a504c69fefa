import { describe, expect, test } from 'vitest';
import { cardOf, openOptions, previewOf, promptsOf, useTables } from '../play/seating.ts';
import { lacksChromium, PHONE } from '../support/browser.ts';
import { button, goButton, rollsOf } from '../support/pages.ts';
import { textOf } from '../support/people.ts';

describe.skipIf(lacksChromium())('what Ghostburn says and offers around a roll', () => {
  const setTable = useTables();

  test('a secret roll is shown as free, before and after', async () => {
    const table = await setTable('GHOSTBURN');
    await table.gm.send('startTurns', { characterIds: [table.ids.vex] });
    const ann = await table.ann.open();
    await textOf(previewOf(ann)).toContain('Costs 1 AP');
    await openOptions(ann);
    await ann
      .locator('#roll .go')
      .getByRole('combobox', { name: /Who sees/ })
      .selectOption({ label: 'Only me' });
    await textOf(previewOf(ann)).toContain('Costs no AP');
    await goButton(ann).click();
    await rollsOf(ann).locator('summary').click();
    await textOf(rollsOf(ann)).toContain('Costs no AP');
    await textOf(cardOf(ann, 'Vex')).toContain('3 AP left');
  });

  test('the ladder is spoken as a difficulty, and how far it has moved', async () => {
    const table = await setTable('GHOSTBURN');
    const ann = await table.ann.open();
    await ann.getByRole('img', { name: 'Difficulty Hard (20)', exact: true }).waitFor();
    await table.gm.send('applyCondition', { name: 'Traumatized', characterIds: [table.ids.vex] });
    await ann.getByRole('img', { name: 'Difficulty Severe (26), 1 step harder than Hard' }).waitFor();
  });

  test('in the rain, one tap makes a Search by sight harder', async () => {
    const table = await setTable('GHOSTBURN');
    const ann = await table.ann.open();
    await table.gm.send('setEnvironment', { conditions: ['RAINING'] });
    await button(ann, 'Locating by sight').click();
    await textOf(goButton(ann)).toContain('against Severe (26)');
  });

  test('a phone says why a roll is ruled out, and what an injury roll hopes for', async () => {
    const table = await setTable('GHOSTBURN');
    await table.gm.send('startTurns', { characterIds: [table.ids.rook, table.ids.vex] });
    await table.gm.send('damageGhostburnCharacters', { characterIds: [table.ids.vex], amount: 18 });
    const ann = await table.ann.open(PHONE);
    await button(ann, 'Unarmed Strike').click();
    await textOf(goButton(ann)).toMatch(/Ask the GM to allow.*Ruled out: Not their turn/);
    await textOf(promptsOf(ann)).toContain('3% No injury');
  });

  test('a GM can give damage for a hit that had no weapon', async () => {
    const table = await setTable('GHOSTBURN');
    const shot = { characterId: table.ids.guard, targetId: table.ids.vex, faces: [8, 8] };
    await table.gm.send('rollGhostburnCheck', { ...shot, check: { trick: 'Single Shot' } });
    const gm = await table.gm.open();
    await button(gm, 'No weapon: damage Vex…').click();
    await gm.getByRole('spinbutton', { name: 'Amount' }).fill('6');
    await gm.keyboard.press('Enter');
    await textOf(cardOf(gm, 'Vex')).toContain('14/20');
  });

  test('old First Aid can be given though the medic has rolled since', async () => {
    const table = await setTable('GHOSTBURN');
    const { vex, rook } = table.ids;
    await table.gm.send('setSettings', { realDice: true });
    await table.gm.send('damageGhostburnCharacters', { characterIds: [rook], amount: 20 });
    const aid = { characterId: vex, targetId: rook, check: { trick: 'First Aid' }, faces: [10, 10] };
    await table.ann.send('rollGhostburnCheck', aid);
    for (let line = 0; line < 35; line++) await table.gm.send('sendChat', { text: 'Meanwhile' });
    await table.ann.send('rollGhostburnCheck', { characterId: vex, check: { trick: 'Search' } });
    const ann = await table.ann.open();
    const scrollUp = () =>
      ann.getByRole('group', { name: 'Log entries' }).evaluate((log) => log.scrollTo(0, 0));
    const give = button(ann, 'Stabilize and heal Rook');
    await expect.poll(() => scrollUp().then(() => give.count())).toBe(1);
    await give.click();
    await textOf(cardOf(ann, 'Rook')).toContain('5/20');
  });
});
