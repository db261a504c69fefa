import { z } from 'zod';
import { isSame, mentions } from '../../basics/changes.ts';
import { flag, id, maybe, name, whole } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { listOf, sentenceCase } from '../../basics/text.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { describeEdits } from '../../engine/edits/describe.ts';
import { editInput } from '../../engine/edits/input.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import { isGm, requireGm } from '../../engine/viewer.ts';
import { isConcealed } from './access.ts';
import { characterDeleted, statusChanged } from './facts.ts';
import { controlledCharacter, updateCharacter, visibleCharacter } from './lookup.ts';
import { addCopies, kindOf, nameInSight, requireAttitude, setAttitude as changeAttitude } from './roster.ts';
import { gmFields, ownFields, type Character } from './schema.ts';

const characterId = id.describe("The character's id.");

function requireOwner(draft: Draft, id: string): Character {
  const character = controlledCharacter(draft, id);
  if (character.ownerId !== draft.viewer.seatId)
    requireGm(draft.viewer, `do that to someone else's character`);
  return character;
}

function playingSeat(draft: Draft, seatId: string) {
  const seat = draft.get('seats', seatId);
  if (seat.role === 'SPECTATOR')
    refuse('BAD_USER_INPUT', `${seat.name} is a spectator. Make them a player first.`);
  return seat;
}

function requireConsistent(character: Character): void {
  const { npc, numbersHidden, difficultyHidden, borrowerId } = character;
  if (!npc && (isConcealed(character) || numbersHidden || difficultyHidden))
    refuse('BAD_USER_INPUT', 'Only an NPC can be hidden or be a template.');
  if (isConcealed(character) && borrowerId !== null)
    refuse('CONFLICT', 'A character cannot be both hidden and lent to a player.');
}

/** Checks that a seat may have this many more characters of its own. Nothing holds a GM to that. */
export function requireRoomFor(draft: Draft, count: number, seatId = draft.viewer.seatId): void {
  const owned = draft.state.characters.filter(({ ownerId }) => ownerId === seatId).length;
  if (!isGm(draft.viewer) && owned + count > LIMITS.charactersPerPlayer)
    refuse(
      'LIMIT_EXCEEDED',
      `A player owns at most ${LIMITS.charactersPerPlayer} characters. Delete one first.`,
    );
}

/** An NPC's sheet may need numbers that a player character's lacks, as it does when it comes from a file. */
const asNpc = ({ game }: Draft, { sheet }: Character) => ({
  sheet: game.adoptSheet?.(sheet, true, () => {}) ?? sheet,
});

export const addCharacters = command({
  name: 'addCharacters',
  description: "Adds one character, or several alike. The entry's `addedIds` are theirs.",
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    name: maybe(name).describe('Their name. Several are numbered. Needed unless it is a copy.'),
    npc: flag().describe('GM only: whether the GM plays them.'),
    count: whole(1, LIMITS.copies).default(1).describe('How many.'),
    copyOf: maybe(id).describe('A template or character to copy.'),
    hidden: flag().describe('GM only: whether the NPCs start hidden.'),
    template: flag().describe('GM only: whether it is a template rather than an NPC in play.'),
    ownerId: maybe(id).describe("GM only: the seat that owns them. A player's are their own."),
  },
  run(draft, input) {
    const original = input.copyOf ? controlledCharacter(draft, input.copyOf) : null;
    const npc = input.npc || input.template || original?.npc === true;
    if (npc || input.ownerId) requireGm(draft.viewer, 'add NPCs, or characters for someone else');
    requireRoomFor(draft, input.count);
    const inPlay = original !== null && original.npc && original.status !== 'TEMPLATE';
    const ownSeat = isGm(draft.viewer) ? null : draft.viewer.seatId;
    const parts = {
      ...original,
      name:
        input.name ??
        (inPlay ? kindOf(original) : original?.name) ??
        refuse('BAD_USER_INPUT', 'Give the character a name.'),
      npc,
      hidden: input.hidden || (inPlay && original.hidden && !input.template),
      status: input.template ? ('TEMPLATE' as const) : ('ACTIVE' as const),
      ownerId: input.ownerId && !npc ? playingSeat(draft, input.ownerId).id : ownSeat,
      borrowerId: null,
      ...(original && npc && !original.npc && asNpc(draft, original)),
    };
    const added = addCopies(draft, parts, input.count);
    added.forEach(requireConsistent);
    draft.note(`${draft.viewer.name} adds ${listOf(added.map((each) => each.name))}`, ...added);
  },
});

