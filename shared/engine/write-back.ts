// A player's command edits what they can see of a value. The rest of it must come through unharmed.
import { isSame } from '../basics/changes.ts';
import { isObject } from '../basics/json.ts';

/** Ids and records with ids can be told apart, so a list of them can be merged. */
const identityOf = (item: unknown): unknown => (isObject(item) ? item.id : item);
const isKeyed = (list: unknown): list is unknown[] =>
  Array.isArray(list) && list.every((item) => typeof identityOf(item) === 'string');

function mergeLists(whole: unknown[], seen: unknown[], edited: unknown[]): unknown[] {
  const byIdentity = (list: unknown[]) => new Map(list.map((item) => [identityOf(item), item]));
  const [wholeItems, seenItems] = [byIdentity(whole), byIdentity(seen)];
  const merged = edited.map((item) => {
    const key = identityOf(item);
    return seenItems.has(key) ? writeBack(wholeItems.get(key), seenItems.get(key), item) : item;
  });
  // Each unseen item goes back after the last one that came before it and is still there.
  let place = 0;
  for (const item of whole) {
    const key = identityOf(item);
    if (seenItems.has(key)) place = merged.findIndex((each) => identityOf(each) === key) + 1 || place;
    else merged.splice(place++, 0, item);
  }
  return merged;
}

/** `whole`, with the edit that turned `seen`, a viewer's share of it, into `edited`. */
export function writeBack(whole: unknown, seen: unknown, edited: unknown): unknown {
  if (whole === seen || edited === undefined) return edited;
  if (isSame(seen, edited)) return whole;
  if (isKeyed(whole) && isKeyed(seen) && isKeyed(edited)) return mergeLists(whole, seen, edited);
  if (isObject(whole) && isObject(seen) && isObject(edited))
    return Object.fromEntries(
      Object.keys(edited).map((key) => [key, writeBack(whole[key], seen[key], edited[key])]),
    );
  if (isSame(whole, seen)) return edited;
  throw new Error('A command overwrote a value that its actor cannot see. Do that behind the screen.');
}
