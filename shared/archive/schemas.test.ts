import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { z } from 'zod';
import { playedTable } from '../../test/support/archives.ts';
import { typeNames } from '../basics/fields.ts';
import { viewFacts } from '../engine/view-facts.ts';
import { viewerAt } from '../engine/viewer.ts';
import { registry } from '../registry.ts';
import { GAMES, sightOf } from '../session.ts';
import { eventSchema, partSchemas } from './schemas.ts';
import { replacing } from './stand-ins.ts';

const TEXTS = ['', 'x', 'constructor', '__proto__', 'A', '0', 'Dying'];

function numbersFor({ minValue, maxValue, isInt }) {
  const [least, most] = [Math.max(minValue ?? -Infinity, -9e15), Math.min(maxValue ?? Infinity, 9e15)];
  return [least, most, -1, 0, 1, 7, ...(isInt ? [] : [0.5])];
}

/** The odd values that a schema lets through. */
function oddValues(schema) {
  const { def } = schema;
  const passing = (values) => fc.constantFrom(...values.filter((each) => schema.safeParse(each).success));
  switch (def.type) {
    case 'string':
      return passing([...TEXTS, '0'.repeat(64)]);
    case 'number':
      return passing(numbersFor(schema));
    case 'boolean':
      return fc.boolean();
    case 'unknown':
      return fc.jsonValue({ maxDepth: 3 });
    case 'enum':
      return fc.constantFrom(...schema.options);
    case 'literal':
      return fc.constantFrom(...def.values);
    case 'nullable':
      return fc.option(oddValues(def.innerType), { freq: 3 });
    case 'array':
      return def.element.def.type === 'lazy'
        ? fc.constantFrom([], [{ type: 'said', text: 'x' }], [{ type: 'upgraded' }])
        : fc.array(oddValues(def.element), { maxLength: 2 });
    case 'tuple':
      return fc.tuple(...def.items.map(oddValues));
    case 'record':
      return fc.dictionary(oddValues(def.keyType), oddValues(def.valueType), { maxKeys: 2 });
    case 'object':
      return fc.record(
        Object.fromEntries(Object.entries(def.shape).map(([key, each]) => [key, oddValues(each)])),
      );
    case 'union':
      return fc.oneof(...def.options.map(oddValues));
    case 'pipe':
      return oddValues(def.in);
    case 'optional':
      return fc.option(oddValues(def.innerType), { nil: undefined });
    default:
      return oddValues(def.innerType);
  }
}

describe.each(GAMES.map((game) => [game.id, game]))('%s', (_id, game) => {
  test('no schema of an archive lets a value through unchecked', () => {
    const { changes: _replayed, ...fields } = eventSchema(game).shape;
    const holdsUnchecked = (schema) => {
      let found = false;
      replacing((each) => {
        const { type, catchall } = each._zod.def;
        // A value that is declared as JSON may be any, and is only ever shown.
        if (typeNames.get(each)?.name === 'JSON') return each;
        found ||= type === 'unknown' || type === 'any' || catchall?.def.type === 'unknown';
        return type === 'lazy' ? each : undefined;
      })(schema);
      return found;
    };
    const facts = fields.facts.element.options.map((each) => [each.shape.type.value, each]);
    const all = [...partSchemas(game), ...Object.entries(fields), ...facts];
    expect(all.filter(([, schema]) => holdsUnchecked(schema)).map(([name]) => name)).toEqual([]);
    expect(holdsUnchecked(z.object({ list: z.array(z.unknown().nullable()) }))).toBe(true);
  });

  test('any fact that passes its schema can be told, to a GM and to anyone else', () => {
    function tell(fact) {
      for (const gm of [true, false]) {
        const telling = { registry, game, gm, actor: 'Mara', inFull: true };
        for (const seen of viewFacts([fact], telling)) {
          const { story, news, calls } = registry.factType(seen.type);
          if (typeof story?.as === 'function') story.as(seen);
          calls?.(seen);
          const told = [seen.lines, story?.words?.([seen, seen], telling), news?.words?.(seen, telling)];
          for (const line of told.flatMap((each) => each ?? [])) expect(line).toBeTypeOf('string');
        }
      }
    }
    const failures = eventSchema(game).shape.facts.element.options.flatMap((schema) => {
      const read = fc
        .sample(oddValues(schema), { seed: 1, numRuns: 25 })
        .map((each) => schema.safeParse(each));
      try {
        for (const { success, data } of read) if (success) tell(data);
        return [];
      } catch (error) {
        return [`${schema.shape.type.value}: ${error.message}`];
      }
    });
    expect(failures).toEqual([]);
  });

  // A part that keeps something from GMs needs a rule of its own in `archived`, as favourites have.
  test('a GM may see all of every part that an archive holds whole', () => {
    const { state } = playedTable(game.id, 1, 150);
    const sight = sightOf(state, viewerAt(state.seats.find(({ role }) => role === 'GM')));
    const parts = [...partSchemas(game).keys()].filter((part) => part !== 'favourites');
    expect(parts.filter((part) => sight.seePart(part) !== state[part])).toEqual([]);
  });
});
