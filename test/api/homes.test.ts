// One word finds a feature's or a game's three homes.
import { readdirSync, readFileSync } from 'node:fs';
import { ESLint } from 'eslint';
import { expect, test } from 'vitest';
import { registry } from '../../shared/registry.ts';

const namesIn = (folder) => readdirSync(folder).map((name) => name.replace(/\.ts$/, ''));
const features = registry.features.map(({ name }) => name);
const games = registry.games.map(({ id }) => id.toLowerCase());

test.each(['shared', 'client', 'server/graphql'])('every feature and game in %s is registered', (home) => {
  expect(features).toEqual(expect.arrayContaining(namesIn(`${home}/features`)));
  expect(namesIn(`${home}/games`).sort()).toEqual(games.toSorted());
});

test('the schema gathers every file that is written by hand', () => {
  const gathered = readFileSync('server/graphql/schema.ts', 'utf8');
  for (const folder of ['features', 'games'])
    for (const name of namesIn(`server/graphql/${folder}`))
      expect(gathered).toContain(`import './${folder}/${name}.ts';`);
});

const eslint = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'no-restricted-imports' });

test.each([
  ['server/graphql/games/ghostburn.ts', '../../../shared/games/ghostburn/game.ts', true],
  ['server/graphql/schema.ts', './games/ghostburn.ts', true],
  ['client/games.ts', './games/ghostburn/listing.ts', true],
  ['server/graphql/games/chronicle.ts', './ghostburn.ts', false],
  ['server/graphql/games/chronicle.ts', '../../../shared/games/ghostburn/game.ts', false],
  ['server/graphql/features/rolls.ts', '../games/ghostburn.ts', false],
  ['client/features/rolls/sound.ts', '../../games/ghostburn/ui.ts', false],
  ['client/games/chronicle/ui.ts', '../ghostburn/ui.ts', false],
])('%s may import %s: %s', async (filePath, source, allowed) => {
  const [{ messages }] = await eslint.lintText(`import '${source}';`, { filePath });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(allowed ? [] : ['no-restricted-imports']);
});

const floors = new ESLint({ ruleFilter: ({ ruleId }) => ruleId === 'fairweather/floors' });

test.each([
  ['shared/features/turns/order.ts', '../requests/tally.ts', null],
  ['shared/features/turns/order.ts', './schema.ts', null],
  ['shared/games/chronicle/game.ts', '../../features/journey/hazards.ts', null],
  ['shared/features/requests/tally.ts', '../turns/order.ts', 'upward'],
  ['shared/features/turns/order.ts', '../../registry.ts', 'upward'],
  ['shared/engine/draft.ts', '../features/seats/facts.ts', 'upward'],
  ['shared/games/chronicle/game.ts', '../ghostburn/game.ts', 'upward'],
  ['shared/features/stray/feature.ts', '../../engine/feature.ts', 'unlisted'],
])('the floors judge %s taking even a type from %s: %s', async (filePath, source, fault) => {
  const [{ messages }] = await floors.lintText(`import type { Thing } from '${source}';`, { filePath });
  expect(messages.map(({ messageId }) => messageId)).toEqual(fault ? [fault] : []);
});
