// What a choice means once the catalogue and the sheet have filled in what was left out.
import { refuse } from '../../../basics/refusal.ts';
import { foldName } from '../../../basics/text.ts';
import type { Check, Sheet, Weapon } from '../schema.ts';
import type { CarriedWeapon } from '../schema/weapon.ts';
import { BURST_MODE, OFF_OPTIMAL_RANGE, shiftsFor, TWO_HANDED_GRIP, type Shift } from '../shifts.ts';
import { getTag } from '../tags.ts';
import { getTrick, type Trick } from '../tricks.ts';
import { ABILITY_OF, termOf, type Ability, type Range, type Skill } from '../vocabulary.ts';
import { figuresOf, isGun, isOneHandedGun, type FiringMode } from '../weapons.ts';

/** What a choice means whatever the sheet. */
export interface Deed {
  title: string;
  trick: Trick | null;
  skill: Skill | null;
  ability: Ability | null;
  tags: string[];
  mode: FiringMode;
}

export interface Task extends Deed {
  /** The roller's weapons that suit it, and the one in use. */
  weapons: Weapon[];
  weapon: CarriedWeapon | null;
  /** The ranges that it works at, and the one in use. */
  ranges: readonly Range[];
  range: Range;
  /** The shifts that the roller may pick. */
  shifts: Shift[];
}

function tagsOf(check: Check, trick: Trick | null, traits: (Skill | Ability | null)[]): string[] {
  const tags = new Set(trick?.tags);
  for (const tag of trick?.gains ?? []) tags.add(tag);
  for (const tag of check.tags) tags.add(getTag(tag));
  if (tags.has('Attack') || tags.has('Locating') || tags.has('Sight Only')) tags.add('Visual');
  for (const trait of traits) if (trait) tags.add(termOf(trait));
  if (tags.has('Attack') && (tags.has('Firearms') || tags.has('Firearm'))) tags.add('Gun');
  if (tags.has('Attack') && tags.has('Brawl')) tags.add('Unarmed');
  for (const tag of trick?.loses ?? []) tags.delete(tag);
  return [...tags];
}

const modeOf = ({ shifts }: Check, trick: Trick | null): FiringMode =>
  trick?.mode ??
  (shifts.some((code) => foldName(code) === foldName(BURST_MODE)) ? 'BURST_FIRE' : 'SINGLE_SHOT');

function suits(weapon: Weapon, { trick, tags, mode }: Deed): boolean {
  if (!tags.includes('Attack') || tags.includes('Unarmed') || tags.includes('Vehicle')) return false;
  if (tags.includes('Melee') || tags.includes('Throw')) return !isGun(weapon);
  if (!isGun(weapon) || (trick?.oneHandedGuns && !isOneHandedGun(weapon))) return false;
  return (tags.includes('Gun') || tags.includes('Drone')) && figuresOf(weapon, mode, 0) !== null;
}

/** A known gun's range is worked out, and only a pistol gains from a second hand. */
function mayPick({ code }: Shift, weapon: Weapon | null): boolean {
  if (!weapon) return true;
  return code === TWO_HANDED_GRIP ? isOneHandedGun(weapon) && !weapon.smg : code !== OFF_OPTIMAL_RANGE;
}

function rangesOf(trick: Trick | null, tags: string[], weapon: Weapon | null): Range[] {
  if (trick?.ranges) return trick.ranges;
  const attack = tags.includes('Attack');
  if (attack && (tags.includes('Melee') || tags.includes('Unarmed'))) return ['CLOSE'];
  if (tags.includes('Social') || weapon?.shotgun) return ['CLOSE', 'NEARBY'];
  return attack && !weapon?.scope ? ['CLOSE', 'NEARBY', 'FAR'] : ['CLOSE', 'NEARBY', 'FAR', 'BEYOND_FAR'];
}

function titleOf({ kind }: Check, trick: Trick | null, trait: Skill | Ability | null): string {
  if (kind === 'BASIC') return `Basic ${trait ? termOf(trait) : 'check'}`;
  return trick?.name ?? `Improvised ${trait ? termOf(trait) : 'trick'}`;
}

export function deedOf(check: Check): Deed {
  const trick = check.trick === null ? null : getTrick(check.trick);
  if (trick && check.kind !== 'TRICK')
    refuse('BAD_USER_INPUT', `${trick.name} is a trick. A Basic check takes a skill or an ability.`);
  if (trick && check.skill && check.skill !== trick.skill)
    refuse('BAD_USER_INPUT', `${trick.name} is rolled with ${termOf(trick.skill)}. Leave the skill out.`);
  if (check.twoTargets && !trick?.splitDamage)
    refuse('BAD_USER_INPUT', 'That cannot be split between two targets.');
  const skill = trick?.skill ?? check.skill;
  const ability = check.ability ?? (skill && ABILITY_OF[skill]);
  const title = titleOf(check, trick, skill ?? ability);
  return {
    title,
    trick,
    skill,
    ability,
    tags: tagsOf(check, trick, [skill, ability]),
    mode: modeOf(check, trick),
  };
}

/** The weapon that the check names, or else the first that suits it. */
export function weaponFor(
  { weapon: named }: Check,
  deed: Deed,
  carried: readonly CarriedWeapon[],
): CarriedWeapon | null {
  if (named === null) return carried.find((each) => suits(each, deed)) ?? null;
  return (
    carried.find((each) => each.name === named && suits(each, deed)) ??
    carried.find((each) => foldName(each.name) === foldName(named) && suits(each, deed)) ??
    refuse('BAD_USER_INPUT', `The sheet has no weapon called "${named}" that suits ${deed.title}.`)
  );
}

export function taskOf(check: Check, sheet: Pick<Sheet, 'weapons'> | null): Task {
  const deed = deedOf(check);
  const { trick, tags } = deed;
  const weapons = sheet?.weapons.filter((each) => suits(each, deed)) ?? [];
  const weapon = weaponFor(check, deed, weapons);
  const ranges = rangesOf(trick, tags, weapon);
  const usual = weapon && isGun(weapon) && ranges.includes(weapon.range) ? weapon.range : ranges[0];
  const shifts = shiftsFor(trick?.name ?? null, tags).filter((shift) => mayPick(shift, weapon));
  return { weapons, weapon, ranges, range: check.range ?? usual ?? 'CLOSE', shifts, ...deed };
}
