// The 70 tricks by skill: name, base level or where it is looked up, tags, and any limit on range.
import type { Level } from './ladder.ts';
import type { LookUp, Range, Skill } from './vocabulary.ts';

export interface TrickRow {
  name: string;
  /** Whether it must be learned. */
  signature: boolean;
  difficulty: Level | LookUp;
  tags: string[];
  /** Null where the trick sets no limit, or leaves it to the gun. */
  ranges: Range[] | null;
}

const row =
  (signature: boolean) =>
  (name: string, difficulty: Level | LookUp, tags: string, ranges: Range[] | null = null): TrickRow => ({
    name,
    signature,
    difficulty,
    tags: tags.split(', '),
    ranges,
  });
const [core, signature] = [row(false), row(true)];

const CLOSE: Range[] = ['CLOSE'];
const WITHIN_NEARBY: Range[] = ['CLOSE', 'NEARBY'];
const WITHIN_FAR: Range[] = ['CLOSE', 'NEARBY', 'FAR'];
const NEARBY: Range[] = ['NEARBY'];
const FAR: Range[] = ['FAR'];
const NOT_CLOSE: Range[] = ['NEARBY', 'FAR'];

// prettier-ignore
export const TRICK_ROWS: Record<Skill, TrickRow[]> = {
  ATHLETICS: [
    signature('Acrobatic Stunt', 'HARD', 'Move, Physical, Visual'),
    core('Athletic Move', 'MODERATE', 'Move, Physical, Two Hands, Visual'),
    core('Catch', 'MODERATE', 'Physical, Range, Two Hands, Visual'),
    core('Sprint', 'MODERATE', 'Move, Physical, Range, Visual'),
    core('Throw', 'MODERATE', 'One Hand, Physical, Range, Visual', WITHIN_FAR),
  ],
  BRAWL: [
    core('Forced Move', 'FORT', 'Attack, Move, Physical, Range, Two Hands, Unarmed, Visual', CLOSE),
    core('Grapple', 'HARD', 'Attack, Move, Physical, Range, Two Hands, Unarmed, Visual', WITHIN_NEARBY),
    signature('Silent Takedown', 'WITS', 'Attack, Physical, Two Hands, Unarmed, Visual', NEARBY),
    core('Unarmed Strike', 'MODERATE', 'Attack, One Hand, Physical, Range, Unarmed, Visual', CLOSE),
  ],
  CULTURE: [
    core('City Culture', 'MODERATE', 'Concentrate'),
    signature('Corporate Culture', 'HARD', 'Concentrate'),
    signature('Milsec Culture', 'HARD', 'Concentrate'),
    signature('Street Culture', 'HARD', 'Concentrate'),
    signature('Underworld Culture', 'HARD', 'Concentrate'),
  ],
  DECEPTION: [
    core('Bluff', 'WITS', 'Attitude, Language, Social, Vocal', WITHIN_NEARBY),
    signature('Disguise', 'HARD', 'Advanced Supplies, Physical, Supplies, Two Hands'),
    signature('Forgery', 'HARD', 'Advanced Supplies, Physical, Tools, Two Hands'),
    signature('Impression', 'HARD', 'Concentrate, Language, Physical, Social, Vocal'),
    core('Misdirect', 'WITS', 'Attitude, Language, One Hand, Social, Vocal', WITHIN_NEARBY),
  ],
  DRIVE: [
    core('Avoid Crash', 'HARD', 'Physical, Range, Reaction, Two Hands, Vehicle, Visual'),
    core('Chase', 'HARD', 'Move, Physical, Range, Two Hands, Vehicle, Visual', NOT_CLOSE),
    signature('Driving Stunt', 'HARD', 'Physical, Two Hands, Vehicle, Visual'),
    core('Escape', 'HARD', 'Move, Physical, Reaction, Two Hands, Vehicle, Visual'),
    signature('Pit Maneuver', 'STABILITY', 'Attack, Physical, Range, Two Hands, Vehicle, Visual', CLOSE),
    core('Sideswipe', 'MODERATE', 'Attack, Physical, Range, Two Hands, Vehicle, Visual', CLOSE),
  ],
  FIREARMS: [
    core('Burst Fire', 'HARD', 'Attack, Gun, Physical, Range, Two Hands, Visual'),
    signature('Crippling Shot', 'HARD', 'Attack, Gun, Physical, Range, Two Hands, Visual'),
    signature('Dual Shot', 'HARD', 'Attack, Gun, Physical, Range, Two Hands, Visual'),
    core('Full Auto', 'SEVERE', 'Attack, Gun, Physical, Range, Two Hands, Visual'),
    core('Single Shot', 'MODERATE', 'Attack, Gun, Move, One Hand, Physical, Range, Visual'),
  ],
  HACKING: [
    signature('Bootstrap', 'SECURITY', 'Cyber Rig, Physical, Range, Two Hands, Visual, Wireless', WITHIN_NEARBY),
    signature('Cybernetic Hack', 'SECURITY', 'Cyber Rig, Physical, Range, Two Hands, Visual, Wireless', WITHIN_NEARBY),
    core('Disable Device', 'SECURITY', 'Fine Control, Physical, Tools, Two Hands, Visual', CLOSE),
    signature('Droptrip', 'SECURITY', 'Cyber Rig, Datajack, Physical, Two Hands, Unaware'),
    core('Street Hack', 'SECURITY', 'Cyber Rig, Physical, Range, Two Hands, Visual, Wireless', WITHIN_NEARBY),
  ],
  INSIGHT: [
    signature('Dodge', 'FORT', 'Physical, Reaction, Visual'),
    core('Read Person', 'MODERATE', 'Concentrate, Visual', WITHIN_NEARBY),
    core('Sense Lies', 'WITS', 'Auditory, Concentrate, Reaction, Visual'),
    core('Size Up Opponent', 'MODERATE', 'Concentrate, Visual', WITHIN_NEARBY),
  ],
  INTIMIDATE: [
    core('Coerce', 'FORT', 'Language, Social, Vocal', WITHIN_FAR),
    signature('Frighten', 'FORT', 'Language, Social, Visual, Vocal', WITHIN_NEARBY),
    core('Mock', 'WITS', 'Concentrate, Language, Range, Social, Vocal', WITHIN_NEARBY),
    signature('Shakedown', 'FORT', 'Language, Social, Vocal', WITHIN_NEARBY),
    signature('Shred', 'WITS', 'Concentrate, Language, Range, Social, Vocal', WITHIN_NEARBY),
  ],
  MEDICINE: [
    signature('Cybernetic Installation', 'HARD', 'Concentrate, Location, Physical, Supplies, Surgical Procedure, Tools, Two Hands, Visual'),
    core('First Aid', 'STABILIZATION', 'Close, Concentrate, Physical, Supplies, Two Hands, Visual', CLOSE),
    core('Medical Assessment', 'HARD', 'Concentrate, Visual'),
    signature('Surgery', 'INJURY', 'Concentrate, Location, Physical, Supplies, Surgical Procedure, Tools, Two Hands, Visual'),
  ],
  MELEE: [
    signature('Dazzling Strike', 'HARD', 'Attack, Melee, One Hand, Physical, Range, Visual', CLOSE),
    signature('Finishing Move', 'SEVERE', 'Attack, Melee, Move, One Hand, Physical, Reaction, Visual', WITHIN_NEARBY),
    signature('Leaping Strike', 'HARD', 'Attack, Melee, Move, One Hand, Physical, Range, Visual', NEARBY),
    core('Melee Strike', 'MODERATE', 'Attack, Melee, One Hand, Physical, Range, Visual', CLOSE),
  ],
  PERCEPTION: [
    signature('Dead Eye', 'HARD', 'Concentrate, Firearm, One Hand, Range, Visual'),
    signature('Overwatch', 'HARD', 'Auditory, Concentrate, Language, Visual'),
    signature('Read Lips', 'HARD', 'Concentrate, Language, Range, Visual', WITHIN_NEARBY),
    core('Search', 'HARD', 'Concentrate, Physical, Visual'),
  ],
  PERSUADE: [
    signature('Captivate', 'WITS', 'Attitude, Physical, Range, Social, Visible', WITHIN_NEARBY),
    core('Convince', 'WITS', 'Attitude, Language, Social, Vocal', WITHIN_FAR),
    signature('Entertain', 'HARD', 'Attitude, Language, Social, Vocal', WITHIN_NEARBY),
    core('Haggle', 'WITS', 'Attitude, Language, Physical, Social, Vocal', WITHIN_NEARBY),
  ],
  PILOTING: [
    signature('Deploy Payload', 'MODERATE', 'Concentrate, Control Deck, Datajack, Drone, Fly, Physical, Range, Two Hands, Visual, Wireless', NEARBY),
    core('Drone Recon', 'SECURITY', 'Concentrate, Control Deck, Drone, Fly, Physical, Range, Two Hands, Visual, Wireless', FAR),
    signature('Initiate Countermeasures', 'SECURITY', 'Concentrate, Control Deck, Datajack, Drone, Physical, Reaction, Two Hands, Visual, Wireless'),
    signature('Manipulate Object', 'HARD', 'Concentrate, Control Deck, Datajack, Drone, Manipulator Arm, Physical, Two Hands, Visual, Wireless'),
    signature('Strafing Run', 'HARD', 'Attack, Control Deck, Datajack, Drone, Fly, Physical, Two Hands, Visual, Wireless', NEARBY),
  ],
  STEALTH: [
    signature('Close Up Magic', 'HARD', 'Fine Control, Physical, Range, Social, Two Hands, Visual', WITHIN_NEARBY),
    signature('Disappear', 'WITS', 'Physical, Range, Reaction, Visual', CLOSE),
    signature('Pickpocket', 'WITS', 'Fine Control, One Hand, Physical, Range, Reaction, Visual', CLOSE),
    core('Shadow Target', 'WITS', 'Physical, Visual'),
    core('Sneak', 'WITS', 'Move, Physical, Visual'),
  ],
};
