// Holds `shared/` to its floors: every import, of a type too, stays in its folder or goes down.
import { readFileSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';

const SHARED = join(import.meta.dirname, '../shared');

const [, listed] = /FEATURES = \[([^\]]*)\]/.exec(readFileSync(join(SHARED, 'registry.ts'), 'utf8'));
const features = [...listed.matchAll(/(\w+)Feature/g)].map(([, name]) => `features/${name}`);

/** From the ground up. The games share a floor, so neither may import the other. */
const FLOORS = [
  'basics',
  'dice',
  'engine',
  ...features,
  'games',
  'registry.ts',
  'session.ts',
  'upgrade',
  'archive',
  'index.ts',
];

function placeOf(file) {
  const [first, second] = relative(SHARED, file).split(sep);
  const folder = first === 'features' || first === 'games' ? `${first}/${second}` : first;
  return { folder, floor: FLOORS.indexOf(first === 'games' ? first : folder) };
}

export const floors = {
  meta: {
    messages: {
      upward:
        '{{from}} may not import {{to}}, which is not below it. React to one of its facts, or take it as an argument.',
      unlisted: '{{from}} is on no floor. Add a feature to shared/registry.ts.',
    },
  },
  create(context) {
    const from = placeOf(context.filename);
    function check({ source }) {
      if (!source?.value?.startsWith('.')) return;
      const to = placeOf(resolve(dirname(context.filename), source.value));
      const data = { from: from.folder, to: to.folder };
      if (from.floor < 0) context.report({ node: source, messageId: 'unlisted', data });
      else if (to.folder !== from.folder && (to.floor < 0 || to.floor >= from.floor))
        context.report({ node: source, messageId: 'upward', data });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportNamedDeclaration: check,
      ExportAllDeclaration: check,
    };
  },
};
