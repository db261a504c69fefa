// Library code that the client never runs, and that the bundler can't tell is dead.
import type { Plugin } from 'vite';

const SVELTE_MODES =
  /\/svelte\/src\/internal\/(flags\/index|client\/(dom\/hydration|custom-renderer\/state))\.js$/;
const MODE = String.raw`(\w+_flag|hydrating\w*|current_renderer)`;
const TRANSPORT_LIST = /\/engine\.io-client\/build\/esm\/transports\/index\.js$/;
const POLLING = /\/engine\.io-client\/build\/esm\/transports\/polling[\w-]*\.js$/;

/** Compiled components call these only to keep their place while hydrating. */
const HYDRATION_STEPS = ['$.reset', '$.next', '$.remove_input_defaults', '$.remove_textarea_child'];

/** Svelte guards hydration and its other modes with variables that never change here. As constants, they fold away. */
const fixedSvelteModes: Plugin = {
  name: 'fixed-svelte-modes',
  apply: 'build',
  config: () => ({
    build: {
      rolldownOptions: {
        treeshake: { manualPureFunctions: HYDRATION_STEPS },
        optimization: { inlineConst: { mode: 'all', pass: 3 } },
      },
    },
  }),
  transform: {
    filter: { id: SVELTE_MODES },
    handler: (source) =>
      source
        .replaceAll(new RegExp(`^export let ${MODE} =`, 'gm'), 'export const $1 =')
        .replaceAll(new RegExp(`^\t${MODE} = \\w+;`, 'gm'), ''),
  },
};

/** A table connects by WebSocket alone, so long polling and WebTransport stay out. */
const onlyWebSocket: Plugin = {
  name: 'only-websocket',
  apply: 'build',
  load: {
    filter: { id: TRANSPORT_LIST },
    handler: () => `import { WS } from './websocket.js'; export const transports = { websocket: WS };`,
  },
  transform: { filter: { id: POLLING }, handler: () => ({ moduleSideEffects: false }) },
};

export const trimLibraries = [fixedSvelteModes, onlyWebSocket];
