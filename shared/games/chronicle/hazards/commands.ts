import { z } from 'zod';
import { choice, flag, id, maybe, seq, whole } from '../../../basics/fields.ts';
import { refuse } from '../../../basics/refusal.ts';
import { isGm } from '../../../engine/viewer.ts';
import { characterOf, controlledCharacter, updateSheet } from '../../../features/characters/lookup.ts';
import { recallToApply } from '../../../features/checks/applying.ts';
import { DiceMemory } from '../../../features/journey/dice-memory.ts';
import { recallRoll } from '../../../features/rolls/recall.ts';
import { landBlow } from '../blows.ts';
import { command, type ChronicleDraft } from '../commands/command.ts';
import { isDead } from '../sheet.ts';
import { bodyOf } from './body.ts';
import { afflictionsKept, fell, healerNamed, oldSunburnCleared } from './facts.ts';
import { describeFall, HEIGHT_UNITS, softenedFall, wholeYards } from './fall.ts';
import { isKilled, withLevel } from './harm.ts';
import { record, recordBurning } from './record.ts';
import { level } from './schema.ts';
import { afterHurt } from './toll.ts';

const common = { kind: 'CHARACTER', undoable: true } as const;

const setAffliction = command({
  ...common,
  name: 'setAffliction',
  description: "GM only. Sets a character's sunburn or frostbite. Rising to sunburn 2 rolls its timer.",
  who: 'GM',
  input: {
    characterId: id.describe('Who has it.'),
    sunburn: maybe(level).describe('The level, 0 to 3. Null leaves it.'),
    frostbite: maybe(level).describe('The level, 0 to 3. Null leaves it.'),
    clearLasting: flag().describe(
      "Also ends sunburn's timed and permanent penalties above the present level.",
    ),
  },
  run(draft, { characterId, sunburn, frostbite, clearLasting }) {
    const character = characterOf(draft, characterId);
    const body = bodyOf(character.sheet);
    let harm = withLevel(body.harm, 'sunburn', sunburn ?? body.harm.sunburn);
    harm = withLevel(harm, 'frostbite', frostbite ?? harm.frostbite);
    if (harm.sunburn > body.harm.sunburn || harm.frostbite > body.harm.frostbite)
      harm = { ...harm, tallies: { ...harm.tallies, shelter: 0 } };
    if (clearLasting) {
      harm = {
        ...harm,
        worstSunburn: harm.sunburn,
        blisteredUntil: harm.sunburn < 2 ? null : harm.blisteredUntil,
      };
      draft.record(oldSunburnCleared, { character });
    }
    const dice = new DiceMemory(draft);
    const changed = recordBurning(
      draft,
      character,
      { ...body, harm },
      dice.dieFor({ characterId, hazard: 'set' }),
    );
    dice.save();
    if (!changed && !clearLasting) draft.record(afflictionsKept, { character });
  },
});

const setHealer = command({
  ...common,
  name: 'setHealer',
  description: "Names who rolls Healing in place of a character's recovery tests. For their player, and GMs.",
  who: 'PLAYER',
  input: {
    characterId: id.describe('The patient.'),
    healerId: maybe(id).describe('The healer, or null for none. Only a GM can name an NPC.'),
  },
  run(draft, { characterId, healerId }) {
    const patient = controlledCharacter(draft, characterId);
    const healer = healerId === null ? null : characterOf(draft, healerId);
    if (healer?.id === patient.id)
      refuse('BAD_USER_INPUT', `${patient.name} needs someone else as a healer.`);
    if (healer?.npc && !isGm(draft.viewer)) refuse('FORBIDDEN', 'Only a GM can make an NPC a healer.');
    // It may take the place of a hidden healer, whom the player sees as none.
    draft.behindTheScreen(() =>
      updateSheet(draft, characterId, { harm: { ...characterOf(draft, characterId).sheet.harm, healerId } }),
    );
    draft.record(healerNamed, { character: patient, healer });
  },
});

function rolledWounds(draft: ChronicleDraft, count: number, rollSeq: number | null): number {
  if (count === 0) return 0;
  const roll = rollSeq === null ? null : recallRoll(draft, rollSeq);
  if (roll?.dice.length !== count || roll.dice.some(({ sides }) => sides !== 6))
    refuse(
      'BAD_USER_INPUT',
      `This fall adds ${count}d6 wounds. Roll them first, and give that entry as rollSeq.`,
    );
  return roll.dice.reduce((sum, { face }) => sum + face, 0);
}

const applyFall = command({
  ...common,
  name: 'applyFall',
  description: 'GM only. Harms a character by the falling table. Armour does not help.',
  who: 'GM',
  input: {
    characterId: id.describe('Who falls.'),
    height: z.number().describe('How far. It is rounded down to whole yards.'),
    unit: choice('HeightUnit', 'What a height is measured in.', HEIGHT_UNITS)
      .default('YARDS')
      .describe('What `height` is in.'),
    degrees: whole(0, 4)
      .default(0)
      .describe('Degrees of an Agility (Acrobatics) test. Each takes a yard off.'),
    acrobaticsSeq: maybe(seq).describe(
      'The entry of the Acrobatics test. It then counts as applied, and takes no more Destiny.',
    ),
    rollSeq: maybe(seq).describe('For 31 yards or more: the entry in which the 3d6 were rolled.'),
    confirmDeath: flag().describe('A fall that would kill is refused without this.'),
  },
  recalls: ({ rollSeq, acrobaticsSeq }) => rollSeq ?? acrobaticsSeq,
  run(draft, { characterId, height, unit, degrees, acrobaticsSeq, rollSeq, confirmDeath }) {
    // An entry joins one thread, and a fall that rolls for wounds kills whatever the Acrobatics.
    if (acrobaticsSeq !== null && rollSeq === null) recallToApply(draft, acrobaticsSeq);
    const faller = characterOf(draft, characterId);
    const row = softenedFall(height, unit, degrees);
    const harm = { ...row, wounds: row.wounds + rolledWounds(draft, row.woundDice, rollSeq), woundDice: 0 };
    const body = afterHurt(bodyOf(faller.sheet), harm);
    if (isKilled(body) && !isDead(faller.sheet) && !confirmDeath)
      refuse(
        'CONFLICT',
        `That fall kills ${faller.name}, with ${describeFall(harm)}. Confirm the death to apply it.`,
      );
    const { damage, injuries, wounds } = harm;
    const yards = wholeYards(height, unit);
    draft.record(fell, { character: faller, yards, degrees, harm: { damage, injuries, wounds } });
    record(draft, faller, body);
    if (harm.damage > 0)
      landBlow(draft, characterId, {
        kind: 'DAMAGE',
        amount: harm.damage,
        source: 'A fall',
        attackerId: null,
      });
  },
});

export const hazardCommands = [setAffliction, setHealer, applyFall] as const;
