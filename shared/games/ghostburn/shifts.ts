// Circumstances that move a trick's level and that only the people at the table can know.
import type { Range } from './vocabulary.ts';

export interface Shift {
  code: string;
  name: string;
  steps: number;
  /** Shifts of one group rule each other out. */
  group?: string;
  /** It holds by itself at this range, or in place of what this condition would do to the roll. */
  atRange?: Range;
  withCondition?: string;
  /** The trick does without these tags while it holds. */
  drops?: string[];
}

interface Offer extends Shift {
  /** Offered for the tricks of these names, and for rolls with one of these tags. */
  tricks?: string[];
  tags?: string[];
  except?: string;
}

export const OFF_OPTIMAL_RANGE = 'off-optimal-range';
export const TWO_HANDED_GRIP = 'two-handed-grip';
export const BURST_MODE = 'burst-mode';
export const SPENT_SECRET = 'secret';

const handling = {
  group: 'handling',
  tricks: ['Avoid Crash', 'Chase', 'Escape', 'Pit Maneuver', 'Sideswipe'],
};
const speed = { group: 'speed', tags: ['Drive'], except: 'Driving Stunt' };
const feat = { group: 'feat', tricks: ['Athletic Move'] };
const bribe = { group: 'bribe', tricks: ['Convince'] };
const spot = { group: 'spot', tricks: ['Deploy Payload'] };

// prettier-ignore
const OFFERS: Offer[] = [
  { code: OFF_OPTIMAL_RANGE, name: 'Outside optimal range', steps: 1, tags: ['Gun'] },
  { code: TWO_HANDED_GRIP, name: 'Pistol in both hands', steps: -1, tricks: ['Single Shot'] },
  { code: BURST_MODE, name: 'Burst mode', steps: 1, tricks: ['Dual Shot'] },
  { code: 'one-hand', name: 'One hand', steps: 1, tricks: ['Catch', 'Burst Fire', 'Driving Stunt', ...handling.tricks] },
  { code: 'pistol-at-optimal-range', name: 'Pistol at optimal range', steps: -1, tricks: ['Dead Eye'] },
  { code: 'unlikely', name: 'Unlikely feat', steps: 1, ...feat },
  { code: 'highly-unlikely', name: 'Highly unlikely feat', steps: 2, ...feat },
  { code: 'awkward-object', name: 'Awkward object', steps: 1, tricks: ['Catch', 'Throw'] },
  { code: 'far', name: 'Far away', steps: 1, atRange: 'FAR', tricks: ['Throw', 'Chase'] },
  { code: 'far-or-remote', name: 'Far away or remote', steps: 1, atRange: 'FAR', tricks: ['Coerce', 'Convince'] },
  { code: 'unbelievable', name: 'Hard to believe', steps: 1, tricks: ['Bluff'] },
  { code: 'copy-a-person', name: 'Copying a real person', steps: 1, tricks: ['Disguise'] },
  { code: 'intricate', name: 'Intricate', steps: 1, tricks: ['Forgery'] },
  { code: 'good-handling', name: 'Good handling', steps: -1, ...handling },
  { code: 'poor-handling', name: 'Poor handling', steps: 1, ...handling },
  { code: 'up-to-25-kph', name: 'Up to 25 kph', steps: -1, ...speed },
  { code: '100-kph', name: '100 kph or more', steps: 1, ...speed },
  { code: '200-kph', name: '200 kph or more', steps: 2, ...speed },
  { code: '300-kph', name: '300 kph or more', steps: 3, ...speed },
  { code: 'no-tools', name: 'No tools', steps: 1, tricks: ['Disable Device'] },
  { code: 'elevating-access', name: 'Elevating access', steps: -1, tricks: ['Street Hack'] },
  { code: 'speaker-unseen', name: 'Speaker unseen', steps: 1, withCondition: 'Total Concealment', drops: ['Visual'], tricks: ['Sense Lies'] },
  { code: 'silent', name: 'Without a word', steps: 1, withCondition: 'Mute', drops: ['Vocal', 'Language'], tricks: ['Frighten'] },
  { code: 'endangers-target', name: 'Obeying endangers them', steps: 1, tricks: ['Coerce'] },
  { code: 'deadly-weapon', name: 'Showing a deadly weapon', steps: -1, tricks: ['Coerce'] },
  { code: 'no-supplies', name: 'No supplies', steps: 1, tricks: ['First Aid'] },
  { code: 'extra-time', name: 'Extra time', steps: -1, tricks: ['Medical Assessment'] },
  { code: 'field-surgery', name: 'Field surgery', steps: 1, tricks: ['Surgery'] },
  { code: 'hands-on', name: 'Hands on', steps: -1, tricks: ['Search'] },
  { code: 'welcome-bribe', name: 'Welcome bribe', steps: -1, ...bribe },
  { code: 'offensive-bribe', name: 'Offensive bribe', steps: 1, ...bribe },
  { code: 'hard-spot', name: 'Hard spot', steps: 1, ...spot },
  { code: 'very-hard-spot', name: 'Very hard spot', steps: 2, ...spot },
  { code: 'stunning-look', name: 'Stunning Look, in its milieu', steps: -1, tags: ['Persuade'] },
  { code: 'fierce-look', name: 'Fierce Look, in its milieu', steps: -1, tags: ['Intimidate'] },
  { code: 'disturbance', name: 'Noise, stench or illness', steps: 1, tags: ['Concentrate'] },
  { code: SPENT_SECRET, name: 'Spending a Secret', steps: -1 },
  { code: 'helpful-gear', name: 'Gear that lowers the level', steps: -1 },
];

export const SHIFT_CODES = OFFERS.map(({ code }) => code);

/** The shifts that a roll with this trick, if it has one, and these tags may take. */
export const shiftsFor = (trick: string | null, rollTags: readonly string[]): Shift[] =>
  OFFERS.filter(({ tricks, tags, except }) => {
    if (tricks) return trick !== null && tricks.includes(trick);
    return except !== trick && (tags?.some((tag) => rollTags.includes(tag)) ?? true);
  });
