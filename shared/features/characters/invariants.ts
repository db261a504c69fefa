import type { z } from 'zod';
import { readInput } from '../../basics/fields.ts';
import { findRecord } from '../../basics/records.ts';
import { answer } from '../../basics/refusal.ts';
import { changedRecords, type Breach, type Invariant } from '../../engine/invariants.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { isConcealed } from './access.ts';
import { ownFields, type Character } from './schema.ts';

type Fields = Record<string, unknown>;

function firstOf<Item>(
  items: readonly Item[],
  check: (item: Item) => Breach | undefined,
): Breach | undefined {
  for (const item of items) {
    const breach = check(item);
    if (breach) return breach;
  }
}

const hiddenOnlyIfNpc: Invariant = {
  reads: ['characters'],
  check: (after, before) =>
    firstOf(changedRecords(before.characters, after.characters), (character) => {
      const { npc, numbersHidden, difficultyHidden, borrowerId } = character;
      if (!npc && (isConcealed(character) || numbersHidden || difficultyHidden))
        return { reason: 'BAD_USER_INPUT', problem: 'only an NPC can be hidden or be a template' };
      if (isConcealed(character) && borrowerId !== null)
        return { problem: 'a character cannot be both hidden and lent to a player' };
    }),
};

/** Why a value doesn't fit its schema, such as "Weapons: two have the same name." */
const misfit = (schema: z.core.$ZodType, value: unknown, field?: string): string | undefined =>
  answer<{ refusal?: string }>(() => (readInput(schema as z.ZodType, value, field), {})).refusal;

/** A hit changes one number of a long sheet, so only the fields that changed are parsed. */
function sheetMisfit(schema: z.ZodObject, sheet: Fields, old: Fields | undefined): string | undefined {
  if (sheet === old) return undefined;
  if (!old || schema.def.checks?.length) return misfit(schema, sheet);
  return Object.entries(schema.shape)
    .map(([key, field]) => (sheet[key] === old[key] ? undefined : misfit(field, sheet[key], key)))
    .find(Boolean);
}

/** An item that an undo puts back may find its name taken, or its list full. */
const sheetsFit: Invariant = {
  reads: ['characters'],
  check: (after, before, game) =>
    firstOf(changedRecords(before.characters, after.characters), ({ id, name, sheet, counters }) => {
      const old = findRecord<Character>(before.characters, id);
      const remedy =
        sheetMisfit(game.schemas.sheet, sheet as Fields, old?.sheet as Fields | undefined) ??
        (counters === old?.counters ? undefined : misfit(ownFields.counters, counters, 'counters'));
      if (remedy)
        return { problem: `it does not fit ${name}'s sheet`, remedy, at: ['characters', id, 'sheet'] };
    }),
};

const conditionsAreDefined: Invariant = {
  reads: ['characters', 'customConditions'],
  check(after, before, game) {
    const catalogue = catalogueAt(game, after);
    const sameDefinitions = before.customConditions === after.customConditions;
    const bearers = changedRecords(sameDefinitions ? before.characters : [], after.characters);
    return firstOf(bearers, ({ id, name, conditions }) => {
      const stray = conditions.find((condition) => !catalogue.find(condition.name));
      return (
        stray && {
          problem: `${name} would have ${stray.name} without its definition`,
          at: ['characters', id, 'conditions', stray.id],
        }
      );
    });
  },
};

export const characterInvariants = [hiddenOnlyIfNpc, sheetsFit, conditionsAreDefined];
