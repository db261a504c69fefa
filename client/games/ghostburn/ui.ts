import { newCheck } from '../../../shared/games/ghostburn/defaults.ts';
import { ghostburnRules } from '../../../shared/games/ghostburn/rules.ts';
import type { Ghostburn } from '../../../shared/games/ghostburn/schema.ts';
import { SPENT_SECRET } from '../../../shared/games/ghostburn/shifts.ts';
import { defineGameUi } from '../../table/game-ui.ts';
import { lazily } from '../../ui/lazily.ts';
import CheckForm from './check/CheckForm.svelte';
import Ladder from './check/Ladder.svelte';
import RollActions from './check/RollActions.svelte';
import { offersFor } from './choices.ts';
import { hitPointReserve } from './sheet/reserve.ts';
import Vitals from './sheet/Vitals.svelte';

export default defineGameUi<Ghostburn>({
  rules: ghostburnRules,
  operations: {
    roll: 'rollGhostburnCheck',
    request: 'requestGhostburnCheck',
    askToRoll: 'askToRollGhostburnCheck',
    preview: 'previewGhostburnCheck',
  },
  travel: {
    modes: ['CAR', 'MOTORBIKE', 'TRUCK', 'CITY_TRAFFIC', 'WALKING', 'HUSTLING', 'RUNNING', 'BOAT', 'SHIP'],
    firstLeg: { distance: 200, unit: 'KILOMETRES', mode: 'CAR' },
  },
  defaultCheck: newCheck({ trick: 'Search' }),
  namedChecks: (roller) => offersFor(roller?.sheet ?? null),
  lifetimes: {
    kind: 'EVENING',
    trick: 'EVENING',
    skill: 'EVENING',
    ability: 'EVENING',
    level: 'EVENING',
    tags: 'EVENING',
    range: 'EVENING',
    weapon: 'EVENING',
    shifts: (code) => (code === SPENT_SECRET ? 'ROLL' : 'EVENING'),
    decideOffLadder: 'TASK',
    ruling: 'TASK',
    twoTargets: 'TASK',
    withoutThreat: 'TASK',
  },
  answerMarks: ({ weapon }) => [weapon ?? false],
  CheckForm,
  Terms: Ladder,
  RollActions,
  reserves: (sheet, inForce) => [hitPointReserve(sheet, inForce)],
  Vitals,
  Sheet: lazily(() => import('./sheet/Sheet.svelte')),
  RestRisks: lazily(() => import('./RestRisks.svelte')),
  HouseRules: lazily(() => import('./HouseRules.svelte')),
});
