import { capitalised } from '../../../basics/text.ts';
import type { SessionState } from '../../../engine/state.ts';
import { HOUR } from '../../../features/clock/time.ts';
import type { Circumstances } from '../../../features/journey/circumstances.ts';
import type { Mending } from '../../../features/journey/outcome-schema.ts';
import type { Chronicle, ChronicleCharacter } from '../types.ts';
import { AFFLICTIONS } from './harm.ts';
import { harderOf, HURTS, RECOVERY_TABLE } from './recovery.ts';
import { HEALING_TIME } from './tallies.ts';
import { healerOf } from './tests.ts';

/** When each of a character's harms heals or is next tested, if these circumstances last and nothing worsens. */
export function mendingOf(
  { characters, clock, houseRules }: SessionState<Chronicle>,
  character: ChronicleCharacter,
  { activity, sheltered }: Circumstances,
): Mending[] {
  const { sheet } = character;
  const { tallies, blisteredUntil } = sheet.harm;
  const mending: Mending[] = [];
  const add = (text: string, minutes: number | null) =>
    mending.push({ characterId: character.id, text, at: minutes === null ? null : clock.minute + minutes });

  if (sheet.fatigue > 0) {
    const each = houseRules.restHours * HOUR;
    if (activity !== 'RESTING') add('Fatigue eases only with rest', null);
    else add('Fatigue is gone', Math.max(1, each - tallies.rest) + (sheet.fatigue - 1) * each);
  }
  for (const affliction of AFFLICTIONS.filter((each) => sheet.harm[each] > 0)) {
    const [name, each] = [capitalised(affliction), HEALING_TIME[affliction]];
    if (sheltered) add(`${name} is gone`, sheet.harm[affliction] * each - (tallies.shelter % each));
    else add(`${name} heals only in shelter`, null);
  }
  if (blisteredUntil !== null) add('Sunburn stops hindering fighting', blisteredUntil - clock.minute);
  const healer = healerOf(characters, character);
  for (const hurt of HURTS.filter((each) => sheet[each] > 0)) {
    const { interval, difficulty } = RECOVERY_TABLE[hurt];
    const test = healer ? `${healer.name}'s Healing` : 'Endurance';
    const against = difficulty[harderOf(activity, tallies[hurt].activity)];
    add(`Next test to heal ${hurt} (${test} at ${against})`, interval - tallies[hurt].minutes);
  }
  return mending;
}
