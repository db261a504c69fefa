import { describe, expect, test } from 'vitest';
import { GAMES, useTables } from '../play/seating.ts';
import { lacksChromium, PHONE } from '../support/browser.ts';
import { button, goButton, stopClock } from '../support/pages.ts';
import { textOf } from '../support/people.ts';

const linesOf = (locator) =>
  locator.evaluate((element) =>
    Math.round(element.clientHeight / parseFloat(getComputedStyle(element).lineHeight)),
  );

describe.skipIf(lacksChromium())("a phone's Roll tab", () => {
  const setTable = useTables();
  const stateOf = (page, name) => page.locator('#roll').getByRole('group', { name: `How ${name} is` });

  test("follows the roller's hit points, and names their state", async () => {
    const { gm, ann, ids } = await setTable('GHOSTBURN');
    const page = await ann.open(PHONE);
    await textOf(stateOf(page, 'Vex')).toMatch(/HP (\d+)\/\1 Healthy/);
    await gm.send('damageGhostburnCharacters', { characterIds: [ids.vex], amount: 99 });
    await textOf(stateOf(page, 'Vex')).toMatch(/HP 0\/\d+ Dying/);
  });

  test('follows the Health and Composure of whoever a GM rolls as', async () => {
    const { gm, ids } = await setTable('CHRONICLE');
    const page = await gm.open(PHONE);
    await button(page, 'I roll').click();
    await page.getByLabel('Who rolls').selectOption({ label: 'Guard' });
    await textOf(stateOf(page, 'Guard')).toMatch(/Health 6\/6 ?Composure 6\/6/);
    await gm.send('harmChronicleCharacter', { characterId: ids.guard, kind: 'DAMAGE', amount: 2 });
    await textOf(stateOf(page, 'Guard')).toMatch(/Health 4\/6 ?Composure 6\/6/);
  });

  test('keeps the remark on a hit to one line beside its Luck button', async () => {
    const { gm, ann, ids } = await setTable('GHOSTBURN');
    await gm.send('setSettings', { realDice: true });
    const page = await ann.open(PHONE);
    const check = { trick: 'Unarmed Strike', level: 'MODERATE' };
    await ann.send('rollGhostburnCheck', { characterId: ids.vex, check, faces: [5, 6] });
    const latest = page.locator('main > .latest');
    await latest
      .getByRole('button', { name: /^Spend Luck/ })
      .first()
      .waitFor();
    expect(await linesOf(latest.getByText('for the GM to deal'))).toBe(1);
  });

  test.each(GAMES)('says in three lines at most why a %s repeat was not rolled', async (game) => {
    const { gm, ann, ids } = await setTable(game);
    const page = await ann.open(PHONE);
    // A message leaves after a few seconds, so the page's clock stands still.
    await stopClock(page);
    await goButton(page).click();
    await button(page, /^Repeat /).waitFor();
    for (const name of ['Jinxed', 'Parched', 'Hungry', 'Sleepless']) {
      await gm.send('defineCondition', {
        name,
        rules: [{ kind: game === 'GHOSTBURN' ? 'BONUS' : 'MODIFIER', amount: -1 }],
      });
      await gm.send('applyCondition', { name, characterIds: [ids.vex] });
    }
    await button(page, /^Repeat /).click();
    const refusal = page.getByText(/^Nothing was rolled/);
    await textOf(refusal).toMatch(/Changed: \w+, \w+ and 2 more/);
    expect(await linesOf(refusal)).toBeLessThanOrEqual(3);
  });
});
