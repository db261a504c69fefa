import { isSame } from '../../../basics/changes.ts';
import { choice, id } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { applyCondition, endConditions } from '../../../features/afflictions/afflict.ts';
import { heldBy } from '../../../features/characters/held.ts';
import { characterOf, controlledCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import { requireUnapplied } from '../../../features/checks/applying.ts';
import type { Attempt } from '../../../features/checks/attempt.ts';
import { planFrom } from '../../../features/checks/inputs.ts';
import { rejudge } from '../../../features/checks/rejudge.ts';
import { replan, waivedIn } from '../../../features/checks/replan.ts';
import { recallCheck } from '../../../features/checks/roll.ts';
import { isTurnEnding } from '../../../features/conditions/endings.ts';
import type { Plan } from '../../../features/rolls/check-schema.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { viewCheck } from '../../../features/rolls/view-check.ts';
import { rollAccess } from '../../../features/rolls/view.ts';
import { UNBURDENED } from '../conditions.ts';
import {
  destinyInfluence,
  isDestiny,
  OTHER_USE_CODES,
  OTHER_USES,
  requireDestiny,
  TEST_USES,
  useBehind,
  USES,
  type OtherUse,
  type TestUse,
} from '../destiny.ts';
import { destinyUsed } from '../destiny-facts.ts';
import { resolve } from '../outcomes.ts';
import {
  prospectOfCancelling,
  prospectOffTest,
  prospectOnTest,
  spentPointOn,
  type Prospect,
  type SeenTest,
} from '../prospects.ts';
import { testUse } from '../schema/test.ts';
import type { Chronicle } from '../types.ts';
import { command, type ChronicleDraft } from './command.ts';

function pay(draft: ChronicleDraft, characterId: string, use: TestUse | OtherUse): void {
  const { burns } = USES[use];
  const character = controlledCharacter(draft, characterId);
  requireDestiny(character);
  const { destiny, destinyMax } = character.sheet;
  updateSheet(draft, characterId, {
    destiny: destiny - 1,
    destinyMax: burns ? Math.max(0, destinyMax - 1) : destinyMax,
  });
  draft.record(destinyUsed, { character, use });
}

const refuseWaste = (why: string): never => refuse('NO_EFFECT', `${why}, so the point is kept.`);

function refuseIfFutile(prospect: Prospect): void {
  if ('futile' in prospect) refuseWaste(prospect.futile);
}

function seenBy({ game, viewer }: ChronicleDraft, roll: CheckRoll<Chronicle>): SeenTest {
  const { check, dice } = roll;
  // The spender knows the roller's own numbers: they play them, or have been shown them.
  const { adjustments, terms } = viewCheck(game, check, check, {
    ...rollAccess(roll, viewer),
    numbers: true,
  });
  return { dice, verdict: check.verdict, adjustments, terms };
}

/** A point would be wasted on a test whose hit or fall has been dealt, since that stays as it was. */
function recallUndealt(draft: ChronicleDraft, seq: number): CheckRoll<Chronicle> {
  const roll = recallCheck(draft, seq);
  requireUnapplied(draft);
  return roll;
}

/** Ends the round for which a point set the armour penalty aside. */
export const endUnburdened = (draft: ChronicleDraft, characterIds?: string[]): void =>
  endConditions(draft, ({ name, ending }) => name === UNBURDENED && isTurnEnding(ending), characterIds);

/** Whether a test could come out otherwise than it would `without` its point. */
function helps({ dice, terms }: Plan<Chronicle>, without: Plan<Chronicle>): boolean {
  if (dice.count + without.dice.count === 0)
    return resolve(terms, []).outcome !== resolve(without.terms, []).outcome;
  return (
    !isSame(dice, without.dice) || (terms.certain !== without.terms.certain && terms.difficulty !== null)
  );
}

/** Pays for a point that was declared before the roll. */
export function payForTest(draft: ChronicleDraft, { inputs, plan, roller }: Attempt<Chronicle>): void {
  const use = inputs.choice.destiny;
  if (!use || !roller || !plan.adjustments.some((each) => isDestiny(each) && !each.waived)) return;
  const without = planFrom(draft.game, {
    ...inputs,
    modifiers: inputs.modifiers.filter((each) => !isDestiny(each)),
  });
  if (!helps(plan, without)) refuseWaste(`"${TEST_USES[use].name}" would not help this test`);
  pay(draft, roller.id, use);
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
    const earlier = recallUndealt(draft, input.seq);
    const { characterId, adjustments } = earlier.check;
    pay(draft, characterId ?? refuse('BAD_USER_INPUT', 'Only a character has Destiny.'), input.use);
    if (draft.state.houseRules.oneDestinyPerTest && adjustments.some(isDestiny))
      refuse('CONFLICT', 'A test takes one Destiny point, and this one has had it.');
    refuseIfFutile(prospectOnTest(seenBy(draft, earlier), input.use));
    rejudge(draft, earlier, replan(draft.game, earlier.check, [destinyInfluence(input.use)]));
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
    const earlier = recallUndealt(draft, seq);
    const point = rollAccess(earlier, draft.viewer).numbers && spentPointOn(earlier.check);
    if (!point || earlier.check.characterId === characterId)
      refuse('BAD_USER_INPUT', 'You can see no point that another has spent on that test.');
    if (useBehind(point) === 'BONUS_DIE')
      refuse('CONFLICT', 'That point bought a die, and a die that is rolled is never taken back.');
    pay(draft, characterId, 'CANCEL_DESTINY');
    refuseIfFutile(prospectOfCancelling(seenBy(draft, earlier)));
    rejudge(draft, earlier, replan(draft.game, earlier.check, [], [...waivedIn(earlier.check), point.id]));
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
    pay(draft, characterId, use);
    const character = characterOf(draft, characterId);
    refuseIfFutile(prospectOffTest(character.sheet, heldBy(draft.game, draft.state, character), use));
    draft.marks.gmUndoes = true;
    if (use === 'IGNORE_ARMOUR') {
      const ending = draft.state.turns?.round ? 'TURN_START' : 'ROUND';
      applyCondition(draft, characterId, { name: UNBURDENED, source: 'Destiny', ending });
    }
    if (use === 'RECOVER') updateSheet(draft, characterId, { damage: 0, injuries: 0 });
  },
});

export const destinyCommands = [
  useChronicleDestiny,
  useChronicleDestinyOnRoll,
  cancelChronicleDestiny,
] as const;
