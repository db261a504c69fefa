// What a test has to beat.
import { refuse } from '../../basics/refusal.ts';
import { sentenceCase } from '../../basics/text.ts';
import type { Given, Situation } from '../../features/checks/game.ts';
import { findAbility, sameName, testName, type Ability } from './abilities.ts';
import { usualObstacle, type Obstacle } from './choices.ts';
import { isUnburdened } from './conditions.ts';
import { armourOf, combatDefense, intrigueDefense, passiveResult, specialtyOf } from './sheet.ts';
import { difficultyName } from './tables.ts';
import type { Choice, Chronicle, ChronicleCharacter, Readings, Sheet } from './types.ts';

type Defense = NonNullable<Readings['defense']>;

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

const USUAL_PASSIVE = { ability: 'Awareness', specialty: 'Notice' };

const passiveIn = ({ passiveAbility, passiveSpecialty }: Choice) => ({
  ability: passiveAbility ?? USUAL_PASSIVE.ability,
  specialty: passiveSpecialty ?? (passiveAbility ? null : USUAL_PASSIVE.specialty),
});

/** Previewing each passive result in turn would read out a whole sheet, so only the usual one is open. */
export function probesSheet(choice: Choice): boolean {
  if (obstacleOf(choice, findAbility(choice.ability ?? '') ?? null, true) !== 'PASSIVE_RESULT') return false;
  const { ability, specialty } = passiveIn(choice);
  return ability !== USUAL_PASSIVE.ability || !sameName(specialty ?? '', USUAL_PASSIVE.specialty);
}

/** The target's own roll comes first, if it fits: a dodge or a parry meets attacks, and any other roll meets the rest. */
function numberOn(
  sheet: Sheet,
  choice: Choice,
  obstacle: Obstacle,
): Pick<Defense, 'kind' | 'test' | 'value'> {
  const { opposition } = sheet;
  if (opposition && PARRYING.includes(opposition.ability) === (obstacle === 'COMBAT_DEFENSE'))
    return { kind: 'OPPOSING_ROLL', test: opposition.ability, value: opposition.total };
  if (obstacle === 'COMBAT_DEFENSE') return { kind: obstacle, test: null, value: combatDefense(sheet, 0) };
  if (obstacle === 'INTRIGUE_DEFENSE') return { kind: obstacle, test: null, value: intrigueDefense(sheet) };
  const { ability, specialty: asked } = passiveIn(choice);
  const specialty = asked && specialtyOf(sheet, ability, asked).name;
  return {
    kind: 'PASSIVE_RESULT',
    test: testName(ability, specialty),
    value: passiveResult(sheet, ability, specialty),
  };
}

/** What only a GM may choose, because it would dodge a defense. */
function refuseOverreach(target: ChronicleCharacter, choice: Choice, obstacle: Obstacle): void {
  if (choice.weapon && obstacle !== 'COMBAT_DEFENSE' && obstacle !== 'NOTHING')
    refuse(
      'FORBIDDEN',
      `An attack meets ${target.name}'s Combat Defense. Only a GM can ask for anything else.`,
    );
}

/** Null when the obstacle is nothing of the target's. */
export function defenseOf(
  { target, chooser }: Situation<Chronicle>,
  choice: Choice,
  obstacle: Obstacle,
): Defense | null {
  if (target && !chooser.isGm) refuseOverreach(target, choice, obstacle);
  if (obstacle === 'NOTHING' || obstacle === 'DIFFICULTY') return null;
  if (!target)
    refuse(
      'BAD_USER_INPUT',
      `Pick a target, whose ${sentenceCase(obstacle).toLowerCase()} is the difficulty.`,
    );
  const number = numberOn(target.sheet, choice, obstacle);
  const armourPenalty = number.kind === 'COMBAT_DEFENSE' ? armourOf(target.sheet, 'penalty') : 0;
  return { owner: target.name, armourPenalty, ...number };
}

function nameOf({ kind, test }: Defense): string {
  if (kind === 'OPPOSING_ROLL') return `own ${test} roll`;
  if (kind === 'PASSIVE_RESULT') return `passive ${test}`;
  return kind === 'COMBAT_DEFENSE' ? 'Combat Defense' : 'Intrigue Defense';
}

export function barOf(
  { choice, readings, chooser, targetConditions }: Given<Chronicle>,
  obstacle: Obstacle,
): Bar {
  const { defense } = readings;
  if (defense) {
    const difficulty = defense.value - (isUnburdened(targetConditions) ? 0 : defense.armourPenalty);
    const base = `${difficulty}: ${defense.owner}'s ${nameOf(defense)}`;
    return { difficulty, base, opposed: defense.kind === 'OPPOSING_ROLL' };
  }
  if (obstacle === 'NOTHING') return { difficulty: null, base: 'No difficulty: only the result counts' };
  const difficulty = choice.difficulty ?? readings.defaultDifficulty;
  const origin =
    choice.difficulty === null ? 'the default' : `set by ${chooser.isGm ? 'the GM' : chooser.name}`;
  return { difficulty, base: `${difficultyName(difficulty)}: ${origin}` };
}
