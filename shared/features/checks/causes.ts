import { name } from '../../basics/fields.ts';
import type { Shaped } from '../../engine/entry.ts';
import { cause } from '../requests/cause.ts';

const fields = {
  /** The player's name at the time. The numbers that they chose are labelled with it. */
  askerName: name,
};

declare module '../requests/cause.ts' {
  interface Causes {
    PERMISSION: Shaped<typeof fields>;
  }
}

/** A player's own check that is ruled out, held for a GM to allow. */
export const permission = cause('PERMISSION', {
  fields,
  reference: ({ askerName }) => askerName,
  asker: ({ askerName }) => askerName,
});
