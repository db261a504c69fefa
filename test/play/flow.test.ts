import { describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/browser.ts';
import { button, goButton, logOf, rollsOf, runCommand, stopClock } from '../support/pages.ts';
import { textOf } from '../support/people.ts';
import { cardOf, dialogOf, previewOf, promptsOf, regionOf, useTables } from './seating.ts';

const strikeOf = ({ vex, guard }, faces = [8, 8]) => ({
  characterId: vex,
  targetId: guard,
  check: { trick: 'Unarmed Strike' },
  faces,
});

describe.skipIf(lacksChromium())('the flow of play', () => {
  const setTable = useTables();
  const withRealDice = async (game) => {
    const table = await setTable(game);
    await table.gm.send('setSettings', { realDice: true });
    return table;
  };

  test('a run of taps is one line, even when the sheet closes at once', async () => {
    const table = await setTable('GHOSTBURN');
    await table.ann.send('editCharacter', {
      characterId: table.ids.vex,
      counters: [{ name: 'XP', value: 0 }],
    });
    const ann = await table.ann.open();
    await cardOf(ann, 'Vex').getByTitle('Open the sheet').click();
    await dialogOf(ann).getByRole('tab', { name: 'Notes' }).click();
    await button(ann, 'Increase XP').waitFor();
    await stopClock(ann);
    await button(ann, 'Increase XP').click({ clickCount: 3 });
    await ann.keyboard.press('Escape');
    await textOf(logOf(ann)).toContain('XP 0 → 3');
    expect(
      await logOf(ann)
        .getByText(/XP \d+ →/)
        .count(),
    ).toBe(1);
  });

  test('the palette spends Luck and amends, and the roll says which', async () => {
    const table = await withRealDice('GHOSTBURN');
    await table.ann.send('rollGhostburnCheck', strikeOf(table.ids, [1, 2]));
    const [gm, ann] = [await table.gm.open(), await table.ann.open()];
    await runCommand(ann, 'Luck Fade');
    await textOf(rollsOf(gm).last().locator('header')).toContain('Luck');
    await runCommand(gm, 'amend');
    await button(gm, 'Judge again').waitFor();
  });

  test('a player asks for a roll that is ruled out, and the GM allows it with a tap', async () => {
    const table = await setTable('GHOSTBURN');
    await table.gm.send('defineCondition', { name: 'Bound', rules: [{ kind: 'FORBID' }] });
    await table.gm.send('applyCondition', { name: 'Bound', characterIds: [table.ids.vex] });
    const [gm, ann] = [await table.gm.open(), await table.ann.open()];
    await textOf(goButton(ann)).toContain('Ask the GM to allow Search');
    await goButton(ann).click();
    await textOf(promptsOf(ann)).toContain('Waiting for a GM');
    await textOf(regionOf(gm, 'Requests')).toMatch(/Ann asks.*Bound/);
    await button(gm, 'Allow Vex to roll').click();
    await button(ann, 'Roll Search for Vex').click();
    await textOf(rollsOf(gm)).toContain('Search');
  });

  test("a GM's preview of a request has no cost", async () => {
    const table = await setTable('GHOSTBURN');
    await table.gm.send('startTurns', { characterIds: [table.ids.vex] });
    const gm = await table.gm.open();
    await runCommand(gm, 'Roll as Vex');
    await textOf(previewOf(gm)).toContain('Costs 1 AP');
    await button(gm, 'Ask players').click();
    await textOf(previewOf(gm)).toContain('For Vex');
    await textOf(previewOf(gm)).not.toContain('Costs');
  });

  test('an old hit can be dealt once, and an old roll can have Luck', async () => {
    const table = await withRealDice('GHOSTBURN');
    await table.ann.send('rollGhostburnCheck', strikeOf(table.ids));
    await table.bo.send('rollGhostburnCheck', strikeOf({ ...table.ids, vex: table.ids.rook }, [1, 2]));
    for (let line = 0; line < 35; line++) await table.gm.send('sendChat', { text: 'Meanwhile' });
    const gm = await table.gm.open();
    const scrollUp = () =>
      gm.getByRole('group', { name: 'Log entries' }).evaluate((log) => log.scrollTo(0, 0));
    await expect.poll(() => scrollUp().then(() => button(gm, /^Spend Luck: Fade/).count())).toBe(1);
    const deal = button(gm, /^Deal \d+ to Guard/);
    await deal.click();
    await deal.waitFor({ state: 'detached' });
  });

  test('Deal shows what gets past armour, to those who know the armour', async () => {
    const table = await withRealDice('CHRONICLE');
    const { vex, guard } = table.ids;
    await table.gm.send('editChronicleSheet', { characterId: vex, weapons: [{ name: 'Axe', damage: 5 }] });
    await table.gm.send('editChronicleSheet', { characterId: guard, armour: [{ name: 'Mail', rating: 3 }] });
    const hit = { characterId: vex, targetId: guard, check: { weapon: 'Axe' }, faces: [3, 4] };
    await table.ann.send('rollChronicleTest', hit);
    const [gm, ann] = [await table.gm.open(), await table.ann.open()];
    await textOf(rollsOf(ann)).toContain('Deal up to 5 damage');
    await runCommand(gm, 'Deal 2 damage to Guard');
    await textOf(logOf(gm)).toContain('Guard takes 2 damage');
  });

  test('in Ghostburn combat an opponent sets up an attack, and the palette moves', async () => {
    const table = await setTable('GHOSTBURN');
    await table.gm.send('startTurns', { characterIds: [table.ids.vex] });
    const ann = await table.ann.open();
    await runCommand(ann, 'Target Guard');
    await textOf(goButton(ann)).toContain('Roll Unarmed Strike');
    await button(ann, 'Search').click();
    await runCommand(ann, 'Move');
    await textOf(logOf(ann)).toContain('Vex moves (1 AP)');
    await textOf(goButton(ann)).toContain('Roll Search');
  });

  test('a Chronicle GM with a party starts by asking them', async () => {
    const gm = await (await setTable('CHRONICLE')).gm.open();
    await textOf(goButton(gm)).toContain('Ask everyone for Awareness');
  });
});
