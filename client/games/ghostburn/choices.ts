// The game's lists as options for controls, and the checks that are offered by name.
import { signed } from '../../../shared/basics/text.ts';
import type { CharacterView } from '../../../shared/features/characters/schema.ts';
import { taskOf } from '../../../shared/games/ghostburn/check/task.ts';
import { newCheck } from '../../../shared/games/ghostburn/defaults.ts';
import type { Check, Sheet } from '../../../shared/games/ghostburn/schema.ts';
import { totalBonus } from '../../../shared/games/ghostburn/sheet.ts';
import { getTrick, TRICKS, type Trick } from '../../../shared/games/ghostburn/tricks.ts';
import {
  ABILITIES,
  fieldOf,
  SKILLS,
  termOf,
  type Skill,
} from '../../../shared/games/ghostburn/vocabulary.ts';
import { choices } from '../../ui/choices.ts';
import type { Choice } from '../../ui/types.ts';

export const optionsOf = <Code extends string>(codes: readonly Code[]) => choices(codes, termOf);

/** The same, led by a prompt for as long as nothing is chosen. */
export const optionsUntil = <Code extends string>(
  chosen: Code | null,
  codes: readonly Code[],
): Choice<Code | null>[] => [
  ...(chosen === null ? [{ value: null, label: 'Choose' }] : []),
  ...optionsOf(codes),
];

export const SKILLS_AND_ABILITIES = [...SKILLS.toSorted(), ...ABILITIES];

export const skillOrAbility = (code: string | null): Pick<Check, 'skill' | 'ability'> => ({
  skill: SKILLS.find((each) => each === code) ?? null,
  ability: ABILITIES.find((each) => each === code) ?? null,
});

export const difficultyOf = ({ level, lookUp }: Trick): string =>
  level ? termOf(level) : `vs ${termOf(lookUp ?? '')}`;

export const trickCheck = ({ name, level }: Trick): Check =>
  newCheck({ trick: name, level: level ? null : 'MODERATE' });

export const needsAid = ({ inForce }: Pick<CharacterView, 'inForce'>): boolean =>
  inForce.some(({ name }) => name === 'Bleeding' || name === 'Dying');

export const needsWeapon = (tags: readonly string[]): boolean =>
  tags.includes('Attack') && (tags.includes('Gun') || tags.includes('Melee'));

export interface Offer {
  label: string;
  detail: string;
  check: Check;
}

/** Every check that this sheet can make, or every one there is. */
export function offersFor(sheet: Sheet | null): Offer[] {
  const open = TRICKS.filter(
    ({ name, signature }) => !signature || !sheet || sheet.signatureTricks.includes(name),
  );
  const bonus = ({ ability, skill }: Trick) => (sheet ? ` ${signed(totalBonus(sheet, ability, skill))}` : '');
  return [
    { label: 'Improvised trick', detail: 'Anything else', check: newCheck({ level: 'MODERATE' }) },
    {
      label: 'Basic check',
      detail: 'Pass or fail',
      check: newCheck({ kind: 'BASIC', ability: 'RESILIENCE', level: 'MODERATE' }),
    },
    ...open.map((trick) => ({
      label: trick.name,
      detail: `${termOf(trick.skill)}${bonus(trick)} · ${difficultyOf(trick)}`,
      check: trickCheck(trick),
    })),
  ];
}

// prettier-ignore
const STAPLES: Record<Skill, string> = {
  ATHLETICS: 'Athletic Move', BRAWL: 'Unarmed Strike', CULTURE: 'City Culture', DECEPTION: 'Bluff', DRIVE: 'Chase',
  FIREARMS: 'Single Shot', HACKING: 'Street Hack', INSIGHT: 'Read Person', INTIMIDATE: 'Coerce', MEDICINE: 'First Aid',
  MELEE: 'Melee Strike', PERCEPTION: 'Search', PERSUADE: 'Convince', PILOTING: 'Drone Recon', STEALTH: 'Sneak',
};
const EVERYDAY: Skill[] = ['PERCEPTION', 'PERSUADE', 'STEALTH', 'FIREARMS', 'BRAWL', 'ATHLETICS'];
const LIKELY = 5;

/** The plainest shot that their guns can make, and a blow if they have a weapon for it. */
const armedAttacks = (sheet: Sheet | null): string[] =>
  [['Single Shot', 'Burst Fire', 'Full Auto'], ['Melee Strike']].flatMap(
    (tricks) => tricks.find((trick) => taskOf(newCheck({ trick }), sheet).weapon) ?? [],
  );

/** How a character would go at an opponent. */
export const usualAttack = (sheet: Sheet): Check =>
  trickCheck(getTrick(armedAttacks(sheet)[0] ?? STAPLES.BRAWL));

/** The tricks that a character is likeliest to want: by their weapons, their training, and then anyone's. */
export function likelyTricks(sheet: Sheet | null): Trick[] {
  const trained = sheet
    ? SKILLS.filter((skill) => sheet[fieldOf(skill)] > 0).sort(
        (a, b) => sheet[fieldOf(b)] - sheet[fieldOf(a)],
      )
    : [];
  const staples = (skills: Skill[]) => skills.map((skill) => STAPLES[skill]);
  const names = [
    ...armedAttacks(sheet),
    ...staples(trained),
    ...(sheet?.signatureTricks ?? []),
    ...staples(EVERYDAY),
  ];
  return [...new Set(names)].slice(0, LIKELY).map(getTrick);
}
