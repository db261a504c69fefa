import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import svelte from 'eslint-plugin-svelte';
import globals from 'globals';
import ts from 'typescript-eslint';
import { floors } from './scripts/eslint-floors.js';

const GAMES = readdirSync('shared/games');

const forbidImports = (files, patterns, ignores = []) => ({
  files,
  ignores: ['**/*.test.ts', ...ignores],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const pure = {
  group: ['**/server/**', '**/client/**', 'node:*', 'svelte*', 'graphql*', '@prisma/*', 'socket.io*'],
  message: 'The rules package has no I/O and no framework.',
};
const games = (names, ending = '/') => ({
  regex: `/(${names.join('|')})${ending}`,
  message: 'Reach a game through the Game interface.',
});
const FOLDER_OR_FILE = '(/|\\.ts$)';
const noServer = { group: ['**/server/**'], message: 'The client shares code through shared/ alone.' };
const noClient = { group: ['**/client/**'], message: 'The server shares code through shared/ alone.' };

export default defineConfig(
  { ignores: ['dist', 'server/store/generated', '**/node_modules'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true, argsIgnorePattern: '^_' }],
    },
  },
  {
    files: ['shared/**'],
    ignores: ['**/*.test.ts'],
    plugins: { fairweather: { rules: { floors } } },
    rules: {
      'fairweather/floors': 'error',
      // Features add their members to the engine's interfaces.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Take dice as an argument.' },
        { object: 'Date', property: 'now', message: 'Take the time as an argument.' },
      ],
    },
  },
  forbidImports(['shared/**'], [pure, games(GAMES)]),
  forbidImports(['shared/registry.ts', 'shared/index.ts'], [pure]),
  forbidImports(['client/**'], [noServer, games(GAMES)]),
  forbidImports(['client/games.ts'], [noServer]),
  forbidImports(['server/**'], [noClient, games(GAMES, FOLDER_OR_FILE)]),
  forbidImports(['server/graphql/schema.ts'], [noClient]),
  GAMES.flatMap((game) => {
    const otherGames = games(
      GAMES.filter((other) => other !== game),
      FOLDER_OR_FILE,
    );
    return [
      forbidImports([`shared/games/${game}/**`], [pure, otherGames]),
      forbidImports([`client/games/${game}/**`], [noServer, otherGames]),
      forbidImports([`server/graphql/games/${game}.ts`], [noClient, otherGames]),
    ];
  }),
);
