import { refuse } from '../../../basics/refusal.ts';
import type { CharacterView } from '../../../features/characters/schema.ts';
import type { Given } from '../../../features/checks/game.ts';
import { LEVELS, type Level } from '../ladder.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { abilityScore, stabilizationLevel } from '../sheet.ts';
import type { Trick } from '../tricks.ts';
import { DEFENCES, fieldOf, termOf, type LookUp } from '../vocabulary.ts';
import type { Task } from './task.ts';

/** Whether the trick or the target gives the level. Only NPCs have Wits and the like, and only players Resilience. */
export function hasOwnLevel(trick: Trick | null, target: Pick<CharacterView, 'npc'> | null): boolean {
  if (!trick?.lookUp) return trick !== null;
  return target !== null && trick.lookUp !== 'INJURY' && target.npc === (trick.lookUp !== 'STABILIZATION');
}

interface BaseLevel {
  level: Level;
  reason: string;
  picked?: boolean;
}

type Holder = Pick<CharacterView<Sheet>, 'npc' | 'sheet'> | null;

/** A level on someone's sheet, or null if they have none of that kind. */
export function levelOn(holder: Holder, lookUp: LookUp | Level): Level | null {
  if (!holder?.sheet) return null;
  if (lookUp === 'STABILIZATION')
    return holder.npc ? null : stabilizationLevel(abilityScore(holder.sheet, 'RESILIENCE'));
  const defence = DEFENCES.find((each) => each === lookUp);
  return defence && holder.npc ? holder.sheet[fieldOf(defence)] : null;
}

/** The level of the Stress from a Fade on a trick that was rolled at `baseLevel`. Null if it brings none. */
export function stressLevel({ stress, lookUp }: Trick, target: Holder, baseLevel: Level): Level | null {
  if (!stress) return null;
  const patient = stress === lookUp ? null : target;
  return LEVELS.find((each) => each === stress) ?? levelOn(patient, stress) ?? baseLevel;
}

function ownLevel(trick: Trick | null, targetLevel: Level | null): BaseLevel | null {
  if (trick?.level) return { level: trick.level, reason: trick.name };
  if (!trick?.lookUp) return null;
  return targetLevel && { level: targetLevel, reason: `the target's ${termOf(trick.lookUp)}` };
}

export function baseLevelOf(
  { choice: check, readings, chooser }: Given<Ghostburn>,
  { trick, title }: Task,
): BaseLevel {
  const own = ownLevel(trick, readings.targetLevel);
  if (check.level === null || check.level === trick?.level) {
    const lookedUp = trick?.lookUp ? ` It is rolled against ${termOf(trick.lookUp)}.` : '';
    return own ?? refuse('BAD_USER_INPUT', `Choose a level for ${title}.${lookedUp}`);
  }
  // Refused even when it matches the target's, or a player could find a hidden level by trying each.
  if (own && !chooser.isGm) refuse('FORBIDDEN', `${title} has its own level here. Only a GM can replace it.`);
  return {
    level: check.level,
    reason: chooser.isGm ? 'set by the GM' : `${chooser.name}'s own pick`,
    picked: !chooser.isGm,
  };
}
