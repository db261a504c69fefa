import { foldText } from '../../shared/basics/text.ts';

/** Keeps the items that hold every typed word, whatever the case or accents; the closest names come first. */
export function search<Item>(
  items: readonly Item[],
  typed: string,
  name: (item: Item) => string,
  detail: (item: Item) => string | undefined = () => '',
): Item[] {
  const wanted = foldText(typed).trim();
  const words = wanted.split(/\s+/);
  const holdsAll = (text: string) => words.every((word) => text.includes(word));
  const ranks: [Item[], Item[], Item[]] = [[], [], []];
  for (const item of items) {
    const title = foldText(name(item));
    if (title.startsWith(wanted)) ranks[0].push(item);
    else if (holdsAll(title)) ranks[1].push(item);
    else if (holdsAll(`${title} ${foldText(detail(item) ?? '')}`)) ranks[2].push(item);
  }
  return ranks.flat();
}
