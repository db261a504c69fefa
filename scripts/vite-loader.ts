import { fileURLToPath } from 'node:url';
import type { Plugin } from 'vite';

const VITE_LOADER = /^\0vite\/preload-helper\.js$/;
const OWN_LOADER = fileURLToPath(new URL('../client/net/parts.svelte.ts', import.meta.url));

/** Vite wraps each `import()` in a loader that tries once. This puts in its place one that waits out a dropped connection. */
export const patientLoader: Plugin = {
  name: 'patient-loader',
  apply: 'build',
  enforce: 'pre',
  config: () => ({
    build: {
      modulePreload: {
        polyfill: false,
        // Vite lists no files for a part that is only one.
        resolveDependencies: (file, needs, { hostType }) =>
          hostType === 'js' && needs.length === 0 ? [file] : needs,
      },
    },
  }),
  load: {
    filter: { id: VITE_LOADER },
    handler: () => `export { loadPart as __vitePreload } from ${JSON.stringify(OWN_LOADER)};`,
  },
};
