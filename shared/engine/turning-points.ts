// The lines that tell of a conflict, among its many blows and turns. A stored line has no mark for what it tells,
// so these are written and recognised in one place. Stored logs hold this wording, so it must stay recognised.

export const turnsBeginLine = (kind: string): string => `Turns begin: ${kind}`;

/** A game may capitalise its own terms. */
type Downfall = 'defeated' | 'dead' | 'Defeated' | 'Dead' | 'Dying';

export const downfallLine = (name: string, downfall: Downfall): string => `${name} is ${downfall}`;

export const isTurningPoint = (line: string): boolean =>
  /^Turns begin: [\w ]+$| is (defeated|dead|dying)$/i.test(line);

/** A line that reads as a turning point only by a name in it gets a full stop, which none of those has. */
export const asOrdinaryLine = (line: string): string => (isTurningPoint(line) ? `${line}.` : line);
