import { sentenceCase } from '../../basics/text.ts';
import type { GameRules } from '../../engine/game.ts';
import { isGm, SPECTATOR_VIEWER, type Viewer } from '../../engine/viewer.ts';
import type { CheckRollFields, RollFields } from './entry-schema.ts';
import type { Proof, RecordedCheck, Roll } from './schema.ts';
import { viewCheck } from './view-check.ts';
import { BARE_RESULT } from './vocabulary.ts';

export interface RollAccess {
  /** A hidden character rolled, so the viewer gets at most the effects. */
  unseen: boolean;
  own: boolean;
  asked: boolean;
  result: boolean;
  difficulty: boolean;
  numbers: boolean;
  hiddenCharacters: boolean;
}

/** How much of a roll a viewer sees, given that they get its entry. */
export function rollAccess({ visibility, rollerKey, check }: Roll, viewer: Viewer): RollAccess {
  const [gm, own] = [isGm(viewer), viewer.key === rollerKey];
  const unseen = !gm && check?.characterHidden === true;
  const asked = !unseen && (visibility === 'PUBLIC' || gm || own);
  return {
    unseen,
    own,
    asked,
    result: visibility === 'BLIND' ? gm : asked,
    difficulty: gm || !check?.difficultyHidden,
    numbers: gm || own || !check?.numbersHidden,
    hiddenCharacters: gm,
  };
}

/** Whether a GM sees more of a roll than a spectator does. */
export function keepsAnythingBack(roll: Roll): boolean {
  const { asked, result, difficulty, numbers } = rollAccess(roll, SPECTATOR_VIEWER);
  const { check } = roll;
  const tellsOfHidden =
    check !== null && (check.targetHidden || check.adjustments.some(({ concealed }) => concealed));
  return tellsOfHidden || !(asked && result && difficulty && numbers);
}

/** The chain of commitments is the roller's alone: a gap in it would tell others who made a hidden roll. */
const viewProof = (proof: Proof, own: boolean, faces: boolean): Proof => ({
  index: own ? proof.index : null,
  commitment: proof.commitment,
  nonce: proof.nonce,
  asked: proof.asked,
  secret: faces ? proof.secret : null,
  nextCommitment: own ? proof.nextCommitment : null,
});

/** `spent` is what the entry paid to change the roll, if anything. */
export function viewRoll(roll: Roll, sees: RollAccess, spent?: string): RollFields {
  const asked = sees.asked && sees.numbers;
  const faces = sees.result && sees.numbers;
  return {
    visibility: roll.visibility,
    label: sees.asked ? roll.label : null,
    faces: faces ? roll.dice.map(({ value }) => value) : null,
    total: sees.result ? roll.total : null,
    expression: asked ? roll.expression : null,
    dice: faces ? roll.dice : null,
    rollerId: roll.rollerId,
    rollerName: roll.rollerName,
    realDice: roll.realDice,
    rolledInSecret: roll.rolledInSecret === true,
    proof: asked && roll.proof ? viewProof(roll.proof, sees.own, faces) : null,
    firstSeq: roll.firstSeq,
    revision: roll.revision,
    revisionLabel: roll.revision && ((sees.asked && spent) || sentenceCase(roll.revision)),
  };
}

export function viewCheckRoll(game: GameRules, check: RecordedCheck, sees: RollAccess): CheckRollFields {
  const target = sees.asked && (sees.hiddenCharacters || !check.targetHidden);
  const { outcome, total, margin, damage } = check.verdict;
  const view = sees.asked ? viewCheck(game, check, check, sees) : null;
  if (view && !check.inputs) view.withoutInputs = true;
  return {
    characterId: sees.asked ? check.characterId : null,
    characterName: sees.asked ? check.characterName : null,
    targetId: target ? check.targetId : null,
    targetName: target ? check.targetName : null,
    check: view,
    verdict: sees.result
      ? { outcome, total, margin: sees.difficulty ? margin : null, damage: sees.numbers ? damage : null }
      : null,
  };
}

/** One line that says only what its fields say. */
export function summariseRoll(roll: RollFields & Partial<CheckRollFields>): string {
  const { rollerName, characterName, targetName, check, verdict, expression, label, total } = roll;
  const what = check?.title ?? expression;
  if (!what) return `${rollerName} rolls ${roll.visibility === 'BLIND' ? 'blind' : 'privately'}`;
  const against = check?.difficulty ? ` against ${check.difficulty}` : '';
  const bare = total !== null && verdict?.outcome.code === BARE_RESULT;
  const result = [total === null ? '' : `${total}${against}`, !bare && verdict?.outcome.name]
    .filter(Boolean)
    .join(', ');
  return [
    roll.revisionLabel ? `${roll.revisionLabel}: ` : '',
    `${characterName ?? rollerName} rolls ${what}`,
    targetName ? ` on ${targetName}` : '',
    label ? (what.endsWith(')') && !targetName ? `, ${label}` : ` (${label})`) : '',
    result ? `: ${result}` : ' blind',
    roll.realDice ? ' [real dice]' : '',
  ].join('');
}
