// Two seats edit one character as the web client does, each on a view that may be out of date.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { commandNamed, openTable } from '../../../test/support/table.ts';
import { abilityOf, specialtyOf } from '../../games/chronicle/sheet.ts';
import { withItem, withoutItem } from './items.ts';
import { changesBetween, editOf, withChanges } from './pending.ts';

const ABILITIES = ['Fighting', 'Will', 'Stealth'];
const SETS = [
  { trick: 'Dodge', group: 'BLADES', specialty: 'Axes' },
  { trick: 'Frighten', group: 'RIFLES', specialty: 'Spears' },
];

const changed = (items, index, edits) => withItem(items, { ...items[index], ...edits });
const toggled = (values, value, on) => [...values.filter((each) => each !== value), ...(on ? [value] : [])];

// A move gives what its form would edit, and notes in `meant` what must hold in the end. Both seats step the same
// tallies and write on the same lines. Of a plain value only the last choice can stand, so each seat has its own.
const CHARACTER_MOVES = [
  ({ counters }, { n, meant }) => {
    meant.gold += n - 2;
    return { counters: changed(counters, 0, { value: counters[0].value + n - 2 }) };
  },
  ({ notes }, { n, word, meant }) => {
    meant.words.push(word);
    const lines = notes.split('\n');
    const place = n % lines.length;
    return {
      notes: (n > 3 ? lines.toSpliced(place, 0, word) : lines.with(place, `${lines[place]} ${word}`)).join(
        '\n',
      ),
    };
  },
];

const weaponMoves = (blank, ownFields) => [
  ({ weapons }, { seat, word, meant }) => {
    if (meant.weapons[seat].length >= 8) return {};
    meant.weapons[seat].push(word);
    return { weapons: [...weapons, { ...blank, id: word, name: 'Knife' }] };
  },
  ({ weapons }, { seat, meant }) => ({ weapons: withoutItem(weapons, meant.weapons[seat].pop()) }),
  ({ weapons }, { seat, n, meant }) => {
    meant.sword[ownFields[seat]] = n % 4;
    return { weapons: changed(weapons, 0, { [ownFields[seat]]: n % 4 }) };
  },
];

const GAMES = {
  CHRONICLE: {
    command: 'editChronicleSheet',
    start: { weapons: [{ name: 'Sword' }], healthModifier: 99 },
    moves: [
      ...weaponMoves({}, ['damage', 'modifier']),
      ({ damage }, { meant }) => {
        meant.sheet.damage = (meant.sheet.damage ?? 0) + 1;
        return { damage: damage + 1 };
      },
      (sheet, { seat, n, meant }) => {
        const ability = abilityOf(sheet, ABILITIES[n % 3]);
        const edits = seat === 0 ? { rank: n + 3 } : { modifier: n + 1 };
        meant.checks[`${ability.name} ${seat}`] = (end) =>
          expect(abilityOf(end, ability.name)).toMatchObject(edits);
        return { abilities: withItem(sheet.abilities, { ...ability, ...edits }) };
      },
      (sheet, { seat, n, meant }) => {
        const ability = abilityOf(sheet, 'Fighting');
        const specialty = { ...specialtyOf(sheet, 'Fighting', SETS[seat].specialty), rank: n + 1 };
        meant.checks[specialty.name] = (end) =>
          expect(specialtyOf(end, 'Fighting', specialty.name)).toEqual(specialty);
        return {
          abilities: withItem(sheet.abilities, {
            ...ability,
            specialties: withItem(ability.specialties, specialty),
          }),
        };
      },
    ],
  },
  GHOSTBURN: {
    command: 'editGhostburnSheet',
    start: { weapons: [{ name: 'Sword', group: 'BLADES' }], armour: [{ name: 'Vest' }] },
    moves: [
      ...weaponMoves({ group: 'BLADES' }, ['damage', 'gearBonus']),
      (_sheet, { seat, n, meant }) => {
        const edits = { [['strength', 'agility'][seat]]: (n % 5) + 1 };
        Object.assign(meant.sheet, edits);
        return edits;
      },
      ({ signatureTricks, armour }, { seat, n, meant }) => {
        const { trick, group } = SETS[seat];
        const on = n % 2 === 0;
        meant.checks[trick] = (end) =>
          expect([end.signatureTricks.includes(trick), end.armour[0].against.includes(group)]).toEqual([
            on,
            on,
          ]);
        return {
          signatureTricks: toggled(signatureTricks, trick, on),
          armour: changed(armour, 0, { against: toggled(armour[0].against, group, on) }),
        };
      },
    ],
  },
};

/** One form in one browser: what it last heard, what it has sent since, and what it has not sent. */
function formOf(stored, send) {
  const form = {
    heard: stored(),
    sent: [],
    unsent: [],
    edit(move, context) {
      const shown = withChanges(form.heard, [...form.sent, ...form.unsent]);
      form.unsent.push(...changesBetween(shown, move(shown, context)));
    },
    save() {
      if (form.unsent.length > 0) send(JSON.parse(JSON.stringify(editOf(form.unsent))));
      form.sent.push(...form.unsent.splice(0));
    },
    hear: () => Object.assign(form, { heard: stored(), sent: [] }),
  };
  return form;
}

const turns = fc.array(
  fc.record({
    seat: fc.nat(1),
    act: fc.constantFrom('edit', 'edit', 'edit', 'save', 'hear'),
    move: fc.nat(7),
    n: fc.nat(5),
  }),
  { minLength: 10, maxLength: 60, size: 'max' },
);

test.each(Object.keys(GAMES))("in %s, both people's edits land however they interleave", (game) => {
  const { command, start, moves } = GAMES[game];
  const play = (script) => {
    const table = openTable(game);
    const ann = table.join('Ann');
    const characterId = table.add(ann, { name: 'Vex' });
    const sender = (seat, name) => (edit) => table.commit(seat, commandNamed(name), { characterId, ...edit });
    sender(ann, command)(start);
    sender(ann, 'editCharacter')({ notes: 'rope\nlamp', counters: [{ name: 'Gold', value: 0 }] });
    const vex = () => table.character(characterId);
    const forms = [table.gm, ann].map((seat) => [
      formOf(vex, sender(seat, 'editCharacter')),
      formOf(() => vex().sheet, sender(seat, command)),
    ]);
    const meant = { gold: 0, words: ['rope', 'lamp'], weapons: [[], []], sword: {}, sheet: {}, checks: {} };

    script.forEach(({ seat, act, move, n }, index) => {
      const chosen = [...CHARACTER_MOVES, ...moves][move % (moves.length + 2)];
      const form = forms[seat][CHARACTER_MOVES.includes(chosen) ? 0 : 1];
      if (act === 'edit') form.edit(chosen, { seat, n, word: `w${index}w`, meant });
      else for (const each of forms[seat]) each[act]();
    });
    for (const form of forms.flat()) form.save();

    const { counters, notes, sheet } = vex();
    const [sword, ...added] = sheet.weapons;
    expect(counters[0].value).toBe(meant.gold);
    expect(meant.words.filter((word) => !notes.includes(word))).toEqual([]);
    expect(added.map(({ id }) => id).sort()).toEqual(meant.weapons.flat().sort());
    expect(sword).toMatchObject(meant.sword);
    expect(sheet).toMatchObject(meant.sheet);
    for (const check of Object.values(meant.checks)) check(sheet);
  };
  fc.assert(fc.property(turns, play), { numRuns: 60 });
});
