export default {
  compilerOptions: {
    runes: true,
    discloseVersion: false,
    // Shorter than the usual `svelte-…`, which every styled element and rule repeats.
    cssHash: ({ hash, filename }) => `_${hash(filename).slice(-5)}`,
  },
};
