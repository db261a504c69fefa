// Items of a character's lists had no ids. These are the ones that the schemas give to items without any.
import { idOfName } from '../engine/edits/items.ts';
import type { Named } from './format-1.ts';

export const numbered = <Item extends object>(items: Item[]) =>
  items.map((item, index) => ({ ...item, id: `item-${index + 1}` }));

export const withIdOfName = <Item extends Named>(item: Item) => ({ ...item, id: idOfName(item.name) });
