import { listOf } from '../../../shared/basics/text.ts';
import type { GameRules } from '../../../shared/engine/game.ts';
import { formatMoment } from '../../../shared/features/clock/time.ts';
import { ENDING_NAMES } from '../../../shared/features/conditions/endings.ts';
import type {
  AppliedCondition,
  ConditionDefinition,
  ConditionRule,
} from '../../../shared/features/conditions/schema.ts';

function describeRolls({ on, all, any, none }: Omit<ConditionRule, 'kind' | 'amount'>): string {
  const tags = [...all, any.join(' / ')].filter(Boolean).join(' + ') || 'All';
  return `${tags} rolls${on === 'AGAINST' ? ' against them' : ''}${none.length > 0 ? ` except ${listOf(none)}` : ''}`;
}

/** What a condition does, a line for each of its parts. */
export function describeCondition(
  { effects }: Pick<GameRules, 'effects'>,
  condition: ConditionDefinition,
): string[] {
  const { rules, grants, implies, replaces, damageAtTurnStart, damageAtTurnEnd, save, stacks, note } =
    condition;
  return [
    ...rules.map(
      (rule) => `${describeRolls(rule)}: ${effects[rule.kind]?.describe(rule.amount) ?? 'forbidden'}`,
    ),
    ...grants.map((grant) => `${describeRolls(grant)}: the target counts as ${grant.condition}`),
    implies.length > 0 && `Also ${listOf(implies)}`,
    replaces.length > 0 && `Replaces ${listOf(replaces)}`,
    damageAtTurnStart > 0 && `${damageAtTurnStart} damage as their turn starts`,
    damageAtTurnEnd > 0 && `${damageAtTurnEnd} damage as their turn ends`,
    save !== null && `A save against ${save} ends it`,
    stacks && 'Stacks',
    note,
  ].filter((line): line is string => Boolean(line));
}

export const describeEnding = ({ ending, untilMinute }: AppliedCondition): string =>
  untilMinute === null ? ENDING_NAMES[ending] : `until ${formatMoment(untilMinute)}`;
