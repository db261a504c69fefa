import type { Sent } from '../../table/table.svelte.ts';

/** What `SheetForm` gives each part of a sheet. `edit` and `save` are as in `Gathered`. */
export interface SheetPart<Sheet> {
  characterId: string;
  /** With this person's edits. */
  sheet: Sheet;
  /** As the table has it. */
  stored: Sheet;
  edit: (edits: Partial<Sheet>) => unknown;
  save: (edits: Partial<Sheet>) => Promise<Sent>;
}
