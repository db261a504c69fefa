// Writing what happened to a body onto its sheet and into the log.
import type { RollDie } from '../../../dice/die.ts';
import { defeated } from '../../../features/characters/facts.ts';
import { DAY } from '../../../features/clock/time.ts';
import { afflictionsChanged, talliesChanged } from '../../../features/journey/account-facts.ts';
import type { Toll } from '../../../features/journey/account-schema.ts';
import type { ChronicleDraft } from '../commands/command.ts';
import { isDead } from '../sheet.ts';
import type { ChronicleCharacter } from '../types.ts';
import { withBody } from './body.ts';
import { blistered, blistersHealed } from './facts.ts';
import { AFFLICTIONS, blisters, type Body } from './harm.ts';

const TALLIES = ['fatigue', 'injuries', 'wounds'] as const;

const SINGULARS: Partial<Record<string, string>> = { injuries: 'injury', wounds: 'wound' };

const tollsOf = <Name extends string>(
  names: readonly Name[],
  was: Record<Name, number>,
  is: Record<Name, number>,
): Toll[] =>
  names.flatMap((name) => {
    const [before, after] = [was[name], is[name]];
    if (before === after) return [];
    const singular = SINGULARS[name];
    const course = { before, after, gained: Math.max(0, after - before), worst: Math.max(before, after) };
    return { name, ...(singular && { singular }), ...course };
  });

/** True if anything that bears on a roll has changed. `minute` dates a death, in an entry that may span weeks. */
export function record(
  draft: ChronicleDraft,
  character: ChronicleCharacter,
  body: Body,
  minute: number | null = null,
): boolean {
  const before = character.sheet;
  const sheet = withBody(before, body);
  draft.put('characters', { ...character, sheet });
  const tallies = tollsOf(TALLIES, before, sheet);
  const afflictions = tollsOf(AFFLICTIONS, before.harm, sheet.harm);
  const cooled = before.harm.blisteredUntil !== null && sheet.harm.blisteredUntil === null;
  if (tallies.length > 0) draft.record(talliesChanged, { character, tolls: tallies });
  if (afflictions.length > 0) draft.record(afflictionsChanged, { character, tolls: afflictions });
  if (cooled) draft.record(blistersHealed, { character });
  if (isDead(sheet) && !isDead(before)) draft.record(defeated, { character, downfall: 'DEAD', minute });
  return cooled || tallies.length + afflictions.length > 0;
}

/** `record`, for a change that may bring sunburn 2 and so roll its timer. */
export function recordBurning(
  draft: ChronicleDraft,
  character: ChronicleCharacter,
  body: Body,
  die: RollDie,
): boolean {
  const { minute } = draft.state.clock;
  if (!blisters(character.sheet.harm, body.harm)) return record(draft, character, body, minute);
  const days = die(6);
  const until = Math.max(body.harm.blisteredUntil ?? 0, minute + days * DAY);
  record(draft, character, { ...body, harm: { ...body.harm, blisteredUntil: until } }, minute);
  draft.record(blistered, { character, days, until });
  return true;
}
