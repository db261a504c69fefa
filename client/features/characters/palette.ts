import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
import type { CommandInput } from '../../../shared/session.ts';
import type { Desk } from '../../table/desk.svelte.ts';
import type { PaletteCommand } from '../../table/palette.svelte.ts';
import type { Table } from '../../table/table.svelte.ts';
import { editable, inPlay, mayTake, owns, plays, take } from './cast.ts';
import { givingWarning, playingSeats } from './seats.ts';
import { revealWarning } from './secrets.ts';

const command = (label: string, run: () => unknown, group = 'Characters'): PaletteCommand => ({
  label,
  group,
  run,
});

function handovers(table: Table, character: CharacterView): PaletteCommand[] {
  const { id: characterId, name, npc, hidden, ownerId, borrowerId } = character;
  const lend = (seatId: string | null) => () => table.send('lendCharacter', { characterId, seatId });
  const give = (seatId: string) => () => table.send('giveCharacter', { characterId, seatId });
  const seats = owns(table, character) ? playingSeats(table.view, ownerId) : [];
  return [
    ...(borrowerId ? [command(`${name}: hand back`, lend(null))] : []),
    ...seats.flatMap((seat) => [
      ...(hidden || seat.id === borrowerId ? [] : [command(`${name}: lend to ${seat.name}`, lend(seat.id))]),
      ...(npc
        ? []
        : [
            {
              ...command(`${name}: give to ${seat.name}`, give(seat.id)),
              warning: givingWarning(table, character, seat.id),
            },
          ]),
    ]),
  ];
}

function editsOf(table: Table, desk: Desk, character: CharacterView): PaletteCommand[] {
  const { id, name, npc, hidden, indoors, lit } = character;
  const edit = (edits: Omit<CommandInput<'editCharacter'>, 'characterId'>) => () =>
    table.send('editCharacter', { characterId: id, ...edits });
  return [
    command(`${name}: add a condition…`, () => desk.open({ kind: 'condition', characterIds: [id] })),
    command(`${name}: ${indoors ? 'outdoors' : 'indoors'}`, edit({ indoors: !indoors })),
    command(`${name}: ${lit ? 'has no light' : 'has light'}`, edit({ lit: !lit })),
    command(`${name}: ${table.ui.words.attitude}s…`, () =>
      desk.open({ kind: 'sheet', characterId: id, tab: 'attitudes' }),
    ),
    ...handovers(table, character),
    ...(npc && table.isGm
      ? [
          {
            ...command(`${name}: ${hidden ? 'show' : 'hide'}`, edit({ hidden: !hidden })),
            warning: hidden ? revealWarning(character, 'hidden') : undefined,
          },
          command(`${name}: archive`, edit({ status: 'ARCHIVED' })),
        ]
      : []),
  ];
}

export function characterCommands(table: Table, desk: Desk): PaletteCommand[] {
  const { view, ui, isGm, canPlay } = table;
  const sheets = view.characters.map(({ id, name }) =>
    command(`${name}: open the sheet`, () => desk.open({ kind: 'sheet', characterId: id })),
  );
  if (!canPlay) return sheets;
  const characterIds = isGm
    ? []
    : editable(table)
        .flatMap(({ id }) => (plays(table, id) ? [id] : []))
        .slice(0, 1);
  return [
    command('Add a character…', () => desk.open({ kind: 'add', what: 'PLAYER' })),
    ...(isGm
      ? [
          command('Add NPCs…', () => desk.open({ kind: 'add', what: 'NPC' })),
          command('Add a template…', () => desk.open({ kind: 'add', what: 'TEMPLATE' })),
        ]
      : []),
    ...view.characters
      .filter(({ status }) => status === 'TEMPLATE')
      .map(({ id, name }) => command(`${name}: add one`, () => table.send('addCharacters', { copyOf: id }))),
    ...inPlay(view)
      .filter((character) => mayTake(table, character))
      .map((character) => command(`Play ${character.name}`, () => take(table, character))),
    ...sheets,
    ...editable(table).flatMap((character) => editsOf(table, desk, character)),
    ...catalogueAt(ui.rules, view).all.map(({ name }) =>
      command(`${name}…`, () => desk.open({ kind: 'condition', characterIds, name }), 'Add a condition'),
    ),
  ];
}
