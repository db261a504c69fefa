import { describe, expect, test } from 'vitest';
import { promptsOf, useTables } from '../play/seating.ts';
import { lacksChromium, LAPTOP, PHONE } from '../support/browser.ts';
import { button } from '../support/pages.ts';
import { textOf } from '../support/people.ts';

/** The role and name of what has the focus, from the tree that Chromium gives a screen reader. */
async function focusOf(page) {
  const devtools = await page.context().newCDPSession(page);
  const { nodes } = await devtools.send('Accessibility.getFullAXTree');
  const { role, name } = nodes.findLast(({ properties }) =>
    properties?.some(({ name }) => name === 'focused'),
  );
  return `${role.value} ${name.value}`;
}

/** Tabs to a button, and presses it. */
async function press(page, name, key = 'Tab', most = 16) {
  for (let presses = 0; !(await focusOf(page)).startsWith(`button ${name}`); presses++) {
    expect(presses, `presses of ${key} to reach ${name}`).toBeLessThan(most);
    await page.keyboard.press(key);
  }
  await page.keyboard.press('Enter');
}

describe.skipIf(lacksChromium())('a screen reader', () => {
  const setTable = useTables();
  const spoken = (page) => page.locator('[aria-live]');

  test.each([
    ['phone', PHONE],
    ['laptop', LAPTOP],
  ])('on a %s, answers a request and takes a turn without losing its place', async (_, device) => {
    const { gm, ann, ids } = await setTable('GHOSTBURN');
    const page = await ann.open(device);
    await gm.send('requestGhostburnCheck', {
      characterIds: [ids.vex],
      check: { trick: 'Sneak', level: 'HARD' },
    });
    await textOf(spoken(page)).toContain('The table is waiting for you. Roll Sneak.');
    await press(page, 'Roll Sneak for Vex');
    await textOf(spoken(page)).toMatch(/Vex rolls Sneak: \d+ against/);
    await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe('roll');

    await gm.send('startTurns', { kind: 'COMBAT' });
    await textOf(spoken(page)).toContain('Your turn');
    await press(page, 'Roll Search', 'Tab', 20);
    await textOf(spoken(page)).toMatch(/Vex rolls Search: \d+ against/);
    await expect.poll(() => focusOf(page)).toMatch(/^button Roll Search/);
    await press(page, 'End turn', 'Shift+Tab', 60);
    await promptsOf(page).waitFor({ state: 'hidden' });
    await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe('roll');
  });

  test('skips to a part of the laptop screen', async () => {
    const page = await (await setTable('GHOSTBURN')).ann.open();
    await press(page, 'Log');
    await page.keyboard.press('Tab');
    await expect.poll(() => focusOf(page)).toBe('button My dice');
  });

  test('does not hear old news again when a dialog opens', async () => {
    const { gm, ann } = await setTable('GHOSTBURN');
    const page = await ann.open();
    await page.clock.install();
    await gm.send('sendChat', { text: 'Old news' });
    await textOf(spoken(page)).toContain('Old news');
    await page.clock.fastForward(1000);
    await button(page, 'Menu').press('Enter');
    await gm.send('sendChat', { text: 'New news' });
    await page.getByRole('dialog').getByText('New news').waitFor();
    expect((await spoken(page).allTextContents()).join()).not.toContain('Old news');
  });
});
