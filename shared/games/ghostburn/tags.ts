// A roll's tags are all that a condition knows of it: the trick's own, its skill, its ability and its range.
import { refuse } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import { TRICKS } from './tricks.ts';
import { ABILITIES, SKILLS, termOf, type Range } from './vocabulary.ts';

/** Tags that depend on what the roller is trying, so that any trick may take them. */
export const CIRCUMSTANCE_TAGS = ['Locating', 'Sight Only'];

export const RANGE_TAGS: Record<Range, string> = {
  CLOSE: 'At Close',
  NEARBY: 'At Nearby',
  FAR: 'At Far',
  BEYOND_FAR: 'At Far',
};

/** The tags that change a roll, to offer for an improvised trick. */
// prettier-ignore
export const TELLING_TAGS = [
  'Attack', 'Gun', 'Melee', 'Unarmed', 'Throw', 'Physical', 'Move', 'Fine Control', 'Social', 'Vocal',
  'Auditory', 'Visual', 'Concentrate', 'Reaction', ...CIRCUMSTANCE_TAGS,
];

const CHOOSABLE_TAGS = [
  ...TELLING_TAGS,
  ...TRICKS.flatMap(({ tags }) => tags),
  ...[...SKILLS, ...ABILITIES].map(termOf),
  'Group',
];

export const TAGS = [...new Set([...CHOOSABLE_TAGS, ...Object.values(RANGE_TAGS)])].sort();

const byName = new Map(CHOOSABLE_TAGS.flatMap((tag) => [tag, foldName(tag)].map((key) => [key, tag])));

export const getTag = (name: string): string =>
  byName.get(name) ??
  byName.get(foldName(name)) ??
  refuse('BAD_USER_INPUT', `No trick has the tag "${name}".`);
