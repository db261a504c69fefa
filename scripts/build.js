import { appendFileSync, chmodSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { BUILD_ID_FILE, runNode, sourceFingerprint } from './steps.js';
import './generate.js';

const vite = (config) =>
  runNode(['node_modules/vite/bin/vite.js', 'build', '--logLevel', 'warn', '--config', config]);

/** Features add their members to the engine's interfaces, and a user's compiler sees only the files that are imported. */
function importAddedTypes() {
  const imports = readdirSync('dist/shared', { recursive: true })
    .filter(
      (file) =>
        file.endsWith('.d.ts') && readFileSync(`dist/shared/${file}`, 'utf8').includes('declare module'),
    )
    .map((file) => `import './${file.replaceAll('\\', '/').replace(/d\.ts$/, 'js')}';\n`);
  appendFileSync('dist/shared/index.d.ts', imports.join(''));
}

const buildId = sourceFingerprint();
rmSync('dist', { recursive: true, force: true });

runNode(['node_modules/typescript/bin/tsc', '-p', 'scripts/tsconfig.rules.json']);
importAddedTypes();
vite('scripts/vite.server.config.js');
chmodSync('dist/server/cli.js', 0o755);
vite('vite.config.ts');

// Written last, so that a build that was cut short is done again.
writeFileSync(BUILD_ID_FILE, buildId);
