import type { SessionState } from '../../../engine/state.ts';
import type { Effort } from '../../../features/journey/effort.ts';
import type { Span } from '../../../features/journey/hazards.ts';
import type { Danger } from '../../../features/journey/outcome-schema.ts';
import type { Chronicle, ChronicleCharacter } from '../types.ts';
import { bodyOf } from './body.ts';
import { Chain, type Step } from './chain.ts';
import { HIGHEST_LEVEL, isKilled, type Body } from './harm.ts';
import { oddsFor } from './odds.ts';
import { HURTS, RECOVERY_TABLE, type Hurt } from './recovery.ts';
import { RecoveryCalendar } from './recovery-calendar.ts';
import { minutesUntilDue, tally } from './tallies.ts';
import { afterTest, exposureTest, forcedMarchTest, recoveryTest, sprintTest, type Test } from './tests.ts';
import { afterRelief, isSpent } from './toll.ts';

export const RISK_ASSUMPTIONS = [
  'Fatigue, sunburn, frostbite, injuries and wounds change as they would in play. Conditions, and any healer, stay as they are now.',
  'Every test is rolled, with no Destiny and no help.',
];

/** One way in which things may stand with a character. */
interface Fate {
  body: Body;
  /** Whether they have been too tired to go past a limit. */
  halted: boolean;
  /** When in the day or week each hurt is tested. Null without that hurt. */
  phases: Record<Hurt, number | null>;
}

/** More than any sheet's fatigue, injuries or wounds. */
const TALLY_BASE = 128;

/** One number for each fate: its parts are digits, each in a base that the part stays under. */
function identify({ body: { endurance, fatigue, injuries, wounds, harm }, halted, phases }: Fate): number {
  const levels = HIGHEST_LEVEL + 1;
  let digits = (fatigue * TALLY_BASE + injuries) * TALLY_BASE + Math.min(wounds, endurance);
  digits = (digits * levels + harm.sunburn) * levels + harm.frostbite;
  // Of sunburn's lasting penalties, only the last level's bears on these tests.
  digits = (digits * 2 + Number(harm.worstSunburn === HIGHEST_LEVEL)) * 2 + Number(halted);
  for (const hurt of HURTS) digits = digits * (RECOVERY_TABLE[hurt].interval + 1) + (phases[hurt] ?? -1) + 1;
  return digits;
}

const NO_PHASES = { injuries: null, wounds: null };

/** Follows every way that the dice could fall, through the same steps as the clock takes. */
function followFates(
  state: SessionState<Chronicle>,
  character: ChronicleCharacter,
  spans: readonly Span[],
  effort: Effort,
) {
  const { characters, houseRules: rules } = state;
  const start = bodyOf(character.sheet);
  const oddsOf = oddsFor(state, character);
  const calendar = new RecoveryCalendar(start);
  const phases = { injuries: calendar.firstPhase('injuries'), wounds: calendar.firstPhase('wounds') };
  const chain = new Chain<Fate>({ body: start, halted: false, phases }, identify, effort);

  const live = (name: string, step: Step<Fate>): void =>
    chain.take(name, (fate) => (isKilled(fate.body) ? null : step(fate)));

  const outcomesOf = (test: Test, fate: Fate): [Fate, number][] =>
    oddsOf(test, fate.body).map(({ outcome, chance }) => {
      const body = afterTest(fate.body, test, outcome);
      const phases = isKilled(body) ? NO_PHASES : fate.phases;
      return [body === fate.body ? fate : { body, halted: fate.halted, phases }, chance.value];
    });

  const endure = (test: Test): void =>
    live(`${test.hazard} ${test.check.difficulty}`, (fate) => outcomesOf(test, fate));

  function recover(hurt: Hurt): void {
    const [phase, difficulty] = [calendar.presentPhase(hurt), calendar.difficulty(hurt)];
    const test = recoveryTest(characters, character, hurt, difficulty);
    live(`${hurt} ${phase} ${difficulty}`, (fate) =>
      fate.phases[hurt] === phase ? outcomesOf(test, fate) : null,
    );
  }

  /** A hurt that has just begun takes the present phase, and one that has healed gives up its own. */
  function schedule(hurt: Hurt): void {
    const present = calendar.presentPhase(hurt);
    live(`schedule ${hurt} ${present}`, (fate) => {
      const phase = fate.body[hurt] > 0 ? (fate.phases[hurt] ?? present) : null;
      return phase === fate.phases[hurt]
        ? null
        : [[{ ...fate, phases: { ...fate.phases, [hurt]: phase } }, 1]];
    });
    if (chain.allows((fate) => fate.phases[hurt] === present)) calendar.expect(hurt);
  }

  let { tallies } = start.harm;
  for (const { minutes, circumstances, straining, forcedHour, sprinted } of spans) {
    for (let left = minutes; left > 0;) {
      if (straining) live('strain', (fate) => (isSpent(fate.body) ? [[{ ...fate, halted: true }, 1]] : null));
      const passing = Math.min(
        left,
        minutesUntilDue(tallies, circumstances, rules),
        calendar.minutesUntilDue,
      );
      const { tallies: counted, due } = tally(tallies, circumstances, passing, rules);
      const tested = calendar.pass(passing, circumstances.activity);
      [tallies, left] = [counted, left - passing];
      const sprintEnds = sprinted && left === 0;
      if (due.rested || due.healed.length > 0)
        live(`${due.rested} ${due.healed}`, (fate) => [[{ ...fate, body: afterRelief(fate.body, due) }, 1]]);
      if (due.exposure) endure(exposureTest(character.id, due.exposure));
      if (forcedHour && left === 0) endure(forcedMarchTest(character.id, forcedHour, rules));
      if (sprintEnds) endure(sprintTest(character.id));
      tested.forEach(recover);
      if (sprintEnds || tested.length > 0) HURTS.forEach(schedule);
    }
  }
  return { chain, start: { body: start, halted: false, phases } };
}

/** How much of each harm a fate has. The weather's are always listed, and the others only when they can happen. */
const MEASURES: { name: string; always?: true; of(fate: Fate): number }[] = [
  { name: 'Fatigued', always: true, of: ({ body }) => body.fatigue },
  { name: 'Sunburnt', always: true, of: ({ body }) => body.harm.sunburn },
  { name: 'Frostbitten', always: true, of: ({ body }) => body.harm.frostbite },
  { name: 'Injured', of: ({ body }) => body.injuries },
  { name: 'Wounded', of: ({ body }) => body.wounds },
  { name: 'Dead', of: ({ body }) => Number(isKilled(body)) },
  { name: 'Forces a halt', of: ({ halted }) => Number(halted) },
];

export function riskOf(
  state: SessionState<Chronicle>,
  character: ChronicleCharacter,
  spans: readonly Span[],
  effort: Effort,
): Danger[] {
  const { chain, start } = followFates(state, character, spans, effort);
  return MEASURES.flatMap(({ name, always, of }) => {
    const chance = chain.chanceThat((fate) => of(fate) > 0);
    return always || chance > 0
      ? [{ name, chance, worsens: chain.chanceThat((fate) => of(fate) > of(start)) }]
      : [];
  });
}
