import { isSame } from '../../basics/changes.ts';
import { list, maybe, name } from '../../basics/fields.ts';
import { LIMITS } from '../../basics/limits.ts';
import { refuse } from '../../basics/refusal.ts';
import { command } from '../../engine/command.ts';
import type { Draft } from '../../engine/draft.ts';
import { catalogueAt } from '../conditions/catalogue.ts';
import { definitionsIn, excerptFor } from '../conditions/excerpt.ts';
import type { Origin } from '../conditions/influence.ts';
import { circumstances } from '../rolls/check-schema.ts';
import { rollSeq } from '../rolls/commands.ts';
import type { RecordedCheck } from '../rolls/schema.ts';
import { amendmentOf } from './amendment.ts';
import { rollAmended } from './facts.ts';
import { extraInfluences } from './plan.ts';
import { rejudge } from './rejudge.ts';
import { replan } from './replan.ts';
import { recallCheck } from './roll.ts';
import { waivedAmong } from './waivers.ts';

interface Correction {
  waive: string[] | null;
  conditions: string[];
  targetConditions: string[];
}

/** Whether a correction sets aside all that one side's condition did to a check. */
function waivesWholly(
  { waive }: Correction,
  { adjustments }: RecordedCheck,
  side: Origin['side'],
  name: string,
) {
  const its = adjustments.filter(({ condition, origin }) => condition === name && origin.side === side);
  const setAside = waivedAmong(adjustments, waive ?? []);
  return its.length > 0 && its.every(({ id }) => setAside.includes(id));
}

/** A definition that the roll recorded counts as it was then, and any other as it is now. */
function withConditions({ game, state }: Draft, check: RecordedCheck, correction: Correction): RecordedCheck {
  if (correction.conditions.length + correction.targetConditions.length === 0) return check;
  const inputs =
    check.inputs ??
    refuse(
      'CONFLICT',
      'That roll is from an earlier version, which did not record enough to work conditions in. Add a modifier instead.',
    );
  const today = catalogueAt(game, state);
  const known = definitionsIn(game, inputs.definitions, today);
  const definitionOf = (name: string) => known.find(name) ?? today.get(name);

  function corrected(side: Origin['side'], held: string[], names: string[]): string[] {
    const added = names.map((each) => definitionOf(each).name);
    // Waiving Full Cover and adding Partial Cover means that they had the one instead of the other.
    const givesWay = (old: string) =>
      known.find(old)?.replaces.some((each) => added.includes(each)) &&
      waivesWholly(correction, check, side, old);
    return [...held.filter((old) => !givesWay(old)), ...added];
  }
  const conditions = corrected('ROLLER', inputs.conditions, correction.conditions);
  const targetConditions = corrected('TARGET', inputs.targetConditions, correction.targetConditions);
  const named = [
    ...inputs.definitions.map((each) => each.name),
    ...correction.conditions,
    ...correction.targetConditions,
  ];
  const definitions = excerptFor(game, known, named);
  return { ...check, inputs: { ...inputs, conditions, targetConditions, definitions } };
}

const effectOf = ({ adjustments, terms }: RecordedCheck) => [
  terms,
  adjustments
    .map(({ kind, amount, condition, origin }) => [kind, amount, condition, origin.side].join())
    .sort(),
];

export const amendRoll = command({
  name: 'amendRoll',
  description:
    'GM only. Judges the same faces again after a correction, as a new entry. Both stay in the log.',
  who: 'GM',
  kind: 'ROLL',
  input: {
    seq: rollSeq,
    waive: maybe(circumstances.waive.unwrap()).describe('If given, exactly these adjustments are set aside.'),
    extras: circumstances.extras,
    conditions: list(name, 10).describe('Conditions that the roller had.'),
    targetConditions: list(name, 10).describe('Conditions that the target had, such as cover.'),
  },
  recalls: (input) => input.seq,
  run(draft, input) {
    const roll = recallCheck(draft, input.seq);
    const extras = extraInfluences(draft.game, input.extras, { name: draft.viewer.name, isGm: true });
    const check = replan(
      draft.game,
      withConditions(draft, roll.check, input),
      extras,
      input.waive ?? undefined,
    );
    if (input.waive === null && isSame(effectOf(check), effectOf(roll.check)))
      refuse('NO_EFFECT', 'That changes nothing in this roll. Add a modifier, or waive an adjustment.');
    if (check.adjustments.length > Math.max(LIMITS.adjustments, roll.check.adjustments.length))
      refuse('TOO_MANY', `A roll has at most ${LIMITS.adjustments} adjustments.`);
    draft.record(rollAmended, amendmentOf(draft.game, roll.check, check));
    rejudge(draft, roll, check);
  },
});
