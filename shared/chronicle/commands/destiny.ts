import { adjustPlan, type Plan } from '../../checks/plan.ts';
import { choice, id } from '../../fields.ts';
import { refuse } from '../../refusal.ts';
import { rollSeq } from '../../session/commands/rolls.ts';
import { recallCheck, rejudge } from '../../session/procedures/checks.ts';
import { applyCondition } from '../../session/procedures/conditions.ts';
import type { RecordedCheck } from '../../session/schema/roll.ts';
import { UNBURDENED } from '../conditions.ts';
import {
  destinyInfluence,
  isDestiny,
  OTHER_USE_CODES,
  OTHER_USES,
  requireDestiny,
  SPENT,
  TEST_USES,
  type DestinyUse,
} from '../destiny.ts';
import { resolve } from '../outcomes.ts';
import { testUse } from '../schema/test.ts';
import type { Chronicle } from '../types.ts';
import { command, type ChronicleDraft } from './command.ts';

type Test = RecordedCheck<Chronicle>;

function pay(draft: ChronicleDraft, characterId: string, { name, burns }: DestinyUse): void {
  const character = draft.controlledCharacter(characterId);
  requireDestiny(character);
  const { destiny, destinyMax } = character.sheet;
  draft.editSheet(characterId, {
    destiny: destiny - 1,
    destinyMax: burns ? Math.max(0, destinyMax - 1) : destinyMax,
  });
  draft.note(`${character.name} ${burns ? 'burns' : 'spends'} a Destiny point: ${name}`, character);
}

const waivedIn = ({ adjustments }: Test): string[] =>
  adjustments.filter(({ waived }) => waived).map(({ id }) => id);

const refuseWaste = ({ name }: DestinyUse): never =>
  refuse('BAD_USER_INPUT', `"${name}" would not help this test, so the point is kept.`);

/** Whether a test could come out otherwise than it would `without` its point. */
function helps({ pool, dice, terms }: Plan<Chronicle>, without: Plan<Chronicle>): boolean {
  if (dice.count + without.dice.count === 0)
    return resolve(terms, []).outcome !== resolve(without.terms, []).outcome;
  return pool !== without.pool || (terms.certain !== without.terms.certain && terms.difficulty !== null);
}

/** Pays for a point that was declared before the roll. */
export function payForTest(draft: ChronicleDraft, test: Test): void {
  const point = test.adjustments.find((each) => isDestiny(each) && !each.waived);
  if (!point || !test.choice.destiny || !test.characterId) return;
  const use = TEST_USES[test.choice.destiny];
  const without = adjustPlan(draft.game, test, [], [...waivedIn(test), point.id]);
  if (!helps(test, without)) refuseWaste(use);
  pay(draft, test.characterId, use);
}

const useChronicleDestinyOnRoll = command({
  name: 'useChronicleDestinyOnRoll',
  description:
    "Uses a Destiny point on a finished test, and judges the same faces again. For the roller's player, and GMs.",
  who: 'PLAYER',
  kind: 'ROLL',
  amendsWith: 'Destiny',
  input: {
    seq: rollSeq,
    use: testUse.describe('BONUS_DIE adds a die, so it must be declared before the roll.'),
  },
  recalls: (input) => input.seq,
  run(draft, input) {
    const earlier = recallCheck(draft, input.seq);
    const { characterId, adjustments, verdict } = earlier.check;
    const use = TEST_USES[input.use];
    pay(draft, characterId ?? refuse('BAD_USER_INPUT', 'Only a character has Destiny.'), use);
    if (draft.state.houseRules.oneDestinyPerTest && adjustments.some(isDestiny))
      refuse('CONFLICT', 'A test takes one Destiny point, and this one has had it.');
    if (input.use === 'BONUS_DIE') refuse('BAD_USER_INPUT', 'A bonus die must be bought before the roll.');
    const now = rejudge(draft, earlier, [destinyInfluence(input.use)]).check.verdict;
    if (now.total === verdict.total && now.outcome.degrees <= verdict.outcome.degrees) refuseWaste(use);
  },
});

const cancelChronicleDestiny = command({
  name: 'cancelChronicleDestiny',
  description: 'Spends a Destiny point to cancel one that another character spent on a test.',
  who: 'PLAYER',
  kind: 'ROLL',
  amendsWith: 'Destiny',
  input: { seq: rollSeq, characterId: id.describe('Who spends the point.') },
  recalls: (input) => input.seq,
  run(draft, { seq, characterId }) {
    const earlier = recallCheck(draft, seq);
    const point = earlier.check.adjustments.findLast(({ source, waived }) => source === SPENT && !waived);
    if (!point || earlier.check.characterId === characterId)
      refuse('BAD_USER_INPUT', 'Nobody else has a spent Destiny point on that test.');
    if (point.kind === TEST_USES.BONUS_DIE.kind)
      refuse('CONFLICT', 'That point bought a die, and a die that is rolled is never taken back.');
    pay(draft, characterId, OTHER_USES.CANCEL_DESTINY);
    rejudge(draft, earlier, [], [...waivedIn(earlier.check), point.id]);
  },
});

const otherUse = choice(
  'ChronicleDestiny',
  'What a Destiny point does outside a test. RECOVER and CHOOSE_DEFEAT burn it; the others spend it.',
  OTHER_USE_CODES,
);

const useChronicleDestiny = command({
  name: 'useChronicleDestiny',
  description: 'Spends or burns a Destiny point outside a test. For their player, and GMs.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: { characterId: id.describe('Whose point.'), use: otherUse.describe('What it is for.') },
  run(draft, { characterId, use }) {
    if (OTHER_USES[use].burns && !draft.state.houseRules.furtherBurns)
      refuse('FORBIDDEN', "This table's house rules allow Destiny to be burned only on a test.");
    pay(draft, characterId, OTHER_USES[use]);
    draft.marks.gmUndoes = true;
    if (use === 'IGNORE_ARMOUR') {
      const ending = draft.state.turns ? 'TURN_START' : 'SCENE';
      applyCondition(draft, characterId, { name: UNBURDENED, source: 'Destiny', ending });
    }
    if (use === 'RECOVER') draft.editSheet(characterId, { damage: 0, injuries: 0 });
  },
});

export const destinyCommands = [
  useChronicleDestiny,
  useChronicleDestinyOnRoll,
  cancelChronicleDestiny,
] as const;
