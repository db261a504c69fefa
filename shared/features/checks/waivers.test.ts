import { describe, expect, test } from 'vitest';
import { chronicleTable, KNIGHT } from '../../../test/support/chronicle.ts';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { commandNamed } from '../../../test/support/table.ts';

const waivedOf = ({ adjustments }) => adjustments.filter(({ waived }) => waived).map(({ source }) => source);

function helped() {
  const table = chronicleTable(KNIGHT);
  const gm = (name, input) => table.run(table.gm, commandNamed(name), input);
  return { table, gm, check: { ability: 'Will', helperIds: [table.lady] } };
}

describe("a request's waiver", () => {
  test('holds when the helper is renamed', () => {
    const { table, gm, check } = helped();
    const waive = table.preview(check).adjustments.map(({ id }) => id);
    expect(waive).toEqual(['MODIFIER:Isaude assists']);
    const [answering] = gm('requestChronicleTest', { characterIds: [table.knight], check, waive }).addedIds;
    gm('editCharacter', { characterId: table.lady, name: 'Maud' });
    expect(waivedOf(table.roll(null, [], { answering }).check)).toEqual(['Maud assists']);
  });

  test('holds as an id, which is what an upgraded request has', () => {
    const { table, gm, check } = helped();
    const [answering] = gm('requestChronicleTest', { characterIds: [table.knight], check }).addedIds;
    const requests = table.state.requests.map((each) => ({ ...each, waive: ['MODIFIER:Isaude assists'] }));
    table.state = { ...table.state, requests };
    expect(waivedOf(table.roll(null, [], { answering }).check)).toEqual(['Isaude assists']);
  });

  test("spares another's item that has the same id", () => {
    const { table, gm } = helped();
    const second = table.add(table.bo, { name: 'Bran' });
    const armed = { [table.knight]: 'Axe', [second]: 'Mace' };
    for (const [id, name] of Object.entries(armed)) table.edit(id, { weapons: [{ name, modifier: -1 }] });
    // Files and the demo number each sheet's items from 1.
    const characters = table.state.characters.map((each) => ({
      ...each,
      sheet: { ...each.sheet, weapons: each.sheet.weapons.map((weapon) => ({ ...weapon, id: 'item-1' })) },
    }));
    table.state = { ...table.state, characters };
    const [answering] = gm('requestChronicleTest', {
      characterIds: Object.keys(armed),
      targetId: table.lady,
      check: { ability: 'Fighting', specialty: 'Axes' },
      waive: ['MODIFIER:Axe'],
    }).addedIds;
    const checks = Object.keys(armed).map((characterId) =>
      table.preview({}, { seat: table.gm, characterId, answering }),
    );
    expect(checks.map(({ title }) => title)).toEqual(['Fighting (Axe)', 'Fighting (Mace)']);
    expect(checks.map(waivedOf)).toEqual([['Axe'], []]);
  });
});

describe("a roll's waiver", () => {
  /** As if the roll were from a version that worded its sources otherwise. */
  function reword(table) {
    const { check } = table.events.at(-1).roll;
    check.adjustments = check.adjustments.map((each) => ({ ...each, id: `${each.id} of old` }));
    check.inputs.readings.roller.helpers[0].name = 'Lady Isaude';
  }

  test('outlasts the words of its source', () => {
    const { table, gm, check } = helped();
    const { seq } = table.roll(check, [3, 3], { seat: table.gm, waive: ['MODIFIER:Isaude assists'] });
    reword(table);
    const amended = gm('amendRoll', { seq, extras: [{ kind: 'MODIFIER', amount: 2 }] });
    expect([amended.total, waivedOf(amended.check)]).toEqual([8, ['Lady Isaude assists']]);
  });

  test('can be given by the id that the log shows', () => {
    const { table, gm, check } = helped();
    const { seq } = table.roll(check, [3, 3]);
    reword(table);
    expect(gm('amendRoll', { seq, waive: ['MODIFIER:Isaude assists of old'] }).total).toBe(6);
  });

  test('picks one of several typed modifiers', () => {
    const { gm, vex } = ghostburnTable();
    const extras = ['Luck', 'Wind', 'Tools'].map((source) => ({ source, kind: 'BONUS', amount: 1 }));
    const check = { trick: 'Search' };
    const { seq } = gm('rollGhostburnCheck', { characterId: vex, check, extras, waive: ['BONUS:GM: Wind'] });
    expect(waivedOf(gm('amendRoll', { seq, extras: extras.slice(0, 1) }).check)).toEqual(['GM: Wind']);
  });
});
