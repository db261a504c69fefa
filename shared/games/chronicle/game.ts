import type { Game } from '../../engine/game.ts';
import { requestCheckCommand, rollCheckCommand } from '../../features/checks/commands.ts';
import { askPermissionCommand } from '../../features/checks/permission.ts';
import { houseRulesCommand } from '../../features/settings/house-rules.ts';
import { adoptSheet } from './adopt.ts';
import { beforeRoll } from './before-roll.ts';
import { bookkeeping, bookkeepingReactions } from './bookkeeping.ts';
import { choose } from './choices.ts';
import { destinyCommands } from './commands/destiny.ts';
import { A_HIT } from './commands/hit-disclosure.ts';
import { hitCommands } from './commands/hits.ts';
import { editChronicleSheet } from './commands/sheet.ts';
import * as conflictFacts from './conflict-facts.ts';
import { demo, DEMO_JOURNEY } from './demo.ts';
import * as destinyFacts from './destiny-facts.ts';
import { foundryActor } from './foundry/actor.ts';
import { hazardCommands } from './hazards/commands.ts';
import * as hazardFacts from './hazards/facts.ts';
import { hazards } from './hazards/hazards.ts';
import { chronicleRules } from './rules.ts';
import { houseRules } from './schema/house-rules.ts';
import { readings } from './schema/readings.ts';
import { sheet } from './schema/sheet.ts';
import { basis, choice, terms } from './schema/test.ts';
import type { Chronicle } from './types.ts';

const commands = [
  rollCheckCommand('rollChronicleTest', choice),
  requestCheckCommand('requestChronicleTest', choice),
  askPermissionCommand('askToRollChronicleTest', choice),
  editChronicleSheet,
  houseRulesCommand('setChronicleHouseRules', houseRules),
  ...hitCommands,
  ...destinyCommands,
  ...hazardCommands,
] as const;

export const chronicle = {
  ...chronicleRules,
  ...bookkeeping,
  schemas: { sheet, check: choice, readings, basis, terms, rules: houseRules },
  commands,
  facts: { ...conflictFacts, ...destinyFacts, ...hazardFacts },
  reactions: bookkeepingReactions,
  disclosures: [A_HIT],
  hazards,
  newSheet: (npc) => sheet.parse({ minor: npc }),
  save: (difficulty) => choose({ ability: 'Endurance', specialty: 'Resilience', difficulty }),
  adoptSheet,
  beforeRoll,
  foreignFormats: [foundryActor],
  demo,
  demoJourney: DEMO_JOURNEY,
} satisfies Game<Chronicle>;
