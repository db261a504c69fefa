import { describe, expect, test } from 'vitest';
import { chronicleTable } from '../../../test/support/chronicle.ts';
import { ghostburnTable } from '../../../test/support/ghostburn.ts';
import { refusalFrom } from '../../../test/support/refusal-from.ts';
import { commandNamed } from '../../../test/support/table.ts';

const sourcesOf = ({ adjustments }) => adjustments.map(({ source }) => source);

describe('a check against a hidden NPC', () => {
  function asked(arrange, check = { trick: 'Search' }) {
    const scene = ghostburnTable();
    const { table, gm, player, preview, vex, guard } = scene;
    gm('editCharacter', { characterId: guard, hidden: true });
    arrange(scene);
    const [answering] = gm('requestGhostburnCheck', { characterIds: [vex], targetId: guard, check }).addedIds;
    return {
      ...scene,
      shown: preview({}, { answering }),
      answer: () => player('rollGhostburnCheck', { characterId: vex, answering }, [5, 5]),
      asGmSees: () => table.log(table.gm).at(-1),
    };
  }

  test.each([
    [
      'a condition toward them',
      'OWN',
      ({ afflict, vex, guard }) => afflict(vex, 'Hexed', { observerId: guard }),
    ],
    ['their own condition', 'AGAINST', ({ afflict, guard }) => afflict(guard, 'Hexed')],
  ])('counts %s, and lists it for GMs alone', (_what, on, afflict) => {
    const { shown, answer, asGmSees, gm, table, ann } = asked((scene) => {
      scene.gm('defineCondition', { name: 'Hexed', rules: [{ on, kind: 'BONUS', amount: -3 }] });
      afflict(scene);
    });
    const entry = answer();
    expect(entry.total).toBe(9);
    expect(asGmSees().check.adjustments.at(-1)).toMatchObject({ condition: 'Hexed', concealed: true });
    gm('amendRoll', { seq: entry.seq, conditions: ['Agony'] });
    expect(JSON.stringify([shown, entry.check, table.log(ann).at(-1).check])).not.toContain('Hexed');
  });

  test('does not name a hidden condition that rules it out', () => {
    const { shown, answer } = asked(({ afflict, vex, guard }) =>
      afflict(vex, 'Stunned', { observerId: guard }),
    );
    expect(shown.forbiddenBy).toEqual(['something unseen']);
    expect(refusalFrom(answer).message).toContain('ruled out by something unseen');
  });

  test('hides what follows from such a condition too', () => {
    const lies = { trick: 'Sense Lies' };
    const [plain, unseen] = [[], ['Total Concealment']].map((names) =>
      asked(({ afflict, guard }) => names.forEach((name) => afflict(guard, name)), lies),
    );
    expect(unseen.shown).toEqual(plain.shown);
    unseen.answer();
    expect(sourcesOf(unseen.asGmSees().check)).toContain('Speaker unseen');
  });

  test('lists what an open condition brings, though a hidden one brings it too', () => {
    const [alone, twice] = [false, true].map((hiddenToo) =>
      asked(({ gm, afflict, vex, guard }) => {
        gm('defineCondition', { name: 'Aching', implies: ['Agony'] });
        afflict(vex, 'Aching');
        if (hiddenToo) afflict(vex, 'Agony', { observerId: guard });
      }),
    );
    expect(sourcesOf(alone.shown.check)).toContain('Agony (from Aching)');
    expect(twice.shown).toEqual(alone.shown);
  });

  test("does not list the roller's disposition toward them", () => {
    const table = chronicleTable();
    const spy = table.npc('Spy', {}, { hidden: true });
    table.run(table.gm, commandNamed('setAttitude'), {
      characterId: table.knight,
      towardId: spy,
      attitude: 'MALICIOUS',
    });
    const request = { characterIds: [table.knight], targetId: spy, check: { ability: 'Persuasion' } };
    const [answering] = table.send(table.gm, 'requestChronicleTest', request).addedIds;
    expect(table.roll(null, [], { answering }).check.adjustments).toEqual([]);
    expect(sourcesOf(table.log(table.gm).at(-1).check)).toEqual(['Disposition: Malicious']);
  });
});

test("revealing a hidden NPC's roll does not reveal who helped", () => {
  const table = chronicleTable();
  const [spy, scout] = ['Spy', 'Scout'].map((name) => table.npc(name, {}, { hidden: true }));
  for (const characterId of [spy, scout])
    table.run(table.gm, commandNamed('editCharacter'), { characterId, numbersHidden: false });
  const { seq } = table.roll({ ability: 'Stealth', helperIds: [scout] }, [], {
    seat: table.gm,
    characterId: spy,
  });
  expect(sourcesOf(table.run(table.gm, commandNamed('revealRoll'), { seq }).check)).toEqual([
    'Scout assists',
  ]);
  expect(table.log(table.ann).at(-1).check).toMatchObject({ pool: '2D+1', adjustments: [] });
});

test("no viewer is given a roll's inputs", () => {
  const { table, roll, guard } = ghostburnTable();
  roll({ trick: 'Convince' }, [7, 7], { targetId: guard });
  expect(table.events.at(-1).roll.check.inputs.readings.targetLevel).toBe('MODERATE');
  expect(JSON.stringify(table.log(table.gm))).not.toMatch(/"inputs"|"readings"|"basis"/);
});
