// The lines that tell of a conflict, among its many blows and turns. A stored line has no mark for what it tells,
// so these are written and recognised in one place.

export const turnsBeginLine = (kind: string): string => `Turns begin: ${kind}`;

/** A game may capitalise its own terms. */
type Downfall = 'defeated' | 'dead' | 'Defeated' | 'Dead' | 'Dying';

export const downfallLine = (name: string, downfall: Downfall): string => `${name} is ${downfall}`;

export const isTurningPoint = (line: string): boolean =>
  /^Turns begin: | is (defeated|dead|dying)$/i.test(line);
