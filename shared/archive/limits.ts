import { figure } from '../basics/text.ts';

/** docs/data.md states each. */
export const TRANSFER_LIMITS = {
  archiveBytes: 1_000_000_000,
  arrivalMinutes: 5,
  lineCharacters: 16_000_000,
  lineValues: 500_000,
  /** Lists and objects within each other. Facts can quote facts, and every reader of them recurses. */
  lineDepth: 32,
  /** What viewers are sent of an entry: all but its changes. The longest advance of the clock must fit. */
  toldCharacters: 5_000_000,
  /** The log is read a page at a time, so no page may be huge. */
  stretch: { entries: 200, characters: 20_000_000 },
  /** Everything on the table at one time, written as JSON. */
  stateCharacters: 32_000_000,
  changesPerEntry: 20_000,
  /** For a list that has no limit of its own. */
  records: 2_000,
  logFileBytes: 500_000_000,
} as const;

export const megabytes = (bytes: number): string => `${figure(bytes / 1e6)} MB`;
