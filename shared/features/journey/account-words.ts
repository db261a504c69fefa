// The words of an advance's account. The browser needs them too, to read an advance of several entries as one.
import { listOf, plural } from '../../basics/text.ts';
import type { Mention } from '../../engine/fact.ts';
import type { GameRules } from '../../engine/game.ts';
import { DAY, dayOf, describeElapsed, formatMoment, HOUR, titleMoment } from '../clock/time.ts';
import type { Told } from './account-params.ts';
import type { Distance, Score, Stage, Toll } from './account-schema.ts';
import { JOURNEY_LIMITS } from './limits.ts';
import { MODE_TABLE, TERRAIN_TABLE } from './tables.ts';
import { formatDistance } from './units.ts';
import type { Spell } from './weather.ts';

/** What these words need of a game. */
export interface Wording {
  game: Pick<GameRules, 'hazardNames'>;
}

const { testsPerAdvance, spansPerAdvance } = JOURNEY_LIMITS;

const INTERRUPTIONS = {
  ROLLS: 'The clock stopped for rolls.',
  LIMIT: `One advance makes at most ${testsPerAdvance} tests and ${spansPerAdvance} steps for its characters. Advance again to go on.`,
};

const TRAVEL_ENDINGS = { ON_THE_ROAD: '', IN_CAMP: ' and camps', ARRIVED: ' and arrives' };

const SPELL_NAMES: Record<Spell['weather'], string> = {
  RAINING: 'rain',
  FOGGY: 'fog',
  WINDY: 'wind',
  EXTREME_COLD: 'extreme cold',
  HARSH_COLD: 'harsh cold',
  HARSH_HEAT: 'harsh heat',
  EXTREME_HEAT: 'extreme heat',
};

const MOST_STAGE_LINES = 3;
const MOST_PLACES_NAMED = 10;

export const describeDistance = ({ leagues, unit }: Distance): string => formatDistance(leagues, unit);

/** To the nearest day, or under a day, to the nearest hour. */
export const roughly = (minutes: number): string =>
  minutes >= DAY
    ? plural(Math.round(minutes / DAY), 'day')
    : plural(Math.max(1, Math.round(minutes / HOUR)), 'hour');

/** Empty for fair weather, and for less than a day, whose weather everyone has just seen. */
export const describeSpells = (spells: readonly Spell[], elapsed: number): string =>
  elapsed < DAY
    ? ''
    : listOf(spells.map(({ weather, minutes }) => `${roughly(minutes)} of ${SPELL_NAMES[weather]}`));

export function describeAdvance(advance: Told<'clockAdvanced'>): string[] {
  const { from, to, covered, whereabouts, interruption, spells, dead } = advance;
  const summary = [
    describeElapsed(from, to),
    covered &&
      `The party covers ${describeDistance(covered)}${TRAVEL_ENDINGS[whereabouts ?? 'ON_THE_ROAD']}.`,
    dead.length > 0 && `${listOf(dead.map(({ name }) => name))} ${dead.length > 1 ? 'have' : 'has'} died.`,
    interruption && INTERRUPTIONS[interruption],
  ];
  const weather = describeSpells(spells, to - from);
  return [summary.filter(Boolean).join(' '), ...(weather ? [`The weather brings ${weather}`] : [])];
}

function describeStage({ minute, place, leg, terrain, boarded }: Stage): string {
  const ground = boarded ? MODE_TABLE[boarded].name : TERRAIN_TABLE[terrain].name;
  const reached = place && `The party reaches ${place}. `;
  return `${titleMoment(minute)} · ${reached}Leg ${leg + 1} begins: ${ground.toLowerCase()}`;
}

/** The last few, if there are too many to name. */
export function listPlaces(places: string[]): string {
  const unnamed = places.length - MOST_PLACES_NAMED;
  return listOf(unnamed > 1 ? [`${unnamed} other places`, ...places.slice(unnamed)] : places);
}

export function describeStages({ stages }: Told<'legsBegun'>): string[] {
  if (stages.length <= MOST_STAGE_LINES) return stages.map(describeStage);
  const earlier = stages.slice(0, -1);
  const places = earlier.flatMap(({ place, minute }) => (place ? `${place} (day ${dayOf(minute)})` : []));
  const passed = places.length > 0 ? `passes ${listPlaces(places)}` : `ends ${earlier.length} legs`;
  return [`The party ${passed}`, ...stages.slice(-1).map(describeStage)];
}

export const describeCamps = ({ camps, at, until }: Told<'partyCamped'>): string =>
  `The party ${camps > 1 ? `makes ${camps} camps. The last is` : 'camps'} at ${describeDistance(at)}, until ${formatMoment(until)}`;

export const describeSpent = ({ character, times, minute }: Told<'travellerSpent'>): string =>
  times > 1
    ? `${character.name} can go no further ${times === 2 ? 'twice' : `${times} times`}, most recently on ${formatMoment(minute)}`
    : `${character.name} can go no further on ${formatMoment(minute)}`;

function describeScore({ hazard, passed, failed }: Score, { game }: Wording): string {
  const made = passed + failed;
  const count = made === 1 ? 'a test' : `all ${made} tests`;
  const mixed = passed > 0 && failed > 0 && `passes ${passed} of ${made} tests`;
  const name = game.hazardNames?.get(hazard) ?? `for ${hazard}`;
  return `${mixed || `${passed > 0 ? 'passes' : 'fails'} ${made === 2 ? 'both tests' : count}`} ${name}`;
}

export function describeScores({ character, healer, scores }: Told<'testsMade'>, wording: Wording): string {
  const roller = healer ? `${healer.name}, treating ${character.name},` : character.name;
  return `${roller} ${listOf(scores.map((each) => describeScore(each, wording)))}`;
}

/** What the two ends of a toll leave out. */
function describeCourse({ before, after, gained, worst }: Toll): string {
  const healed = before + gained - after;
  if (gained === 0 || healed === 0) return '';
  return ` (${gained} gained, ${healed} healed${worst > Math.max(before, after) ? `, ${worst} at worst` : ''})`;
}

/** A tally that ends where it began is not worth a line. */
export function describeTallies({ character, tolls }: Told<'talliesChanged'>): string[] {
  const changes = tolls
    .filter(({ before, after }) => before !== after)
    .map((toll) => `${toll.name}: ${toll.before} → ${toll.after}${describeCourse(toll)}`);
  return changes.length > 0 ? [`${character.name}'s ${changes.join('; ')}`] : [];
}

function describeAffliction(character: Mention, toll: Toll): string {
  const { name, before, after } = toll;
  if (after > 0 && after >= before) return `${character.name} has ${name} ${after}${describeCourse(toll)}`;
  return `${character.name}'s ${name} ${after ? `eases to ${after}` : 'heals'}${describeCourse(toll)}`;
}

export const describeAfflictions = ({ character, tolls }: Told<'afflictionsChanged'>): string[] =>
  tolls.map((toll) => describeAffliction(character, toll));
