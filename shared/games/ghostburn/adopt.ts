import { refuse } from '../../basics/refusal.ts';
import { BETWEEN_SCENES, BETWEEN_TURNS } from './play/turns.ts';
import type { Sheet } from './schema.ts';
import { derivedThreat, maxHitPoints } from './sheet.ts';

export function refuseStrayThreat({ threat }: Sheet, npc: boolean): void {
  if (!npc && threat !== null) refuse('BAD_USER_INPUT', 'Only an NPC has a Threat.');
}

/** Makes a sheet from a file ready for play, without what belonged to its last turn and scene. */
export function adoptSheet(given: Sheet, npc: boolean, remark: (text: string) => void): Sheet {
  refuseStrayThreat(given, npc);
  const sheet = { ...given, threat: npc ? (given.threat ?? derivedThreat(given)) : null };
  if (sheet.threat !== given.threat) remark(`Assumed: Threat ${sheet.threat}, from Wits and Fort.`);
  const most = maxHitPoints(sheet);
  return {
    ...sheet,
    ...BETWEEN_TURNS,
    ...BETWEEN_SCENES,
    damage: Math.min(sheet.damage, most),
    damageSetAside: 0,
    marks: !npc && sheet.damage >= most ? Math.max(sheet.marks, 1) : 0,
    luckSpent: Math.min(sheet.luckSpent, sheet.maxLuck),
  };
}
