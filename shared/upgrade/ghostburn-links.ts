// Format 1 tied Ghostburn's conditions and prompts to their causes by wording. This reads that wording once.
import { isSame } from '../basics/changes.ts';
import { foldName } from '../basics/text.ts';
import type { SessionEvent } from '../engine/event.ts';
import type { SessionState } from '../engine/state.ts';
import { isConcealed } from '../features/characters/access.ts';
import type { AppliedCondition } from '../features/conditions/schema.ts';
import type { Cause } from '../features/requests/cause.ts';
import { succeeded } from '../features/rolls/success.ts';

// prettier-ignore
const OLD_TRICKS = [
  'Acrobatic Stunt', 'Athletic Move', 'Avoid Crash', 'Bluff', 'Bootstrap', 'Burst Fire', 'Captivate', 'Catch',
  'Chase', 'City Culture', 'Close Up Magic', 'Coerce', 'Convince', 'Corporate Culture', 'Crippling Shot',
  'Cybernetic Hack', 'Cybernetic Installation', 'Dazzling Strike', 'Dead Eye', 'Deploy Payload',
  'Disable Device', 'Disappear', 'Disguise', 'Dodge', 'Driving Stunt', 'Drone Recon', 'Droptrip', 'Dual Shot',
  'Entertain', 'Escape', 'Finishing Move', 'First Aid', 'Forced Move', 'Forgery', 'Frighten', 'Full Auto',
  'Grapple', 'Haggle', 'Impression', 'Initiate Countermeasures', 'Leaping Strike', 'Manipulate Object',
  'Medical Assessment', 'Melee Strike', 'Milsec Culture', 'Misdirect', 'Mock', 'Overwatch', 'Pickpocket',
  'Pit Maneuver', 'Read Lips', 'Read Person', 'Search', 'Sense Lies', 'Shadow Target', 'Shakedown', 'Shred',
  'Sideswipe', 'Silent Takedown', 'Single Shot', 'Size Up Opponent', 'Sneak', 'Sprint', 'Strafing Run',
  'Street Culture', 'Street Hack', 'Surgery', 'Throw', 'Unarmed Strike', 'Underworld Culture',
];

const INJURIES_BY_NAME = new Map<string | null, Cause<'LESSEN_INJURY'>['injury']>([
  ['Minor injury', 'MINOR_INJURY'],
  ['Significant injury', 'SIGNIFICANT_INJURY'],
  ['Terrible injury', 'TERRIBLE_INJURY'],
  ['Grievous injury', 'GRIEVOUS_INJURY'],
  ['Massive injury', 'MASSIVE_INJURY'],
]);

const trickNamed = (source: string | null): string | null =>
  OLD_TRICKS.find((name) => foldName(name) === foldName(source ?? '')) ?? null;

export function causeOf(purpose: string, reference: string | null): Cause | null {
  switch (purpose) {
    case 'DYING':
    case 'LIFE_THREATENING':
    case 'SUFFOCATING':
    case 'ESCAPE':
    case 'INJURY':
      return { type: purpose };
    case 'BALANCE':
      return { type: purpose, trick: null };
    case 'STRESS':
      return { type: purpose, trick: trickNamed(reference), source: reference, observerId: null };
    case 'CRITICAL':
      return { type: purpose, hours: Math.max(Math.trunc(Number(reference)) || 1, 1) };
    case 'LESSEN_INJURY':
      return { type: purpose, injury: INJURIES_BY_NAME.get(reference) ?? 'MINOR_INJURY' };
    default:
      return null;
  }
}

export function codeOf({ name, source }: Pick<AppliedCondition, 'name' | 'source'>): string | null {
  if (name === 'Stress') return trickNamed(source);
  if (name === 'Traumatized') return INJURIES_BY_NAME.get(source) ?? null;
  if (name === 'Prone' && source === 'Off Balance') return 'BALANCE';
  return name === 'Unconscious' && source === 'Suffocating' ? 'SUFFOCATING' : null;
}

export function withLinkedConditions(state: SessionState): SessionState {
  const holderNamed = (source: string | null) =>
    state.characters.find(
      (each) => each.npc && !isConcealed(each) && foldName(each.name) === foldName(source ?? ''),
    );
  const linked = (condition: AppliedCondition): AppliedCondition => ({
    ...condition,
    cause: codeOf(condition),
    sourceId: condition.name === 'Restrained' ? (holderNamed(condition.source)?.id ?? null) : null,
  });
  return {
    ...state,
    sceneConditions: state.sceneConditions.map(linked),
    characters: state.characters.map((each) => ({ ...each, conditions: each.conditions.map(linked) })),
  };
}

const TOLLED: unknown[] = ['DYING', 'LIFE_THREATENING', 'CRITICAL'];

/** What a failure cost showed only in its changes. Critical Condition gave no marks of its own. */
export function withToll(event: SessionEvent): SessionEvent {
  const check = event.roll?.check;
  if (!check || !TOLLED.includes(event.cause?.type) || succeeded(check.verdict)) return event;
  const [damage, marks, injuryRolled] = ['damage', 'marks', 'injuryRolled'].map((field) =>
    event.changes.find(({ path }) => isSame(path, ['characters', check.characterId, 'sheet', field])),
  );
  if (!damage && !marks) return event;
  const figure = (value: unknown) => Math.trunc(Number(value ?? 0));
  const toll = {
    type: 'tollTaken',
    hitPointsLost: figure(damage?.after) - figure(damage?.before),
    marks: figure(marks?.after),
    criticalMarks: 0,
    calledForInjury: injuryRolled?.after === true,
  };
  return { ...event, facts: [...event.facts, toll] };
}
