import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type Plugin } from 'vite';
import { groups } from './scripts/vite-chunks.ts';
import { fixedIcons } from './scripts/vite-icons.ts';
import { patientLoader } from './scripts/vite-loader.ts';
import { trimLibraries } from './scripts/vite-trim.ts';

const server = `http://127.0.0.1:${process.env.PORT ?? 4000}`;
const brotli = { params: { [constants.BROTLI_PARAM_QUALITY]: 9 } };

/** Writes .gz and .br beside each script and stylesheet, so that the server never compresses them. */
const precompress: Plugin = {
  name: 'precompress',
  async writeBundle({ dir = '' }, bundle) {
    for (const file of Object.values(bundle)) {
      if (!/\.(js|css)$/.test(file.fileName)) continue;
      const content = file.type === 'chunk' ? file.code : file.source;
      await writeFile(join(dir, `${file.fileName}.gz`), gzipSync(content));
      await writeFile(join(dir, `${file.fileName}.br`), brotliCompressSync(content, brotli));
    }
  },
};

/** Has Chromium compile a table's scripts as they arrive, off the main thread, and not each function when first called. */
const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    // The hint counts only on the first line, where Vite puts its own list of files to preload.
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk') file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

export default defineConfig({
  root: 'client',
  plugins: [fixedIcons, trimLibraries, patientLoader, svelte(), compileAhead, precompress],
  // The content security policy allows no data: fonts, so nothing is inlined.
  build: {
    outDir: '../dist/client',
    emptyOutDir: true,
    assetsInlineLimit: 0,
    rolldownOptions: { output: { codeSplitting: { groups } } },
  },
  server: {
    // The Host header passes through unchanged, so that it still matches the page's Origin.
    proxy: { '^/(graphql|export|import)\\b': { target: server }, '/socket.io': { target: server, ws: true } },
  },
});
