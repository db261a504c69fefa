import { chronicleRules } from '../../../shared/games/chronicle/rules.ts';
import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import { lazily } from '../../ui/lazily.ts';
import { advantageMarks } from './check/marks.ts';
import { DEFAULT_TEST, namedTests } from './check/named-tests.ts';
import Terms from './check/Terms.svelte';
import TestForm from './check/TestForm.svelte';
import HitPrompts from './HitPrompts.svelte';
import { composureReserve, healthReserve } from './reserves.ts';
import RollActions from './RollActions.svelte';
import Vitals from './Vitals.svelte';
import { waitingHits } from './waiting-hits.ts';

const PASS = 'Pass without rolling';

export default defineGameUi<Chronicle>({
  rules: chronicleRules,
  operations: {
    roll: 'rollChronicleTest',
    request: 'requestChronicleTest',
    askToRoll: 'askToRollChronicleTest',
    preview: 'previewChronicleTest',
  },
  words: { check: 'test', attitude: 'disposition' },
  travel: {
    modes: ['WALKING', 'HUSTLING', 'RUNNING', 'TROT', 'CANTER', 'GALLOP', 'BOAT', 'SHIP'],
    firstLeg: { distance: 24 },
  },
  gmStartsAsking: true,
  defaultCheck: DEFAULT_TEST,
  namedChecks: (roller) => namedTests(roller?.sheet ?? null),
  lifetimes: {
    ability: 'EVENING',
    specialty: 'EVENING',
    weapon: 'EVENING',
    dice: 'EVENING',
    against: 'EVENING',
    difficulty: 'EVENING',
    passiveAbility: 'EVENING',
    passiveSpecialty: 'EVENING',
    opposing: 'EVENING',
    influenceAbility: 'EVENING',
    needs: 'EVENING',
    helperIds: 'TASK',
    extraTime: 'TASK',
    underPressure: 'TASK',
    recovery: 'TASK',
    automatic: 'ROLL',
    destiny: 'ROLL',
  },
  answerMarks: (check, view) => [
    check.specialty ?? false,
    ...advantageMarks(check, view),
    check.automatic && PASS,
  ],
  shortcut: ({ automatic }, chosen) =>
    automatic ? { label: PASS, check: { ...chosen, automatic: true, destiny: null } } : null,
  CheckForm: TestForm,
  Terms,
  RollActions,
  reserves: (sheet) => [healthReserve(sheet), composureReserve(sheet)],
  Vitals,
  Sheet: lazily(() => import('./sheet/Sheet.svelte')),
  Prompts: HitPrompts,
  waitingOn: (table) => waitingHits(table).map(({ name }) => `${name} is hit`)[0],
  SceneActions: lazily(() => import('./hazards/FallButton.svelte')),
  HouseRules: lazily(() => import('./HouseRules.svelte')),
});
