import type { Chronicle, Sheet } from '../../../shared/chronicle/types.ts';
import type { OpenCharacter } from '../../play/game-ui.ts';
import { Gathered } from '../../play/gathered.svelte.ts';
import type { Table } from '../../table/table.svelte.ts';

export class SheetEditor extends Gathered<Sheet> {
  constructor(table: Table<Chronicle>, character: () => OpenCharacter<Chronicle>) {
    const characterId = character().id;
    super(
      table,
      () => character().sheet,
      (edits) => table.send('editChronicleSheet', { characterId, ...edits }),
    );
  }

  get sheet(): Sheet {
    return this.value;
  }
}

export interface SectionProps {
  sheet: Sheet;
  edit: (edits: Partial<Sheet>) => void;
}

/** The list with this item in place of its namesake, or added. */
export const withItem = <Item extends { name: string }>(items: Item[], item: Item): Item[] =>
  items.some(({ name }) => name === item.name)
    ? items.map((each) => (each.name === item.name ? item : each))
    : [...items, item];

export const without = <Item extends { name: string }>(items: Item[], name: string): Item[] =>
  items.filter((each) => each.name !== name);