function noteEdits(draft: Draft, before: Character, after: Character): void {
  const { name } = after;
  const changed = (key: keyof Character) => !isSame(before[key], after[key]);
  if (isConcealed(before) && !isConcealed(after)) draft.note(`${name} appears`, after);
  if (!isConcealed(before) && isConcealed(after)) draft.note(`${before.name} is out of sight`, before);
  if (changed('hidden') && isConcealed(before) && isConcealed(after))
    draft.noteForGms(`${name} is ${after.hidden ? 'hidden' : 'no longer hidden'}`, after);
  if (changed('name')) draft.note(`${before.name} is now called ${name}`, before, after);
  if (changed('status')) draft.record(statusChanged, { character: after, status: after.status });
  if (changed('indoors')) draft.note(`${name} is ${after.indoors ? 'indoors' : 'outdoors'}`, after);
  if (changed('lit')) draft.note(`${name} ${after.lit ? 'has light' : 'has no light'}`, after);
  if (changed('notes')) draft.noteNumbers(`${name}'s notes change`, after);
  if (changed('counters'))
    draft.noteNumbers(`${name}: ${describeEdits(before, { counters: after.counters }, ownFields)}`, after);
  if (changed('numbersHidden'))
    draft.noteForGms(`${name}'s numbers are ${after.numbersHidden ? 'hidden' : 'shown'}`, after);
  if (changed('difficultyHidden'))
    draft.noteForGms(`Difficulties against ${name} are ${after.difficultyHidden ? 'hidden' : 'open'}`, after);
  if (draft.facts.length === 0) draft.noteNumbers(`${name} is unchanged`, after);
}

const editableFields = { ...ownFields, ...gmFields };

export const editCharacter = command({
  name: 'editCharacter',
  description: 'Changes the fields that are given. For their player, and GMs; only GMs hide things.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: { characterId, ...editInput('Character', editableFields) },
  run(draft, { characterId, ...edits }) {
    const before = controlledCharacter(draft, characterId);
    const edited = mergeEdit(editableFields, before, edits, draft);
    const after = isConcealed(edited) ? edited : { ...edited, name: nameInSight(draft, edited) };
    const keys = Object.keys(gmFields) as (keyof typeof gmFields)[];
    if (keys.some((key) => before[key] !== after[key])) requireGm(draft.viewer, 'hide or show an NPC');
    if (before.status !== after.status) requireOwner(draft, characterId);
    requireConsistent(after);
    draft.put('characters', after);
    noteEdits(draft, before, after);
  },
});

export const lendCharacter = command({
  name: 'lendCharacter',
  description: 'Lets another seat play and edit a character, or takes them back. For their owner, and GMs.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: { characterId, seatId: maybe(id).describe('The borrower. Left out, the character is handed back.') },
  run(draft, input) {
    const { id, name } = controlledCharacter(draft, input.characterId);
    if (input.seatId) requireOwner(draft, id);
    const seat = input.seatId ? playingSeat(draft, input.seatId) : null;
    const lent = updateCharacter(draft, id, { borrowerId: seat?.id ?? null });
    requireConsistent(lent);
    draft.note(seat ? `${name} is lent to ${seat.name}` : `${name} is handed back`, lent);
  },
});

export const giveCharacter = command({
  name: 'giveCharacter',
  description:
    'Gives a player character to a seat. For their owner, and GMs; a player may take an unowned one.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: { characterId, seatId: id.describe('The new owner.') },
  run(draft, input) {
    const character = visibleCharacter(draft, input.characterId);
    if (character.npc) refuse('BAD_USER_INPUT', 'An NPC has no owner. Lend them instead.');
    if (character.ownerId !== null || input.seatId !== draft.viewer.seatId) requireOwner(draft, character.id);
    const seat = playingSeat(draft, input.seatId);
    if (!isGm(seat) && seat.id !== character.ownerId) requireRoomFor(draft, 1, seat.id);
    updateCharacter(draft, character.id, { ownerId: seat.id, borrowerId: null });
    draft.note(`${seat.name} now plays ${character.name}`, character);
  },
});

export const deleteCharacter = command({
  name: 'deleteCharacter',
  description: 'Deletes a character. For their owner, and GMs. The log keeps their rolls.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: { characterId },
  run(draft, input) {
    const character = requireOwner(draft, input.characterId);
    const { id } = character;
    draft.record(characterDeleted, { character });
    draft.behindTheScreen(() => {
      draft.remove('characters', id);
      for (const holder of draft.state.characters.filter(({ attitudes }) => mentions(attitudes, id)))
        updateCharacter(draft, holder.id, {
          attitudes: holder.attitudes.filter((toward) => toward.id !== id),
        });
      for (const request of draft.state.requests.filter((each) => mentions(each, id)))
        draft.remove('requests', request.id);
      for (const scene of draft.state.scenes)
        draft.put('scenes', { ...scene, cast: scene.cast.filter((member) => member.characterId !== id) });
      draft.game.characterDeleted?.(draft, id);
      if (mentions(draft.state, id))
        refuse(
          'CONFLICT',
          `${character.name} is part of a journey. A GM can take them off it or end it, or you can archive them instead.`,
        );
    });
  },
});

export const setAttitude = command({
  name: 'setAttitude',
  description: "Sets one character's attitude or disposition. For their player, and GMs.",
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    characterId: id.describe('Who holds the attitude.'),
    towardId: maybe(id).describe('Toward whom. Left out, toward anyone without an attitude of their own.'),
    attitude: z.string().max(40).describe("One of the game's attitudes."),
  },
  run(draft, input) {
    const holder = controlledCharacter(draft, input.characterId);
    const other = input.towardId ? [visibleCharacter(draft, input.towardId)] : [];
    const attitude = requireAttitude(draft, input.attitude);
    changeAttitude(draft, holder.id, input.towardId, attitude);
    const toward = other[0]?.name ?? 'others';
    draft.noteNumbers(`${holder.name}'s attitude to ${toward}: ${sentenceCase(attitude)}`, holder, ...other);
  },
});
