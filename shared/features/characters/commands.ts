import { z } from 'zod';
import { isSame } from '../../basics/changes.ts';
import { flag, id, maybe, name, whole } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import { deleteRecord, requireDeletable } from '../../engine/deletion.ts';
import type { Draft } from '../../engine/draft.ts';
import { editsBetween } from '../../engine/edits/differences.ts';
import { editInput } from '../../engine/edits/input.ts';
import { mergeEdit } from '../../engine/edits/merge.ts';
import { isGm, requireGm } from '../../engine/viewer.ts';
import { isConcealed } from './access.ts';
import { actFor } from './acting.ts';
import { STILL_NEEDED } from './disclosures.ts';
import * as facts from './facts.ts';
import { characterOf, controlledCharacter, requireControl, updateCharacter } from './lookup.ts';
import { addCopies, kindOf, nameInSight, requireAttitude, setAttitude as changeAttitude } from './roster.ts';
import { gmFields, ownFields, type Character } from './schema.ts';
import type { Secret } from './vocabulary.ts';

const characterId = id.describe("The character's id.");

function requireOwner(draft: Draft, id: string): Character {
  const character = controlledCharacter(draft, id);
  if (character.ownerId !== draft.viewer.seatId)
    requireGm(draft.viewer, `do that to someone else's character`);
  actFor(draft, character, 'OWNER');
  return character;
}

function playingSeat(draft: Draft, seatId: string) {
  const seat = draft.get('seats', seatId);
  if (seat.role === 'SPECTATOR')
    refuse('BAD_USER_INPUT', `${seat.name} is a spectator. Make them a player first.`);
  return seat;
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
    const original = input.copyOf ? characterOf(draft, input.copyOf) : null;
    if (original) requireControl(draft.viewer, original);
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
    draft.record(facts.charactersAdded, { characters: addCopies(draft, parts, input.count) });
  },
});

function recordEdits(draft: Draft, before: Character, character: Character): void {
  const { status, indoors, lit, counters } = character;
  const changed = (key: keyof Character) => !isSame(before[key], character[key]);
  const secrecyChanged = (secret: Secret, hidden: boolean) =>
    draft.record(facts.secrecyChanged, { character, secret, hidden });
  if (isConcealed(before) && !isConcealed(character)) draft.record(facts.appeared, { character });
  if (!isConcealed(before) && isConcealed(character))
    draft.record(facts.wentOutOfSight, { character: before });
  if (changed('hidden') && isConcealed(before) && isConcealed(character))
    secrecyChanged('PRESENCE', character.hidden);
  if (changed('name')) draft.record(facts.characterRenamed, { character, formerly: before });
  if (changed('status')) draft.record(facts.statusChanged, { character, status });
  if (changed('indoors')) draft.record(facts.indoorsChanged, { character, indoors });
  if (changed('lit')) draft.record(facts.lightChanged, { character, lit });
  if (changed('notes')) draft.record(facts.characterNotesEdited, { character });
  if (changed('numbersHidden')) secrecyChanged('NUMBERS', character.numbersHidden);
  if (changed('difficultyHidden')) secrecyChanged('DIFFICULTY', character.difficultyHidden);
  // An edit that changes nothing still gets a line.
  if (changed('counters') || draft.facts.length === 0)
    draft.record(facts.characterEdited, { character, edits: editsBetween(before, { counters }, ownFields) });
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
    draft.put('characters', after);
    recordEdits(draft, before, after);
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
    const { id } = controlledCharacter(draft, input.characterId);
    if (input.seatId) requireOwner(draft, id);
    const seat = input.seatId ? playingSeat(draft, input.seatId) : null;
    const lent = updateCharacter(draft, id, { borrowerId: seat?.id ?? null });
    draft.record(facts.characterLent, { character: lent, seat });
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
    const character = characterOf(draft, input.characterId);
    if (character.npc) refuse('BAD_USER_INPUT', 'An NPC has no owner. Lend them instead.');
    if (character.ownerId !== null || input.seatId !== draft.viewer.seatId) requireOwner(draft, character.id);
    const seat = playingSeat(draft, input.seatId);
    if (!isGm(seat) && seat.id !== character.ownerId) requireRoomFor(draft, 1, seat.id);
    updateCharacter(draft, character.id, { ownerId: seat.id, borrowerId: null });
    draft.record(facts.characterGiven, { character, seat });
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
    draft.disclose(STILL_NEEDED, () => requireDeletable(draft, 'characters', character.id));
    draft.record(facts.characterDeleted, { character });
    deleteRecord(draft, 'characters', character.id);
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
    const toward = input.towardId ? characterOf(draft, input.towardId) : null;
    const attitude = requireAttitude(draft, input.attitude);
    changeAttitude(draft, holder.id, input.towardId, attitude);
    draft.record(facts.attitudeSet, { character: holder, toward, attitude });
  },
});
