// What a request asks for stays the same while the table changes around it.
import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT, ranks } from '../../../test/support/chronicle.ts';
import { ghostburnTable, PISTOL } from '../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../test/support/refusal-from.ts';
import { commandNamed } from '../../../test/support/table.ts';
import { chronicleRules } from '../../games/chronicle/rules.ts';
import { previewFromView } from './preview.ts';

describe('a weapon that is renamed', () => {
  test('answers a Chronicle request, for each of those asked', () => {
    const table = chronicleTable(KNIGHT);
    const { knight, lady, ann, bo } = table;
    table.edit(lady, KNIGHT);
    const request = { characterIds: [knight, lady], check: { weapon: 'Sword' } };
    const [answering] = table.send(table.gm, 'requestChronicleTest', request).addedIds;
    const { id } = table.sheet().weapons[0];
    table.edit(knight, { editWeapons: [{ id, name: 'Ice' }] });
    table.edit(knight, { editWeapons: [{ add: true, name: 'Sword' }] });

    const inBrowser = previewFromView(chronicleRules, table.view(ann), { characterId: knight, answering });
    expect(inBrowser.check.title).toBe('Fighting (Ice)');
    expect(table.view(ann).requests[0].weapons).toEqual([{ characterId: knight, weaponId: id }]);
    expect(table.roll(null, [], { answering }).check.title).toBe('Fighting (Ice)');
    expect(table.roll(null, [], { answering, seat: bo, characterId: lady }).check.title).toBe(
      'Fighting (Sword)',
    );
  });

  test('answers a Ghostburn request, unless the roller picks another', () => {
    const weapons = [{ ...PISTOL, name: 'Spare' }, PISTOL];
    const { table, gm, player, roll, vex, sheetOf } = ghostburnTable({ weapons });
    const request = { characterIds: [vex], check: { trick: 'Single Shot', weapon: 'Pistol' } };
    const [[first], [second]] = [1, 2].map(() => gm('requestGhostburnCheck', request).addedIds);
    const { id } = sheetOf(vex).weapons[1];
    player('editGhostburnSheet', { characterId: vex, editWeapons: [{ id, name: 'Betsy' }] });
    function weaponUsed(check, answering) {
      roll(check, [5, 5], { answering });
      return table.events.at(-1).roll.check.inputs.readings.roller.weapon.name;
    }
    expect([weaponUsed(null, first), weaponUsed({ weapon: 'Spare' }, second)]).toEqual(['Betsy', 'Spare']);
  });
});

function askedWithHelper(secrecy, options = {}) {
  const table = chronicleTable();
  const gm = (name, input) => table.run(table.gm, commandNamed(name), input);
  const spy = table.npc('Spy', { abilities: ranks({ Will: 6 }) });
  gm('editCharacter', { characterId: spy, numbersHidden: false });
  const check = { ability: 'Will', helperIds: [spy] };
  const request = { characterIds: [table.knight], check, ...options };
  const [answering] = gm('requestChronicleTest', request).addedIds;
  gm('editCharacter', { characterId: spy, ...secrecy });
  return { table, spy, answering };
}

describe.each([{ hidden: true }, { numbersHidden: true }])('a helper who becomes %j', (secrecy) => {
  const asked = (options) => askedWithHelper(secrecy, options);

  test.each([
    ['ann', false],
    ['ann', true],
    ['gm', false],
  ])('helps when %s answers (hidden difficulty: %s), and is listed for GMs alone', (who, hideDifficulty) => {
    const { table, answering } = asked({ hideDifficulty });
    table.roll(null, [3, 3], { answering, seat: table[who] });
    expect(table.log(table.ann).at(-1)).toMatchObject({ total: 9, check: { adjustments: [] } });
    expect(table.log(table.gm).at(-1).check.adjustments).toMatchObject([
      { source: 'Spy assists', concealed: true },
    ]);
  });

  test("is in the server's preview, which the browser then asks for", () => {
    const { table, answering } = asked();
    const choices = { characterId: table.knight, answering };
    expect(previewFromView(chronicleRules, table.view(table.ann), choices)).toBeNull();
    expect(table.preview({}, { answering })).toMatchObject({
      pool: '2D+3',
      adjustments: [],
      difficultyHidden: false,
    });
  });

  test("can't be called on outside that request", () => {
    const { table, spy } = asked();
    const { code } = refusalFrom(() => table.preview({ ability: 'Will', helperIds: [spy] }));
    expect(code).toBe(secrecy.hidden ? 'NOT_FOUND' : 'BAD_USER_INPUT');
  });
});

test('a hidden helper is named by no waiver and no refusal', () => {
  const { table, spy, answering } = askedWithHelper({ hidden: true }, { waive: ['MODIFIER:Spy assists'] });
  expect(JSON.stringify(table.view(table.ann).requests)).not.toMatch(new RegExp(`Spy|${spy}`));
  table.edit(spy, { wounds: 2 });
  expect(refusalFrom(() => table.roll(null, [], { answering })).message).toBe(
    'A helper is out of play, and cannot assist.',
  );
});
