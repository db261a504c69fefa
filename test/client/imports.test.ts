// Zod is a sixth of the first page's budget. This names the import that would bring it in, with no build or browser.
import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';

const VALUE_IMPORT = /(?:^\s*(?:import|export) (?!type )(?:[\w\s{},*]+ from )?|import\()'([^']+)'/gm;

/** Each chain of imports that leads from these files to a package. */
function chainsTo(name, files) {
  const chains = new Map(files.map((file) => [file, [file]]));
  const found = [];
  for (const [file, chain] of chains) {
    const sources = [...readFileSync(file, 'utf8').matchAll(VALUE_IMPORT)].map(([, source]) => source);
    if (sources.includes(name)) found.push(chain.join(' > '));
    else
      for (const source of sources.filter((each) => /^\..*\.ts$/.test(each))) {
        const next = join(dirname(file), source);
        if (!chains.has(next)) chains.set(next, [...chain, next]);
      }
  }
  return found;
}

test('the client takes only types from the files that use Zod', () => {
  const files = readdirSync('client', { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.(ts|svelte)$/.test(file))
    .map((file) => join('client', file));
  expect(chainsTo('zod', files)).toEqual([]);
  expect(chainsTo('zod', ['server/graphql/schema.ts'])).not.toEqual([]);
});
