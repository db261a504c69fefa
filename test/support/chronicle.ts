// A Chronicle table without a server: a GM, and two players with a character each.
import { viewerOf } from '../../shared/engine/viewer.ts';
import { previewAt } from '../../shared/features/checks/preview.ts';
import { choose } from '../../shared/games/chronicle/choices.ts';
import { gameOf, viewpointOf } from '../../shared/session.ts';
import { openTable } from './table.ts';

const chronicle = gameOf({ game: 'CHRONICLE' });

/** `ranks({ Fighting: [4, { Axes: 2 }], Will: 3 })` as a sheet's abilities. */
export const ranks = (abilities) =>
  Object.entries(abilities).map(([name, value]) => {
    const [rank, specialties = {}] = [value].flat();
    return { name, rank, specialties: Object.entries(specialties).map(([name, rank]) => ({ name, rank })) };
  });

export const KNIGHT = {
  abilities: ranks({
    Agility: [3, { Quickness: 1 }],
    Athletics: 3,
    Endurance: 3,
    Fighting: [4, { 'Long Blades': 2 }],
  }),
  weapons: [{ name: 'Sword', specialty: 'Long Blades', damageAbility: 'Athletics', damage: 1 }],
};
export const MAIL = [
  { name: 'Mail', rating: 4, penalty: 2 },
  { name: 'Shield', defensiveBonus: 1 },
  { name: 'Spare plate', rating: 10, penalty: 6, worn: false },
];

export function chronicleTable(knightSheet = {}) {
  const table = openTable('CHRONICLE');
  const [ann, bo] = [table.join('Ann'), table.join('Bo')];
  const send = (seat, name, input, faces = []) =>
    table.run(
      seat,
      chronicle.commands.find((command) => command.name === name),
      input,
      { faces },
    );
  const edit = (characterId, edits) => send(table.gm, 'editChronicleSheet', { characterId, ...edits });
  function cast(seat, input, sheet = {}) {
    const id = table.add(seat, input);
    edit(id, sheet);
    return id;
  }
  const knight = cast(ann, { name: 'Aldric' }, knightSheet);
  const lady = cast(bo, { name: 'Isaude' });

  return Object.assign(table, {
    ann,
    bo,
    knight,
    lady,
    send,
    edit,
    npc: (name, sheet = {}, options = {}) => cast(table.gm, { name, npc: true, ...options }, sheet),
    sheet: (id = knight) => table.character(id).sheet,
    inForce: (id = knight) =>
      table
        .view(ann)
        .characters.find((each) => each.id === id)
        .inForce.map(({ name }) => name),
    houseRules: (edits) => send(table.gm, 'setChronicleHouseRules', edits),
    /** The knight rolls, unless the options name another character and `seat`. */
    roll: (check, faces = [], { seat = ann, ...options } = {}) =>
      send(seat, 'rollChronicleTest', { characterId: knight, check, ...options }, faces),
    preview: (check, { seat = ann, ...options } = {}) =>
      previewAt(viewpointOf(table.state, viewerOf(table.state, seat)), {
        characterId: knight,
        check: choose(check),
        ...options,
      }).check,
  });
}

export const linesOf = ({ adjustments }) => adjustments.map(({ source, effect }) => `${source}: ${effect}`);
