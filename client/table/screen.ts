import { MediaQuery } from 'svelte/reactivity';

// The same widths as in Layout.svelte's styles.

/** The log is beside the open tab. */
export const twoColumns = new MediaQuery('min-width: 46rem');

/** The whole table is in view, and there are no tabs. */
export const allColumns = new MediaQuery('min-width: 78rem');
