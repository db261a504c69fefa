import { isSame } from '../../../basics/changes.ts';
import { flag, id, label, maybe, whole } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { listOf } from '../../../basics/text.ts';
import { isGm } from '../../../engine/viewer.ts';
import { controls, isConcealed } from '../../../features/characters/access.ts';
import { actFor } from '../../../features/characters/acting.ts';
import { characterOf, controlledCharacter } from '../../../features/characters/lookup.ts';
import { recallToApply } from '../../../features/checks/applying.ts';
import { knownTargetId } from '../../../features/checks/roll.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import { bearHit, landBlow } from '../blows.ts';
import { INTRIGUE } from '../conditions.ts';
import { hitDealt } from '../conflict-facts.ts';
import { afterHit, describeTrade, protectionOf, tradesFor } from '../hits.ts';
import { hitKind } from '../schema/sheet.ts';
import { isDead } from '../sheet.ts';
import { command } from './command.ts';
import { A_HIT } from './hit-disclosure.ts';

const dealChronicleHit = command({
  name: 'dealChronicleHit',
  description:
    "Deals a hit's damage or influence, less the target's armour or disposition, once. For either side's player, and GMs. " +
    'Only a GM deals one that was rolled in secret.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    seq: rollSeq,
    targetId: maybe(id).describe("GM only: who is hit, if it is not the roll's own target."),
  },
  recalls: (input) => input.seq,
  run(draft, input) {
    const roll = recallToApply(draft, input.seq);
    const { check } = roll;
    const targetId = knownTargetId(draft, roll);
    const amount = check.verdict.damage ?? refuse('BAD_USER_INPUT', 'That roll is not a hit.');
    const sides = draft.state.characters.filter(({ id }) => id === check.characterId || id === targetId);
    if (!isGm(draft.viewer) && (input.targetId || !sides.some((side) => controls(draft.viewer, side))))
      refuse('FORBIDDEN', "Only a GM or either side's player can deal a hit, and only a GM can redirect it.");

    const victim = characterOf(
      draft,
      input.targetId ?? targetId ?? refuse('BAD_USER_INPUT', 'That roll has no target. A GM can name one.'),
    );
    const attacker = sides.find(({ id }) => id === check.characterId);
    const named = attacker && !isConcealed(attacker) ? attacker : null;
    const kind = check.tags.includes(INTRIGUE) ? 'INFLUENCE' : 'DAMAGE';
    for (const side of sides) if (controls(draft.viewer, side)) actFor(draft, side);
    draft.record(hitDealt, { character: victim, attacker: named, kind });
    draft.disclose(A_HIT, () => {
      const attackerId = draft.find('characters', check.characterId ?? '')?.id ?? null;
      const blow = { kind, amount, source: named?.name ?? 'Someone', attackerId } as const;
      landBlow(draft, victim.id, blow, protectionOf(characterOf(draft, victim.id), kind, attackerId));
    });
    // Even if nothing got through, or the lack of an undo would give hidden armour away.
    draft.marks.undoable = true;
  },
});

const harmChronicleCharacter = command({
  name: 'harmChronicleCharacter',
  description: 'Deals damage or influence that comes from no roll. For their player, and GMs.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    characterId: id.describe('Who suffers it.'),
    kind: hitKind.default('DAMAGE').describe('What it wears down.'),
    amount: whole(1, 999).describe('How much, before armour or disposition.'),
    piercing: flag().describe('Whether it ignores armour and disposition.'),
    source: maybe(label).describe('Where it comes from.'),
  },
  run(draft, { characterId, kind, amount, piercing, ...input }) {
    const victim = controlledCharacter(draft, characterId);
    const blow = { kind, amount, source: input.source || draft.viewer.name, attackerId: null };
    landBlow(draft, characterId, blow, piercing ? 0 : protectionOf(victim, kind, null));
  },
});

const takeChronicleHit = command({
  name: 'takeChronicleHit',
  description:
    'Takes a waiting hit: in full, or with injuries, a wound or frustration. For their player, and GMs.',
  who: 'PLAYER',
  kind: 'CHARACTER',
  undoable: true,
  input: {
    characterId: id.describe('Who was hit.'),
    hitId: id.describe("One of the sheet's `hits`."),
    injuries: whole(0, 99).default(0).describe('Each takes Endurance off the damage.'),
    wound: flag().describe('Cancels all of the damage.'),
    frustration: whole(0, 99).default(0).describe('Each takes Will off the influence.'),
    unlessFatal: flag().describe('Refuses a wound that would kill.'),
  },
  run(draft, { characterId, hitId, unlessFatal, ...trade }) {
    const { name, sheet } = controlledCharacter(draft, characterId);
    const hit =
      sheet.hits.find(({ id }) => id === hitId) ??
      refuse('NOT_FOUND', `That hit is no longer waiting for ${name}.`);
    const trades = tradesFor(sheet, hit);
    if (!trades.some((each) => isSame(each, trade))) {
      const ways = listOf(trades.map((each) => describeTrade(each) ?? 'the whole hit'));
      refuse('BAD_USER_INPUT', `${name} cannot take it that way. The choices are ${ways}.`);
    }
    if (unlessFatal && trade.wound && isDead(afterHit(sheet, hit, trade)))
      refuse('STALE', `A wound would now kill ${name}. Choose again.`);
    bearHit(draft, characterId, hit, trade);
  },
});

export const hitCommands = [dealChronicleHit, harmChronicleCharacter, takeChronicleHit] as const;
