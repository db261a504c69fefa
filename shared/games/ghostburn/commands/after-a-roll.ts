// What can be done with a finished roll: Luck, a hit's damage and First Aid.
import { choice, id, list, maybe } from '../../../basics/fields.ts';
import { refuse, refuseField } from '../../../basics/refusal.ts';
import { plural } from '../../../basics/text.ts';
import { commandsFor } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import { isGm } from '../../../engine/viewer.ts';
import { applyCondition } from '../../../features/afflictions/afflict.ts';
import { heldBy } from '../../../features/characters/held.ts';
import {
  characterOf,
  controlledCharacter,
  updateSheet,
  visibleCharacter,
} from '../../../features/characters/lookup.ts';
import type { Character } from '../../../features/characters/schema.ts';
import { recallToApply, recallUnapplied, wasApplied } from '../../../features/checks/applying.ts';
import { knownTargetId, recallCheck, rejudge } from '../../../features/checks/roll.ts';
import { catalogueAt } from '../../../features/conditions/catalogue.ts';
import { conditionInfluences } from '../../../features/conditions/evaluate.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { succeeded } from '../../../features/rolls/success.ts';
import { blowFor, hitOn, plainBlow, type Hit } from '../damage.ts';
import { LUCK, LUCK_USES, luckRefusal } from '../luck.ts';
import { harm, heal, stabilize } from '../play/health.ts';
import { conditionsOf } from '../play/prompts.ts';
import { refuseAfterFall, refuseBeforeBalance } from '../play/rechecks.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { damageStep, ladderEnd } from '../schema/codes.ts';
import { firstAidHealing, luckBonus } from '../sheet.ts';
import { findTrick } from '../tricks.ts';
import { termOf } from '../vocabulary.ts';

type Victim = Character<Sheet>;

const command = commandsFor<Ghostburn>();

/** Whether anything has come of the recalled roll that a new judgement would leave out of date. */
export function noteStaleResult(draft: Draft<Ghostburn>): void {
  if (wasApplied(draft)) draft.note('What it dealt or healed stands. Undo that to apply the new result.');
}

const playsRoller = (draft: Draft<Ghostburn>, { check }: CheckRoll<Ghostburn>) =>
  controlledCharacter(draft, check.characterId ?? refuse('BAD_USER_INPUT', 'No character made that roll.'));

/** Nothing but a GM's eye keeps a level that a player picked honest. */
function recallHonest(draft: Draft<Ghostburn>, seq: number): CheckRoll<Ghostburn> {
  const roll = recallToApply(draft, seq);
  if (roll.check.terms.levelPicked && !isGm(draft.viewer))
    refuse('FORBIDDEN', 'A player picked the level of that roll, so a GM applies it.');
  refuseBeforeBalance(draft, roll);
  refuseAfterFall(draft, roll);
  return roll;
}

/** The log says so even where the difficulty is hidden. */
export function noteRuling(draft: Draft<Ghostburn>, { check: { terms, basis } }: CheckRoll<Ghostburn>): void {
  if (!terms.ruling) return;
  const why = basis.ruled ? ' by the GM' : ', as it is off the ladder';
  draft.note(`Ruled ${terms.ruling.toLowerCase()}${why}`);
}

const rule = command({
  name: 'ruleGhostburnCheck',
  description:
    "GM only. Rules a finished check trivial or impossible, such as a player's own, and sets its dice aside.",
  who: 'GM',
  kind: 'ROLL',
  input: {
    seq: rollSeq,
    ruling: ladderEnd.nullable().describe('The ruling. Null takes one back, and the dice count again.'),
  },
  recalls: (input) => input.seq,
  run(draft, { seq, ruling }) {
    const roll = recallCheck(draft, seq);
    const { basis, terms } = roll.check;
    if (terms.kind === 'INJURY') refuse('BAD_USER_INPUT', 'An injury roll has no difficulty to rule on.');
    if (terms.ruling === ruling) refuse('NO_EFFECT', 'That is how the check already stands.');
    const ruled = { ...basis, ruled: ruling, decideOffLadder: false };
    if (ruling === null) draft.note(`${draft.viewer.name} takes the ruling back`);
    rejudge(draft, { ...roll, check: { ...roll.check, basis: ruled } }, []);
  },
});

const spendLuck = command({
  name: 'spendGhostburnLuck',
  description:
    "Spends one of the roller's Luck on a finished check, and judges the same faces again. Once a roll. A use that the spender can see would change nothing is refused as `NO_EFFECT`.",
  who: 'PLAYER',
  kind: 'ROLL',
  amendsWith: LUCK,
  input: {
    seq: rollSeq,
    use: choice(
      'GhostburnLuckUse',
      'BONUS adds 2, or 3 on the favored skill. FADE turns a Glitch into a Fade.',
      LUCK_USES,
    )
      .default('BONUS')
      .describe('What the point does.'),
  },
  recalls: (input) => input.seq,
  run(draft, { seq, use }) {
    const roll = recallUnapplied(draft, seq);
    const { id, name, sheet } = playsRoller(draft, roll);
    refuseBeforeBalance(draft, roll);
    const { adjustments, verdict, tags, difficultyHidden } = roll.check;
    const veiled = difficultyHidden && !isGm(draft.viewer) && roll.check.terms.kind !== 'INJURY';
    const faces = roll.dice.map(({ face }) => face);
    const refusal = luckRefusal(
      sheet,
      { terms: veiled ? null : roll.check.terms, tags, adjustments, verdict, faces },
      use,
    );
    if (refusal) throw refusal;
    const character = updateSheet(draft, id, { luckSpent: sheet.luckSpent + 1 });
    draft.note(`${name} spends Luck`, character);
    const effect =
      use === 'BONUS' ? { kind: 'BONUS', amount: luckBonus(sheet, tags) } : { kind: 'RESCUE', amount: 1 };
    rejudge(draft, roll, [{ source: LUCK, ...effect }]);
  },
});

