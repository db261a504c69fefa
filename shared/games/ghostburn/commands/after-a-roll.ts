// What can be done with a finished roll: a hit's damage and First Aid.
import { id, list, maybe } from '../../../basics/fields.ts';
import { refuse, refuseField } from '../../../basics/refusal.ts';
import { plural } from '../../../basics/text.ts';
import { commandsFor } from '../../../engine/command.ts';
import type { Draft } from '../../../engine/draft.ts';
import { isGm } from '../../../engine/viewer.ts';
import { applyCondition } from '../../../features/afflictions/afflict.ts';
import { heldBy } from '../../../features/characters/held.ts';
import { characterOf, controlledCharacter, visibleCharacter } from '../../../features/characters/lookup.ts';
import type { Character } from '../../../features/characters/schema.ts';
import { recallToApply } from '../../../features/checks/applying.ts';
import { knownTargetId } from '../../../features/checks/roll.ts';
import { catalogueAt } from '../../../features/conditions/catalogue.ts';
import { conditionInfluences } from '../../../features/conditions/evaluate.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import type { CheckRoll } from '../../../features/rolls/schema.ts';
import { succeeded } from '../../../features/rolls/success.ts';
import { blowFor, hitOn, plainBlow, type Hit } from '../damage.ts';
import { FIRST_AID_TO_HIDDEN_NUMBERS, HARM_TO_HIDDEN_NUMBERS } from '../disclosures.ts';
import { harm, heal, stabilize } from '../play/health.ts';
import { conditionsOf } from '../play/prompts.ts';
import { refuseAfterFall, refuseBeforeBalance } from '../play/rechecks.ts';
import type { Ghostburn, Sheet } from '../schema.ts';
import { damageStep } from '../schema/codes.ts';
import { firstAidHealing } from '../sheet.ts';
import { findTrick } from '../tricks.ts';
import { playsRoller } from './roller.ts';

type Victim = Character<Sheet>;

const command = commandsFor<Ghostburn>();

/** Nothing but a GM's eye keeps a level that a player picked honest. */
function recallHonest(draft: Draft<Ghostburn>, seq: number): CheckRoll<Ghostburn> {
  const roll = recallToApply(draft, seq);
  if (roll.check.terms.levelPicked && !isGm(draft.viewer))
    refuse('FORBIDDEN', 'A player picked the level of that roll, so a GM applies it.');
  refuseBeforeBalance(draft, roll);
  refuseAfterFall(draft, roll);
  return roll;
}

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

/** The log names the weapon and the step only where everyone saw the roll. */
function land(draft: Draft<Ghostburn>, roll: CheckRoll<Ghostburn>, victimId: string, hit: Hit): void {
  const { title, terms, characterHidden } = roll.check;
  const open = roll.visibility === 'PUBLIC' && !characterHidden;
  if (hit.kills) applyCondition(draft, victimId, { name: 'Dead', source: open ? title : null });
  else if (open) harm(draft, victimId, hit.amount, terms.attack?.weapon ?? title, hit);
  else harm(draft, victimId, hit.amount, null);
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

    for (const { id, npc } of victimIds.map((each) => visibleCharacter(draft, each))) {
      if (npc) playsRoller(draft, roll);
      else controlledCharacter(draft, id);
      draft.disclose(HARM_TO_HIDDEN_NUMBERS, () => {
        const victim = characterOf(draft, id);
        const reduced =
          id === rolledAt
            ? terms.reduced
            : (rolledAt === null && terms.reduced) || isInCover(draft, victim, roll);
        land(draft, roll, id, hitOn(victim.sheet, attack, { reduced }, blow));
      });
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
    const { id, name } = visibleCharacter(draft, targetId);
    const conditions = conditionsOf(draft, id);
    if (conditions.includes('Dead')) refuse('CONFLICT', `${name} is dead.`);
    if (!conditions.some((each) => each === 'Bleeding' || each === 'Dying'))
      refuse('CONFLICT', `First Aid is for the Bleeding or Dying, and ${name} is neither.`);
    draft.disclose(FIRST_AID_TO_HIDDEN_NUMBERS, () => {
      const healing = firstAidHealing(characterOf(draft, id).sheet, medic.sheet, verdict.outcome.code);
      stabilize(draft, id, { byFirstAid: true });
      heal(draft, id, healing, 'First Aid');
    });
  },
});

export const afterRollCommands = [dealDamage, giveFirstAid] as const;
