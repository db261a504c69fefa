// Planning a check with its odds, as a preview does after each tap, in both games.
import { randomId } from '../server/service/secrets.ts';
import { applyEvent } from '../shared/engine/apply.ts';
import { GM_VIEWER } from '../shared/engine/viewer.ts';
import { previewAt } from '../shared/features/checks/preview.ts';
import { openSession } from '../shared/features/seats/commands.ts';
import { COMMANDS, decide, emptyState, gameOf, viewpointOf } from '../shared/session.ts';
import { formatRatio, formatTime, measure, printTable } from './measure.ts';

const AIM_MS = 1;

const CASES = [
  {
    id: 'GHOSTBURN',
    editSheet: 'editGhostburnSheet',
    sheet: { agility: 5, firearms: 2, weapons: [{ name: 'Pistol', group: 'SMALL_ARMS', damage: 4 }] },
    check: { trick: 'Single Shot' },
  },
  {
    id: 'CHRONICLE',
    editSheet: 'editChronicleSheet',
    sheet: { abilities: [{ name: 'Fighting', rank: 10, specialties: [{ name: 'Spears', rank: 5 }] }] },
    check: { ability: 'Fighting', specialty: 'Spears' },
  },
];

const TABLES = [
  { name: '2 characters', extras: 0, conditions: 0 },
  { name: '502 characters, weather, up to 20 conditions a side', extras: 500, conditions: 20 },
];

function timePreview({ id, editSheet, sheet, check }: (typeof CASES)[number], size: (typeof TABLES)[number]) {
  const game = gameOf({ game: id });
  const commands = [openSession, ...COMMANDS, ...game.commands];
  let state = emptyState('bench', id);
  function run(name: string, input: object): void {
    const command = commands.find((each) => each.name === name);
    if (!command) throw new Error(`There is no command called ${name}.`);
    const host = { seatId: null, now: 0, die: () => 1, randomId, diceSecret: () => '', thread: [] };
    state = applyEvent(state, decide(state, command, input, host));
  }

  run('openSession', { name: 'Bench', displayName: 'GM' });
  for (let added = 0; added < size.extras; added += 50)
    run('addCharacters', { name: 'Extra', npc: true, count: 50 });
  run('addCharacters', { name: 'Roller' });
  run('addCharacters', { name: 'Target', npc: true });
  const [characterId, targetId] = state.characters.slice(-2).map((character) => character.id);
  run(editSheet, { characterId, ...sheet });
  const bearing = game.conditions.filter(({ rules, npcOnly }) => rules.length > 0 && !npcOnly);
  for (const { name } of bearing.slice(0, size.conditions))
    run('applyCondition', { name, characterIds: [characterId, targetId] });
  if (size.conditions > 0) run('setEnvironment', { conditions: game.weather });

  const choices = { characterId, targetId, check: game.schemas.check.parse(check) };
  const preview = () => previewAt(viewpointOf(state, GM_VIEWER), choices);
  const { pool, adjustments } = preview().check;
  const time = measure(preview);
  return {
    Game: game.name,
    Table: size.name,
    Roll: `${pool}`,
    Adjustments: adjustments.length,
    Time: formatTime(time),
    [`Against ${AIM_MS} ms`]: formatRatio(time, AIM_MS),
  };
}

printTable(
  'Planning a check with its odds',
  CASES.flatMap((each) => TABLES.map((size) => timePreview(each, size))),
);
