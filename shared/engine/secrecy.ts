// The words in which a feature declares who may see each value that it stores.
import type { Sight } from './sight.ts';
import { isGm } from './viewer.ts';

/** Whether a viewer may see something, given the record that holds it. */
export type Rule<Holder = unknown> = (holder: Holder, sight: Sight) => boolean;

export const ANYONE: Rule = () => true;
export const ONLY_GMS: Rule = (_holder, { viewer }) => isGm(viewer);

/** Gives as much of a value as a viewer may see: the very same value when that is all of it. */
export type Secrecy<Value, Holder = unknown> = (value: Value, holder: Holder, sight: Sight) => unknown;

export const OPEN: Secrecy<unknown> = (value) => value;

/** Those whom the rule turns away get `otherwise`. */
export const seenBy =
  <Holder>(rule: Rule<Holder>, otherwise: unknown = null): Secrecy<unknown, Holder> =>
  (value, holder, sight) =>
    rule(holder, sight) ? value : otherwise;

/** A secrecy for every field, so that one without it doesn't compile. */
export type FieldSecrecy<Value> = { [Key in keyof Value]-?: Secrecy<Value[Key], Value> };

export function byField<Value extends object>(declared: FieldSecrecy<Value>): Secrecy<Value | null> {
  const guarded = (Object.keys(declared) as (keyof Value)[]).filter((key) => declared[key] !== OPEN);
  return (value, _holder, sight) => {
    if (value === null) return null;
    let seen = value;
    for (const key of guarded) {
      const shown = declared[key](value[key], value, sight);
      if (shown === value[key]) continue;
      if (seen === value) seen = { ...value };
      seen[key] = shown as never;
    }
    return seen;
  };
}

/** The same secrecy for each item of a list. An item that it turns into null is left out. */
export const byItem =
  <Item, Holder>(secrecy: Secrecy<Item, Holder>): Secrecy<readonly Item[], Holder> =>
  (items, holder, sight) => {
    const seen = items.map((item) => secrecy(item, holder, sight));
    return seen.every((item, place) => item === items[place]) ? items : seen.filter((item) => item !== null);
  };
