// What a test has to beat.
import { refuse } from '../../basics/refusal.ts';
import { sentenceCase } from '../../basics/text.ts';
import { testName, type Ability } from './abilities.ts';
import { usualObstacle, type Obstacle } from './choices.ts';
import { armourPenalty } from './conditions.ts';
import { combatDefense, intrigueDefense, passiveResult, specialtyOf } from './sheet.ts';
import { difficultyName } from './tables.ts';
import type { Choice, ChronicleCharacter, ChronicleSituation } from './types.ts';

export interface Bar {
  difficulty: number | null;
  /** The number and where it comes from. */
  base: string;
  opposed?: boolean;
}

const PARRYING: readonly string[] = ['Agility', 'Athletics', 'Fighting'];

export function obstacleOf(choice: Choice, ability: Ability | null, hasTarget: boolean): Obstacle {
  if (choice.opposing) return 'NOTHING';
  if (choice.against) return choice.against;
  if (choice.passiveAbility) return 'PASSIVE_RESULT';
  if (!hasTarget || choice.difficulty !== null) return 'DIFFICULTY';
  return choice.weapon ? 'COMBAT_DEFENSE' : usualObstacle(ability);
}

/** The target's own roll, if it fits: a dodge or a parry meets attacks, and any other roll meets the rest. */
function opposingRoll({ name, sheet: { opposition } }: ChronicleCharacter, obstacle: Obstacle): Bar | null {
  if (!opposition || PARRYING.includes(opposition.ability) !== (obstacle === 'COMBAT_DEFENSE')) return null;
  const { total, ability } = opposition;
  return { difficulty: total, base: `${total}: ${name}'s own ${ability} roll`, opposed: true };
}

function defenseOf(
  { targetConditions }: ChronicleSituation,
  { sheet }: ChronicleCharacter,
  choice: Choice,
  obstacle: Obstacle,
): [number, string] {
  if (obstacle === 'COMBAT_DEFENSE')
    return [combatDefense(sheet, armourPenalty(sheet, targetConditions)), 'Combat Defense'];
  if (obstacle === 'INTRIGUE_DEFENSE') return [intrigueDefense(sheet), 'Intrigue Defense'];
  const ability = choice.passiveAbility ?? 'Awareness';
  const asked = choice.passiveSpecialty ?? (choice.passiveAbility ? null : 'Notice');
  const specialty = asked && specialtyOf(sheet, ability, asked).name;
  return [passiveResult(sheet, ability, specialty), `passive ${testName(ability, specialty)}`];
}

/** What only a GM may choose, because it would dodge a defense or read a hidden sheet rank by rank. */
function refuseOverreach(target: ChronicleCharacter, choice: Choice, obstacle: Obstacle): void {
  if (choice.weapon && obstacle !== 'COMBAT_DEFENSE' && obstacle !== 'NOTHING')
    refuse(
      'FORBIDDEN',
      `An attack meets ${target.name}'s Combat Defense. Only a GM can ask for anything else.`,
    );
  if (
    obstacle === 'PASSIVE_RESULT' &&
    target.numbersHidden &&
    (choice.passiveAbility ?? 'Awareness') !== 'Awareness'
  )
    refuse(
      'FORBIDDEN',
      `Only a GM can ask for a test against a passive result of ${target.name}'s other than Awareness.`,
    );
}

export function barOf(situation: ChronicleSituation, choice: Choice, obstacle: Obstacle): Bar {
  const { table, target, chooser } = situation;
  if (target && !chooser.isGm) refuseOverreach(target, choice, obstacle);
  if (obstacle === 'NOTHING') return { difficulty: null, base: 'No difficulty: only the result counts' };
  if (obstacle === 'DIFFICULTY') {
    const difficulty = choice.difficulty ?? table.houseRules.defaultDifficulty;
    const origin =
      choice.difficulty === null ? 'the default' : `set by ${chooser.isGm ? 'the GM' : chooser.name}`;
    return { difficulty, base: `${difficultyName(difficulty)}: ${origin}` };
  }
  if (!target)
    refuse(
      'BAD_USER_INPUT',
      `Pick a target, whose ${sentenceCase(obstacle).toLowerCase()} is the difficulty.`,
    );
  const [difficulty, name] = defenseOf(situation, target, choice, obstacle);
  return opposingRoll(target, obstacle) ?? { difficulty, base: `${difficulty}: ${target.name}'s ${name}` };
}
