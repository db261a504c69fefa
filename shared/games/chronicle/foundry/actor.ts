// A character from an actor that Foundry's chroniclesystem exported.
import type { z } from 'zod';
import { readInput } from '../../../basics/fields.ts';
import { isObject } from '../../../basics/json.ts';
import { refuse } from '../../../basics/refusal.ts';
import { listOf, wordsOf } from '../../../basics/text.ts';
import type { ForeignFormat, ReadCharacter } from '../../../features/transfer/character-file.ts';
import { sheet as sheetSchema } from '../schema/sheet.ts';
import { maxComposure, maxHealth } from '../sheet.ts';
import { DISPOSITIONS, INDIFFERENT } from '../tables.ts';
import { abilityFinder, readAbilities } from './abilities.ts';
import { readArmour, readWeapons } from './arms.ts';
import { fitName, fitNumber } from './fit.ts';
import { actorData, actorFile, ITEM_DATA, type Item, type ItemType, type Remark } from './schema.ts';

type Actor = z.output<typeof actorFile>;
type Stats = z.output<typeof actorData>['derivedStats'];

const SYSTEM = 'chroniclesystem';

/** Read already, worked out by Foundry from the rest, or filled in by it on every actor. */
const ACCOUNTED_FOR = [
  ...Object.keys(actorData.shape),
  ...['owned', 'modifiers', 'penalties', 'movement', 'height', 'weight'],
];

const isFilled = (value: unknown): boolean =>
  typeof value === 'object' && value !== null
    ? Object.values(value).some((part) => typeof part !== 'object' && isFilled(part))
    : Boolean(value) && value !== '0' && value !== 'medium';

function itemsOf<Type extends ItemType>({ items }: Actor, type: Type): Item<Type>[] {
  return items
    .filter((item) => item.type === type)
    .map(({ name, system, data }) =>
      Object.assign(readInput(ITEM_DATA[type], system ?? data ?? {}, name) as Item<Type>, { name }),
    );
}

/** Foundry stores what is left, and leaves it at 0 until someone fills it in. */
function lost(name: string, current: number, most: number, remark: Remark): number {
  if (current === 0)
    remark(`Assumed: full ${name}, since the file has 0, as it does until someone fills it in.`);
  return current === 0 ? 0 : most - fitNumber(current, [0, most], name, remark);
}

function remarkOnTheRest(actor: Actor, values: Record<string, unknown>, stats: Stats, remark: Remark): void {
  for (const [stat, { modifier }] of Object.entries(stats))
    if (stat !== 'health' && modifier !== 0)
      remark(`Left out: a modifier of ${modifier} to ${wordsOf(stat)}.`);
  const others = actor.items.filter(({ type }) => !Object.hasOwn(ITEM_DATA, type));
  for (const type of new Set(others.map((item) => item.type))) {
    const names = others.filter((item) => item.type === type).map(({ name }) => name);
    remark(`Left out (${type}): ${listOf(names)}.`);
  }
  const effects = actor.effects.map(({ name, label }) => name || label);
  if (effects.length > 0) remark(`Left out (active effect): ${listOf(effects)}.`);
  const fields = Object.keys(values).filter((key) => !ACCOUNTED_FOR.includes(key) && isFilled(values[key]));
  if (fields.length > 0) remark(`Left out (details): ${listOf(fields.map(wordsOf))}.`);
}

function requireChronicleCharacter(file: Record<string, unknown>, { type, system, data }: Actor): void {
  const madeBy = isObject(file._stats) ? file._stats.systemId : undefined;
  if (typeof madeBy === 'string' && !madeBy.includes(SYSTEM) && !(system ?? data)?.derivedStats)
    refuse(
      'BAD_USER_INPUT',
      `That is an actor of Foundry's ${madeBy.slice(0, 40)} system, not of ${SYSTEM}.`,
    );
  if (!['character', 'npc'].includes(type))
    refuse('BAD_USER_INPUT', `That Foundry file is of the type "${type.slice(0, 40)}". Choose a character.`);
  if (!(system ?? data)?.derivedStats)
    refuse('BAD_USER_INPUT', `That Foundry actor has no derivedStats, so it is not from ${SYSTEM}.`);
}

function read(file: Record<string, unknown>): ReadCharacter | null {
  if (typeof file.type !== 'string' || !isObject(file.system ?? file.data)) return null;
  const actor = readInput(actorFile, file);
  requireChronicleCharacter(file, actor);
  const remarks: string[] = [];
  const remark: Remark = (text) => remarks.push(text);
  const values = actor.system ?? actor.data ?? {};
  const {
    derivedStats: stats,
    destinyPoints,
    currentDisposition,
    injuries,
    wounds,
  } = readInput(actorData, values);

  const [abilityItems, weaponItems] = [itemsOf(actor, 'ability'), itemsOf(actor, 'weapon')];
  const abilities = readAbilities(abilityItems, itemsOf(actor, 'specialty'), remark);
  const count = (value: number, what: string): number => fitNumber(value, [0, 99], what, remark);
  const sheet = readInput(sheetSchema, {
    abilities,
    weapons: readWeapons(weaponItems, { abilities, find: abilityFinder(abilityItems), remark }),
    armour: readArmour(itemsOf(actor, 'armor'), weaponItems, remark),
    healthModifier: fitNumber(stats.health.modifier, [-99, 99], 'the modifier of Health', remark),
    injuries: count(injuries, 'injuries'),
    wounds: count(wounds, 'wounds'),
    fatigue: count(stats.fatigue.current, 'fatigue'),
    frustration: count(stats.frustration.current, 'frustration'),
    destiny: count(destinyPoints.current, 'Destiny'),
    destinyMax: count(Math.max(destinyPoints.max, destinyPoints.current), 'the most Destiny'),
  });
  const damage = lost('Health', stats.health.current, maxHealth(sheet), remark);
  const influence = lost('Composure', stats.composure.current, maxComposure(sheet), remark);
  const disposition = DISPOSITIONS.find(({ rating }) => rating === currentDisposition);
  if (!disposition) remark(`Left out: the disposition ${currentDisposition}, which is not from 1 to 7.`);
  const name = fitName(actor.name, remark);
  remarkOnTheRest(actor, values, stats, remark);

  const npc = actor.type === 'npc';
  const attitude = (disposition ?? INDIFFERENT).code;
  return { fields: { name, npc, attitude, sheet: { ...sheet, damage, influence } }, remarks };
}

export const foundryActor: ForeignFormat = { name: `Foundry's ${SYSTEM} actors`, read };