/** The roll counted only its own target's cover. */
const isInCover = (
  { game, state }: Draft<Ghostburn>,
  victim: Victim,
  { check }: CheckRoll<Ghostburn>,
): boolean =>
  conditionInfluences(catalogueAt(game, state), {
    own: [],
    target: heldBy(game, state, victim, check.characterId),
    tags: check.tags,
  }).some(({ kind }) => kind === 'REDUCE');

function land(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>, victim: Victim, hit: Hit): void {
  const { title, terms, characterHidden } = roll.check;
  const open = roll.visibility === 'PUBLIC' && !characterHidden;
  if (hit.kills) return applyCondition(draft, victim.id, { name: 'Dead', source: open ? title : null });
  if (victim.numbersHidden) draft.note(`${victim.name} is hit${open ? ` by ${title}` : ''}`, victim);
  const step = `${termOf(hit.step)}${hit.times > 1 ? ` ×${hit.times}` : ''}`;
  const reduction = hit.reducedBy ? `, Reduced by ${hit.reducedBy}` : '';
  harm(draft, victim.id, hit.amount, open ? `${terms.attack?.weapon ?? title}, ${step}${reduction}` : null);
}

const dealDamage = command({
  name: 'dealGhostburnDamage',
  description:
    "Deals a hit's damage, after cover and armour. Once a roll. For GMs, the target's player, and the " +
    "attacker's player when the target is an NPC.",
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    seq: rollSeq,
    targetId: maybe(id).describe("GM only: who is hit, instead of the roll's target."),
    otherTargetIds: list(id, 2).describe('Who else takes it, from an attack that has several `targets`.'),
    step: maybe(damageStep).describe("GM only: the step before cover and armour, instead of the outcome's."),
  },
  recalls: (input) => input.seq,
  run(draft, input) {
    const roll = recallHonest(draft, input.seq);
    const { terms, verdict } = roll.check;
    const rolledAt = knownTargetId(draft, roll);
    const redirected = input.targetId !== null && input.targetId !== rolledAt;
    if ((input.step || redirected) && !isGm(draft.viewer))
      refuse('FORBIDDEN', "Only a GM can choose a hit's step or its target afterwards.");
    const attack = terms.attack ?? refuse('BAD_USER_INPUT', 'That roll deals no damage.');
    const blow =
      (input.step ? plainBlow(input.step) : blowFor(attack, verdict.outcome.code)) ??
      refuse('CONFLICT', 'That attack missed.');
    const targetId =
      input.targetId ??
      rolledAt ??
      refuse('BAD_USER_INPUT', 'That roll had no target. A GM can say who is hit.');
    const victimIds = [...new Set([targetId, ...input.otherTargetIds])];
    if (victimIds.length > attack.targets)
      refuseField(
        'otherTargetIds',
        'TOO_MANY',
        `that attack hits at most ${plural(attack.targets, 'target')}`,
      );

    for (const victim of victimIds.map((each) => visibleCharacter(draft, each))) {
      if (victim.npc) playsRoller(draft, roll);
      else controlledCharacter(draft, victim.id);
      const reduced =
        victim.id === rolledAt
          ? terms.reduced
          : (rolledAt === null && terms.reduced) || isInCover(draft, victim, roll);
      land(draft, roll, victim, hitOn(victim.sheet, attack, { reduced }, blow));
    }
  },
});

const giveFirstAid = command({
  name: 'giveGhostburnFirstAid',
  description:
    "Applies a First Aid roll that worked: its Bleeding or Dying target is Stabilized and heals Resilience + 2, and on a Cool Success the medic's Medicine too. For the medic's player, and GMs.",
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: { seq: rollSeq },
  recalls: (input) => input.seq,
  run(draft, { seq }) {
    const roll = recallHonest(draft, seq);
    const { choice, verdict } = roll.check;
    const targetId = knownTargetId(draft, roll);
    const medic = playsRoller(draft, roll);
    if (!findTrick(choice.trick ?? '')?.treats || !succeeded(verdict) || targetId === null)
      refuse('BAD_USER_INPUT', 'That is not a First Aid roll that worked on a target.');
    const { id, name, sheet } = visibleCharacter(draft, targetId);
    const conditions = conditionsOf(draft, id);
    if (conditions.includes('Dead')) refuse('CONFLICT', `${name} is dead.`);
    if (!conditions.some((each) => each === 'Bleeding' || each === 'Dying'))
      refuse('CONFLICT', `First Aid is for the Bleeding or Dying, and ${name} is neither.`);
    draft.note(`${name} is stabilized by First Aid`, characterOf(draft, id));
    stabilize(draft, id);
    heal(draft, id, firstAidHealing(sheet, medic.sheet, verdict.outcome.code), 'First Aid');
  },
});

export const afterRollCommands = [rule, spendLuck, dealDamage, giveFirstAid] as const;
