// The tests of an advance, for whoever asks: its rows of numbers, spelt out.
import type { SessionEvent } from '../../engine/event.ts';
import type { Game } from '../../engine/game.ts';
import type { Sight } from '../../engine/sight.ts';
import { entryFor } from '../../engine/view-entry.ts';
import { testsMade } from './account-facts.ts';
import type { Told } from './account-params.ts';
import type { AdvanceTest } from './account-schema.ts';

function speltOut({ hazards }: Game, { character, healer, tests }: Told<'testsMade'>): AdvanceTest[] {
  if (!tests || !hazards) return [];
  const roller = healer ?? character;
  return tests.rows.flatMap(([minute = 0, setupPlace = -1, outcomePlace = -1, total = 0, ...faces]) => {
    const [setup, outcome] = [tests.setups[setupPlace], tests.outcomes[outcomePlace]];
    // Only an imported row can point nowhere.
    if (!setup || !outcome) return [];
    const kept = faces.map((face) => face > 0);
    return {
      ...setup,
      minute,
      characterId: character.id,
      rollerId: roller.id,
      rollerName: roller.name,
      label: hazards.labelOf(setup, healer && character.name),
      faces: faces.map(Math.abs),
      kept,
      total: kept.includes(true) ? total : null,
      outcome,
    };
  });
}

/** The tests that the server rolled in a thread, as far as the viewer may know them, by the game clock. */
export const advanceTestsOf = (thread: readonly SessionEvent[], sight: Sight): AdvanceTest[] =>
  thread
    .flatMap((event) => entryFor(event, sight, { patched: false, inFull: true })?.facts ?? [])
    .flatMap((fact) => (testsMade.is(fact) ? speltOut(sight.game, fact) : []))
    .sort((a, b) => a.minute - b.minute);
