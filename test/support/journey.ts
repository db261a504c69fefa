import { journeyFeature } from '../../shared/features/journey/feature.ts';
import { setEnvironment } from '../../shared/features/weather/commands.ts';
import { gameOf } from '../../shared/session.ts';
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
    sheet: (id = table.hero) => table.character(id).sheet,
    weather: (environment) => table.run(table.gm, setEnvironment, { conditions: [], ...environment }),
  });
}
