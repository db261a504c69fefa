// Writing what happened to a body onto its sheet and into the log.
import { plural } from '../../../basics/text.ts';
import type { RollDie } from '../../../dice/die.ts';
import { DAY, formatMoment } from '../../../features/clock/time.ts';
import type { ChronicleDraft } from '../commands/command.ts';
import { isDead } from '../sheet.ts';
import type { ChronicleCharacter } from '../types.ts';
import { withBody } from './body.ts';
import { AFFLICTIONS, blisters, type Body } from './harm.ts';

const TALLIES = ['fatigue', 'injuries', 'wounds'] as const;

/** True if anything that bears on a roll has changed. */
export function record(draft: ChronicleDraft, character: ChronicleCharacter, body: Body): boolean {
  const { name, sheet: before } = character;
  const sheet = withBody(before, body);
  draft.put('characters', { ...character, sheet });
  const lines = draft.facts.length;
  for (const tally of TALLIES) {
    if (sheet[tally] !== before[tally])
      draft.noteNumbers(`${name}'s ${tally}: ${before[tally]} → ${sheet[tally]}`, character);
  }
  for (const affliction of AFFLICTIONS) {
    const [was, level] = [before.harm[affliction], sheet.harm[affliction]];
    if (level > was) draft.note(`${name} has ${affliction} ${level}`, character);
    else if (level < was)
      draft.note(`${name}'s ${affliction} ${level ? `eases to ${level}` : 'heals'}`, character);
  }
  if (before.harm.blisteredUntil !== null && sheet.harm.blisteredUntil === null)
    draft.note(`${name}'s sunburn no longer hinders fighting or concentration`, character);
  if (isDead(sheet) && !isDead(before)) draft.noteTurningPoint(`${name} is ${'dead'}`, character);
  return draft.facts.length > lines;
}

/** `record`, for a change that may bring sunburn 2 and so roll its timer. */
export function recordBurning(
  draft: ChronicleDraft,
  character: ChronicleCharacter,
  body: Body,
  die: RollDie,
): boolean {
  if (!blisters(character.sheet.harm, body.harm)) return record(draft, character, body);
  const days = die(6);
  const blisteredUntil = Math.max(body.harm.blisteredUntil ?? 0, draft.state.clock.minute + days * DAY);
  record(draft, character, { ...body, harm: { ...body.harm, blisteredUntil } });
  const lasting = `${plural(days, 'day')} (1d6), until ${formatMoment(blisteredUntil)}`;
  draft.note(`It hinders ${character.name}'s fighting and concentration for ${lasting}`, character);
  return true;
}
