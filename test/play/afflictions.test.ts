import { describe, expect, test } from 'vitest';
import { lacksChromium } from '../support/browser.ts';
import { button, violationsOf } from '../support/pages.ts';
import { textOf } from '../support/people.ts';
import { cardOf, dialogOf, pick, useTables } from './seating.ts';

describe.skipIf(lacksChromium())('applying a condition in a browser', () => {
  const setTable = useTables();

  test('it names whoever causes it, by their present name', async () => {
    const table = await setTable('GHOSTBURN');
    const ann = await table.ann.open();
    await button(ann, 'Add a condition to Vex').click();
    await pick(ann, 'restrained');
    await dialogOf(ann).getByLabel('Caused by').selectOption({ label: 'Guard' });
    expect(await violationsOf(ann)).toEqual([]);
    await dialogOf(ann).getByRole('button', { name: 'Apply', exact: true }).click();
    await cardOf(ann, 'Vex').getByRole('button', { name: 'Restrained', exact: true }).click();
    await table.gm.send('editCharacter', { characterId: table.ids.guard, name: 'Captain' });
    await textOf(dialogOf(ann)).toContain('Caused by Captain.');
  });
});
