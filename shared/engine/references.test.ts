import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { randomPlay } from '../../test/support/random-play.ts';
import { commandNamed, openTable, refusalOf } from '../../test/support/table.ts';
import { id, typeNames } from '../basics/fields.ts';
import { causeSchema } from '../features/requests/cause-types.ts';
import { anyCause } from '../features/requests/schema.ts';
import { registry } from '../registry.ts';
import { emptyState, GAMES } from '../session.ts';
import { withReferences } from './deletion.ts';
import { breachOf } from './invariants.ts';
import { GONE, itemRef, looseRef, ref, referenceOf, referencesIn } from './references.ts';

/** These name nothing at the table. */
const FOREIGN_IDS = ['pings.discordUserId'];

const descendsFrom = (schema, ancestor) =>
  schema === ancestor || (!!schema._zod.parent && descendsFrom(schema._zod.parent, ancestor));

/** The places where a schema has an id that is no record's own, and is not declared where the engine can follow it. */
function undeclaredIn(schema, game, path, followed = true) {
  const inside = (inner, key, follows = true) =>
    undeclaredIn(inner, game, key ? `${path}.${key}` : path, followed && follows);
  if (referenceOf(schema)) return followed ? [] : [path];
  if (descendsFrom(schema, itemRef)) return [];
  if (descendsFrom(schema, anyCause)) return inside(causeSchema({ registry, game }));
  const { name, slot } = typeNames.get(schema) ?? {};
  if (slot) return inside(game.schemas[slot]);
  const { type, shape, element, options, innerType, out, items, keyType, valueType } = schema.def;
  if (FOREIGN_IDS.includes(path)) return [];
  if (type === 'string') return (name === 'ID' || /Ids?$/.test(path)) && !path.endsWith('.id') ? [path] : [];
  if (shape) return Object.entries(shape).flatMap(([key, field]) => inside(field, key));
  if (options && type === 'union') return options.flatMap((option) => inside(option));
  if (type === 'pipe') return [schema.def.in, out].flatMap((side) => inside(side));
  if (type === 'tuple' || type === 'record')
    return (items ?? [keyType, valueType]).flatMap((each) => inside(each, '*', false));
  return (element ?? innerType) ? inside(element ?? innerType) : [];
}

/** The places where these ids stand in a value, other than as a record's own. */
function placesOf(ids, value, path) {
  if (typeof value === 'string') return ids.has(value) && !/^\w+\.id$/.test(path) ? [path] : [];
  return Object.entries(typeof value === 'object' ? (value ?? {}) : {}).flatMap(([key, child]) => [
    ...(ids.has(key) ? [path] : []),
    ...placesOf(ids, child, Array.isArray(value) ? path : `${path}.${key}`),
  ]);
}

/** The places that hold a record's id once every declared reference is struck out. */
function strayIdsIn(state, game) {
  const collections = [...registry.parts].filter(([, { knownTo }]) => knownTo);
  const strike = () => 'declared';
  const struck = withReferences(registry, state, strike);
  const ids = new Set(collections.flatMap(([name]) => struck[name].map(({ id }) => id)));
  ids.delete('declared');
  const causes = referencesIn(causeSchema({ registry, game }), game);
  const requests = struck.requests.map((each) => ({ ...each, cause: causes?.rewrite(each.cause, strike) }));
  return [...registry.parts.keys()].flatMap((name) => placesOf(ids, { ...struck, requests }[name], name));
}

describe.each(GAMES.map((game) => [game.name, game]))('%s', (_name, game) => {
  test('every id in the schemas of the state is declared', () => {
    expect([...registry.parts].flatMap(([name, { schema }]) => undeclaredIn(schema, game, name))).toEqual([]);
  });

  test('every reference points at a collection', () => {
    const targets = [...registry.parts.values()].flatMap(({ schema }) => [
      ...(referencesIn(schema, game)?.targets ?? []),
    ]);
    expect(targets.filter((to) => !registry.parts.get(to)?.knownTo)).toEqual([]);
  });

  test('play leaves no id where none is declared, and no table that a full check faults', () => {
    const table = openTable(game.id);
    table.run(table.gm, commandNamed('loadDemo'));
    table.join('Ann');
    const nextTries = randomPlay(12);
    for (let count = 0; count < 250; count++) {
      for (const { seatId, command, input } of nextTries(table, /^(setRole|removeSeat)$/))
        if (!refusalOf(() => table.commit(seatId, command, input))) break;
      if (count % 5 > 0) continue;
      expect(strayIdsIn(table.state, game)).toEqual([]);
      expect(breachOf(registry, emptyState('test', game.id), table.state)).toBeUndefined();
    }
    expect(table.events.length).toBeGreaterThan(50);
  });
});

test('both searches find an id that is not declared', () => {
  const [game] = GAMES;
  const schema = z.object({
    id,
    friend: id.nullable(),
    foeIds: z.array(z.string()),
    pair: z.tuple([ref('characters')]),
    rider: looseRef('characters').describe('Declared.'),
    weapon: itemRef.describe('Declared.'),
  });
  expect(undeclaredIn(schema, game, 'pets')).toEqual(['pets.friend', 'pets.foeIds', 'pets.pair.*']);

  const table = openTable(game.id);
  const sceneName = table.add(table.join('Ann'), { name: 'Vex' });
  expect(strayIdsIn({ ...table.state, sceneName }, game)).toEqual(['sceneName']);
});

test('a tagged union is followed by its tag', () => {
  const schema = z.discriminatedUnion('type', [
    z.object({ type: z.literal('PERSON'), of: ref('characters') }),
    z.object({ type: z.literal('THING'), of: itemRef }),
  ]);
  const { rewrite } = referencesIn(z.array(schema), GAMES[0]);
  const items = ['PERSON', 'THING'].map((type) => ({ type, of: 'x' }));
  expect(rewrite(items, () => GONE)).toEqual([{ type: 'THING', of: 'x' }]);
  expect(rewrite(items, (_reference, id) => id)).toBe(items);
});
