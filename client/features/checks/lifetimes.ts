// What forms remember. Each choice is declared with how long it lasts, and nothing else clears one.

/**
 * From the shortest to the longest. ROLL is for what a roll uses up. A TASK is one roll of a person's own, or one
 * request with all of its rolls.
 */
const LIFETIMES = ['ROLL', 'TASK', 'EVENING'] as const;
export type Lifetime = (typeof LIFETIMES)[number];

/** A lifetime for every choice. A list may give one for each of its items. */
export type Lifetimes<Choices> = {
  [Key in keyof Choices]-?:
    Lifetime | (Choices[Key] extends readonly (infer Item)[] ? (item: Item) => Lifetime : never);
};

/** What is left of some choices when a roll or a task has ended. The others go back to how they are in `blank`. */
export function outlasting<Choices>(
  ended: Lifetime,
  choices: Choices,
  lifetimes: Lifetimes<Choices>,
  blank: Choices,
): Choices {
  const lasts = (lifetime: Lifetime) => LIFETIMES.indexOf(lifetime) > LIFETIMES.indexOf(ended);
  const left = { ...choices };
  for (const key of Object.keys(lifetimes) as (keyof Choices)[]) {
    const lifetime = lifetimes[key] as Lifetime | ((item: unknown) => Lifetime);
    if (typeof lifetime === 'function')
      left[key] = (choices[key] as unknown[]).filter((item) => lasts(lifetime(item))) as Choices[typeof key];
    else if (!lasts(lifetime)) left[key] = blank[key];
  }
  return left;
}
