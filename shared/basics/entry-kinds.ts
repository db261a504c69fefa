/** The headings under which the log files its entries. A command names one. */
export const ENTRY_KINDS = [
  'ROLL',
  'CHAT',
  'ENVIRONMENT',
  'SEAT',
  'CHARACTER',
  'CONDITION',
  'REQUEST',
  'TURN',
  'SCENE',
  'EVENING',
  'JOURNEY',
  'NOTE',
  'SETTINGS',
  'UNDO',
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];
