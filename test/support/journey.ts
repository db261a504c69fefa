import { viewerOf } from '../../shared/engine/viewer.ts';
import { advanceTestsOf } from '../../shared/features/journey/advance-tests.ts';
import { journeyFeature } from '../../shared/features/journey/feature.ts';
import { setEnvironment } from '../../shared/features/weather/commands.ts';
import { gameOf, sightOf } from '../../shared/session.ts';
import { openTable } from './table.ts';

/** A table with one player, Ann, and her character. `act` runs a journey's or the game's command as the GM. */
export function openJourney(game, seed = 1) {
  const table = openTable(game, seed);
  const ann = table.join('Ann');
  const hero = table.add(ann, { name: 'Maerys' });
  const commands = [...journeyFeature.commands, ...gameOf({ game }).commands];
  const command = (wanted) => commands.find(({ name }) => name === wanted);
  const act = (name, input = {}, dice = {}) => table.run(table.gm, command(name), input, dice);
  const setOut = (plan, more = {}) =>
    act('startJourney', { plan: { party: [{ characterId: hero }], ...plan }, ...more });
  return Object.assign(table, { ann, hero, command, act, setOut });
}

/** The same for Chronicle, with these edits to the character's sheet. */
export function openChronicle(edits = {}) {
  const table = openJourney('CHRONICLE');
  table.act('editChronicleSheet', { characterId: table.hero, ...edits });
  return Object.assign(table, {
    /** The tests that the server rolled in the advance that an entry is part of, as a seat may know them. */
    testsOf({ seq, threadSeq }, seatId = table.gm) {
      const thread = table.events.filter((event) => (event.threadSeq ?? event.seq) === (threadSeq ?? seq));
      return advanceTestsOf(thread, sightOf(table.state, viewerOf(table.state, seatId)));
    },
    sheet: (id = table.hero) => table.character(id).sheet,
    weather: (environment) => table.run(table.gm, setEnvironment, { conditions: [], ...environment }),
  });
}
