// The rules screen's tables, worked out from the same data and functions as a roll.
import { signed } from '../../../../shared/basics/text.ts';
import { formatChance } from '../../../../shared/dice/chance.ts';
import { calculateCheck } from '../../../../shared/games/ghostburn/calculator.ts';
import { odds } from '../../../../shared/games/ghostburn/check/outcomes.ts';
import { INJURIES } from '../../../../shared/games/ghostburn/injuries.ts';
import {
  BAND,
  levelName,
  LEVELS,
  OUTCOMES,
  TARGETS,
  type Level,
} from '../../../../shared/games/ghostburn/ladder.ts';
import { derivedThreat, stabilizationLevel } from '../../../../shared/games/ghostburn/sheet.ts';
import { ABILITIES, ABILITY_OF, SKILLS, termOf } from '../../../../shared/games/ghostburn/vocabulary.ts';
import { MULTIPLIERS } from '../../../../shared/games/ghostburn/weapons.ts';

export interface RuleTable {
  title: string;
  note: string;
  columns: string[];
  /** The first cell names the row. */
  rows: (string | number)[][];
}

function bands(level: Level): string[] {
  const target = TARGETS[level];
  return [
    `≤${target - BAND - 1}`,
    `${target - BAND}–${target - 1}`,
    `${target}–${target + BAND - 1}`,
    `${target + BAND}+`,
  ];
}

function chanceOfNoGlitch(level: Level, bonus: number): string {
  const [glitch] = odds(calculateCheck({ level, bonus }).terms);
  return formatChance({ value: 1 - (glitch?.chance.value ?? 0) });
}

const SECURITY = ['Retail', 'Small corporation', 'Mid-sized corporation', 'Megacorporation', 'Milsec'];

export const TABLES: RuleTable[] = [
  {
    title: 'The ladder',
    note: 'Roll 2d10 and add ability, skill, gear and augmentation. A Fade works with a complication; a Glitch fails with one. Double 10s are a Cool Success. Our ruling: steps are summed, then held to the ladder once.',
    columns: ['Level', ...OUTCOMES.map(termOf)],
    rows: LEVELS.map((level) => [levelName(level), ...bands(level)]),
  },
  {
    title: 'Chance of a Fade or better',
    note: 'By the bonus added to the dice, with no Upgrade or Downgrade.',
    columns: ['Bonus', ...LEVELS.map(termOf)],
    rows: [1, 3, 5, 7, 9, 11, 14, 17].map((bonus) => [
      signed(bonus),
      ...LEVELS.map((level) => chanceOfNoGlitch(level, bonus)),
    ]),
  },
  {
    title: 'Environment',
    note: 'Partial Concealment is a step on Attacks. Total is two steps and a Downgrade on Visual tricks. The quick rule puts one step in place of all this. Our ruling: fog blocks Visual tricks at Far.',
    columns: ['Condition', 'Close', 'Nearby', 'Far', 'Any range'],
    rows: [
      ['Raining', 'Partial', 'Partial', 'Partial', 'Vocal +1'],
      ['Foggy', '', 'Partial', 'Blocked', ''],
      ['Windy', '', '', 'Firearms +1', 'Throw +1'],
      ['Dark', 'Partial', 'Total', 'Total', 'Movement Impaired'],
    ],
  },
  {
    title: 'Attitude',
    note: "An NPC's stance toward the roller counts on Social tricks.",
    columns: ['Attitude', 'Steps'],
    rows: [
      ['Friendly', signed(-1)],
      ['Neutral', 0],
      ['Hostile', `${signed(1)}, and Haggle fails`],
    ],
  },
  {
    title: 'Abilities and skills',
    note: 'Abilities run from 1 to 5, and to 8 with augmentations. Skill, gear and augmentation bonuses run to 3 each.',
    columns: ['Ability', 'Skills'],
    rows: ABILITIES.map((ability) => [
      termOf(ability),
      SKILLS.filter((skill) => ABILITY_OF[skill] === ability)
        .map(termOf)
        .join(', ') || 'None',
    ]),
  },
  {
    title: 'Damage',
    note: "A listed gun prints its own three figures. Otherwise the base is the gun's, or Strength plus the weapon's. Each trick says which figure an outcome deals. Partial Cover or matching armour takes off one step.",
    columns: ['Step', 'Damage', 'An improvised attack deals it on'],
    rows: Object.entries(MULTIPLIERS).map(([step, times], index) => [
      termOf(step),
      `Base ×${times}`,
      termOf(OUTCOMES[index + 1] ?? ''),
    ]),
  },
  {
    title: 'Health',
    note: 'Hit points are five times Strength plus Resilience, or five times Threat. Thresholds round up.',
    columns: ['State', 'At or below', 'For'],
    rows: [
      ['Wounded', 'A half', 'Player characters'],
      ['Severely Wounded', 'A quarter', 'Player characters'],
      ["Death's Door", 'An eighth', 'Player characters'],
      ['Dying', 0, 'Player characters'],
      ['Hurt', 'A half', 'NPCs'],
      ['Defeated', 'A tenth', 'NPCs'],
    ],
  },
  {
    title: 'Injuries',
    note: "Plain 2d10, the first time at Death's Door in a scene. Basic Resilience at Hard lowers it one row.",
    columns: ['Total', 'Result'],
    rows: INJURIES.map(({ from, to, outcome }) => [`${from}–${to}`, outcome.name]),
  },
  {
    title: 'Stabilization',
    note: 'The level of First Aid.',
    columns: ["Patient's Resilience", 'Level'],
    rows: [1, 2, 3, 4, 5].map((resilience) => [
      resilience === 5 ? '5 or more' : resilience,
      levelName(stabilizationLevel(resilience)),
    ]),
  },
  {
    title: 'Security',
    note: 'The level of a device or an airspace.',
    columns: ['Level', 'Owner'],
    rows: LEVELS.map((level, index) => [levelName(level), SECURITY[index] ?? '']),
  },
  {
    title: 'Threat from Wits and Fort',
    note: 'A strong specimen adds 1 for each. Typical is 1–6, Professional 7–12, Elite 13–17 and Ultra 18–20.',
    columns: ['Wits, by Fort', ...LEVELS.map(termOf)],
    rows: LEVELS.map((wits) => [
      termOf(wits),
      ...LEVELS.map((fort) => signed(derivedThreat({ wits, fort }))),
    ]),
  },
];
