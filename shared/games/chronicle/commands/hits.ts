import { isSame } from '../../../basics/changes.ts';
import { flag, id, label, maybe, whole } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { listOf } from '../../../basics/text.ts';
import { isGm } from '../../../engine/viewer.ts';
import { controls, isConcealed } from '../../../features/characters/access.ts';
import {
  characterOf,
  controlledCharacter,
  updateCharacter,
  updateSheet,
  visibleCharacter,
} from '../../../features/characters/lookup.ts';
import { recallToApply } from '../../../features/checks/applying.ts';
import { knownTargetId } from '../../../features/checks/roll.ts';
import { rollSeq } from '../../../features/rolls/commands.ts';
import { INTRIGUE } from '../conditions.ts';
import {
  afterHit,
  describeReserve,
  describeTrade,
  downfallOf,
  NO_TRADE,
  protectionOf,
  tradesFor,
  type HitKind,
  type Trade,
} from '../hits.ts';
import { hitKind } from '../schema/sheet.ts';
import { isDead, SHEET_LIMITS } from '../sheet.ts';
import type { ChronicleCharacter, Hit } from '../types.ts';
import { command, type ChronicleDraft } from './command.ts';

type Blow = Omit<Hit, 'id'>;

function takeHit(draft: ChronicleDraft, victimId: string, blow: Blow, trade: Trade): void {
  const { name, sheet } = characterOf(draft, victimId);
  const victim = updateCharacter(draft, victimId, { sheet: afterHit(sheet, blow, trade) });
  const taken = describeTrade(trade) ?? `${blow.amount} ${blow.kind.toLowerCase()}`;
  const fatal = isDead(victim.sheet) && !isDead(sheet);
  const result = fatal ? 'a fatal wound' : `${taken}: ${describeReserve(victim.sheet, blow.kind)}`;
  draft.noteNumbers(`${name} takes ${result}`, victim);
  const downfall = downfallOf(victim.sheet, blow.kind);
  if (downfall && downfall !== downfallOf(sheet, blow.kind))
    draft.noteTurningPoint(`${name} is ${downfall}`, victim);
}

/** Waiting out a hit must not escape it, so what still waits when a conflict ends is taken in full. */
export function takeWaitingHits(draft: ChronicleDraft, victimId: string, kind: HitKind): void {
  const { hits } = characterOf(draft, victimId).sheet;
  const due = hits.filter((hit) => hit.kind === kind);
  if (due.length > 0) updateSheet(draft, victimId, { hits: hits.filter((hit) => hit.kind !== kind) });
  for (const hit of due) takeHit(draft, victimId, hit, NO_TRADE);
}

/** Lands a blow that nothing more protects against. It waits on the sheet if the victim has a choice. */
export function landBlow(draft: ChronicleDraft, victimId: string, blow: Blow): void {
  if (blow.amount < 1) return;
  const { sheet } = characterOf(draft, victimId);
  if (tradesFor(sheet, blow).length === 1 || sheet.hits.length >= SHEET_LIMITS.hits)
    return takeHit(draft, victimId, blow, NO_TRADE);
  const victim = updateSheet(draft, victimId, { hits: [...sheet.hits, { id: draft.newId('hit'), ...blow }] });
  draft.noteNumbers(`${victim.name} has ${blow.amount} ${blow.kind.toLowerCase()} to take`, victim);
}

function strike(draft: ChronicleDraft, victim: ChronicleCharacter, blow: Blow, protection: number): void {
  const amount = Math.max(0, blow.amount - protection);
  const shield = blow.kind === 'DAMAGE' ? 'armour' : 'disposition';
  if (protection > 0)
    draft.noteNumbers(
      `${blow.amount} ${blow.kind.toLowerCase()}, less ${protection} for ${shield}, leaves ${amount}`,
      victim,
    );
  landBlow(draft, victim.id, { ...blow, amount });
}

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

    const victim = visibleCharacter(
      draft,
      input.targetId ?? targetId ?? refuse('BAD_USER_INPUT', 'That roll has no target. A GM can name one.'),
    );
    const attacker = sides.find(({ id }) => id === check.characterId);
    const source = attacker && !isConcealed(attacker) ? attacker.name : 'Someone';
    const kind = check.tags.includes(INTRIGUE) ? 'INFLUENCE' : 'DAMAGE';
    draft.note(`${source} ${kind === 'DAMAGE' ? 'hits' : 'works on'} ${victim.name}`, victim);
    strike(draft, victim, { kind, amount, source }, protectionOf(victim, kind, check.characterId));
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
    const source = input.source || draft.viewer.name;
    draft.note(`${victim.name} suffers ${kind.toLowerCase()} (${source})`, victim);
    strike(draft, victim, { kind, amount, source }, piercing ? 0 : protectionOf(victim, kind, null));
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
    updateSheet(draft, characterId, { hits: sheet.hits.filter((each) => each !== hit) });
    takeHit(draft, characterId, hit, trade);
  },
});

export const hitCommands = [dealChronicleHit, harmChronicleCharacter, takeChronicleHit] as const;
