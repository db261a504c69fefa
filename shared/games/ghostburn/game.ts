import { reaction } from '../../engine/fact.ts';
import type { Game } from '../../engine/game.ts';
import { conditionEnded } from '../../features/afflictions/facts.ts';
import { requestCheckCommand, rollCheckCommand } from '../../features/checks/commands.ts';
import { askPermissionCommand } from '../../features/checks/permission.ts';
import { houseRulesCommand } from '../../features/settings/house-rules.ts';
import { adoptSheet } from './adopt.ts';
import * as checkFacts from './check/facts.ts';
import { afterRollCommands } from './commands/after-a-roll.ts';
import { characterCommands } from './commands/character.ts';
import { spendLuck } from './commands/luck.ts';
import { noteRuling, noteStaleResult, ruleCheck } from './commands/rulings.ts';
import { editSheet } from './commands/sheet.ts';
import { demo, DEMO_JOURNEY } from './demo.ts';
import * as disclosures from './disclosures.ts';
import * as facts from './facts.ts';
import { levelNearest } from './ladder.ts';
import { onConditionGained } from './play/applied.ts';
import * as causes from './play/causes.ts';
import { clearCriticalMarks, harm } from './play/health.ts';
import { refuseWhileOwing, resilienceCheck } from './play/prompts.ts';
import { timePassed } from './play/rechecks.ts';
import { followStress } from './play/stress.ts';
import {
  allowsSave,
  BETWEEN_SCENES,
  editEverySheet,
  followTrick,
  payFor,
  TURN_REACTIONS,
} from './play/turns.ts';
import { ghostburnRules } from './rules.ts';
import { basis, check, houseRules, readings, terms, type Ghostburn } from './schema.ts';
import { sheet } from './schema/sheet.ts';
import { derivedThreat } from './sheet.ts';

export const ghostburn = {
  ...ghostburnRules,
  schemas: { sheet, check, readings, basis, terms, rules: houseRules },
  commands: [
    rollCheckCommand('rollGhostburnCheck', check),
    requestCheckCommand('requestGhostburnCheck', check),
    askPermissionCommand('askToRollGhostburnCheck', check),
    houseRulesCommand('setGhostburnHouseRules', houseRules),
    editSheet,
    ...characterCommands,
    ruleCheck,
    spendLuck,
    ...afterRollCommands,
  ] as const,
  facts: { ...facts, ...checkFacts },
  causes,
  reactions: [onConditionGained, reaction(conditionEnded, clearCriticalMarks), ...TURN_REACTIONS],
  disclosures: Object.values(disclosures),

  newSheet(npc) {
    const blank = sheet.parse({});
    return npc ? { ...blank, threat: derivedThreat(blank) } : blank;
  },
  save: (target, condition) => ({
    ...resilienceCheck(levelNearest(target)),
    withoutThreat: condition === 'Break',
  }),
  adoptSheet,
  harm: (draft, characterId, amount, source) =>
    draft.disclose(disclosures.HARM_TO_HIDDEN_NUMBERS, () => harm(draft, characterId, amount, source)),
  demo,
  demoJourney: DEMO_JOURNEY,

  afterRoll(draft, roll) {
    noteRuling(draft, roll);
    payFor(draft, roll);
    followTrick(draft, roll);
  },
  afterRejudging(draft, roll) {
    noteRuling(draft, roll);
    noteStaleResult(draft);
    followStress(draft, roll);
  },
  allowsSave,
  refuseEndingTurn: refuseWhileOwing,
  timePassed,
  sceneEnded: (draft) => editEverySheet(draft, BETWEEN_SCENES),
  eveningEnded: (draft) => editEverySheet(draft, { luckSpent: 0 }),
} satisfies Game<Ghostburn>;
