// A Ghostburn table with one player character and one NPC, for rules tests.
import { viewerOf } from '../../shared/engine/viewer.ts';
import { previewAt } from '../../shared/features/checks/preview.ts';
import { ghostburn } from '../../shared/games/ghostburn/game.ts';
import { hitPoints } from '../../shared/games/ghostburn/sheet.ts';
import { COMMANDS, viewpointOf } from '../../shared/session.ts';
import { openTable } from './table.ts';

const commandNamed = (name) => [...COMMANDS, ...ghostburn.commands].find((command) => command.name === name);

export const PISTOL = { name: 'Pistol', group: 'SMALL_ARMS', damage: 4 };

export function ghostburnTable(sheet = {}, guardSheet = {}) {
  const table = openTable('GHOSTBURN');
  const ann = table.join('Ann');
  const as =
    (seat) =>
    (name, input = {}, faces = []) =>
      table.run(seat, commandNamed(name), input, { faces });
  const [gm, player] = [as(table.gm), as(ann)];
  const vex = table.add(ann, { name: 'Vex' });
  const guard = table.add(table.gm, { name: 'Guard', npc: true });
  player('editGhostburnSheet', { characterId: vex, ...sheet });
  gm('editGhostburnSheet', { characterId: guard, ...guardSheet });
  const viewOf = (id) => table.view(table.gm).characters.find((character) => character.id === id);

  return {
    table,
    ann,
    vex,
    guard,
    gm,
    player,
    /** Ann rolls for Vex. */
    roll: (check, faces = [5, 5], more = {}) =>
      player('rollGhostburnCheck', { characterId: vex, check, ...more }, faces),
    preview: (check, more = {}) =>
      previewAt(viewpointOf(table.state, viewerOf(table.state, ann)), {
        characterId: vex,
        check: ghostburn.schemas.check.parse(check),
        ...more,
      }),
    /** Answers the waiting request with this type of cause. */
    answer(type, faces) {
      const { id, characterIds } = table.state.requests.find(({ cause }) => cause?.type === type);
      return gm('rollGhostburnCheck', { characterId: characterIds[0], answering: id }, faces);
    },
    afflict: (id, name, more = {}) => gm('applyCondition', { characterIds: [id], name, ...more }),
    hurt: (id, amount) => gm('damageGhostburnCharacters', { characterIds: [id], amount }),
    sheetOf: (id) => table.character(id).sheet,
    hitPointsOf: (id) => hitPoints(table.character(id).sheet),
    conditionsOf: (id) => viewOf(id).inForce.map(({ name }) => name),
    prompts: () => table.state.requests.map(({ cause }) => cause?.type ?? null),
  };
}
