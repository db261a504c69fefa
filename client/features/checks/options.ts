import type { Extra } from '../../../shared/features/rolls/check-schema.ts';
import type { Visibility } from '../../../shared/features/rolls/vocabulary.ts';
import type { Lifetimes } from './lifetimes.ts';

export const REQUEST_KINDS = ['One roll', 'Extended', 'Competition'] as const;

/** What a form holds in every game, besides who rolls, on whom, and the game's own check. */
export interface Options {
  extras: Extra[];
  waive: string[];
  label: string;
  /** The faces of real dice, as typed so far. */
  faces: string;
  hideDifficulty: boolean;
  visibility: Visibility;
  requestKind: (typeof REQUEST_KINDS)[number];
  successesNeeded: number;
}

export const NO_OPTIONS: Options = {
  extras: [],
  waive: [],
  label: '',
  faces: '',
  hideDifficulty: false,
  visibility: 'PUBLIC',
  requestKind: 'One roll',
  successesNeeded: 3,
};

export const OPTION_LIFETIMES: Lifetimes<Options> = {
  extras: 'TASK',
  waive: 'TASK',
  label: 'TASK',
  faces: 'ROLL',
  // Forgetting either of these two would show the table something that was meant to be hidden.
  hideDifficulty: 'EVENING',
  visibility: 'EVENING',
  requestKind: 'TASK',
  successesNeeded: 'TASK',
};

/** Names the options that are set, for wherever their controls are out of sight. */
export const optionMarks = ({ extras, waive, label }: Options): (string | false)[] => [
  extras.length > 0 && (extras.length === 1 ? '1 modifier' : `${extras.length} modifiers`),
  waive.length > 0 && `${waive.length} waived`,
  label.trim() !== '' && `“${label.trim()}”`,
];
