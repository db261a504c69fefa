import { refuse } from '../../basics/refusal.ts';
import { foldName } from '../../basics/text.ts';
import { LEVELS, type Level } from './ladder.ts';
import { TRICK_ROWS, type TrickRow } from './trick-rows.ts';
import { TRICK_RULES, type TrickRules } from './trick-rules.ts';
import { ABILITY_OF, LOOK_UPS, SKILLS, type Ability, type LookUp, type Skill } from './vocabulary.ts';

export interface Trick extends Omit<TrickRow, 'difficulty'>, TrickRules {
  skill: Skill;
  ability: Ability;
  /** Exactly one of these two is set. */
  level: Level | null;
  lookUp: LookUp | null;
}

export const TRICKS: readonly Trick[] = SKILLS.flatMap((skill) =>
  TRICK_ROWS[skill].map(({ difficulty, ...row }) => ({
    ...row,
    ...TRICK_RULES[row.name],
    skill,
    ability: ABILITY_OF[skill],
    level: LEVELS.find((level) => level === difficulty) ?? null,
    lookUp: LOOK_UPS.find((lookUp) => lookUp === difficulty) ?? null,
  })),
);

const byName = new Map(
  TRICKS.flatMap((trick) => [trick.name, foldName(trick.name)].map((key) => [key, trick])),
);

export const findTrick = (name: string): Trick | undefined => byName.get(name) ?? byName.get(foldName(name));

export const getTrick = (name: string): Trick =>
  findTrick(name) ?? refuse('BAD_USER_INPUT', `There is no trick called "${name}". Improvise it instead.`);
