// Zod's complaints as refusals that a person can act on.
import type { z } from 'zod';
import { PROBLEMS } from './problems.ts';
import { fieldRefusal, REASONS, type Reason, type Refusal } from './refusal.ts';
import { figure, plural } from './text.ts';

type Problem = [reason: Reason, problem: string];

const KINDS: Record<string, string> = {
  number: PROBLEMS.notNumber,
  string: 'must be text',
  boolean: 'must be yes or no',
  array: 'must be a list',
};

function tooBig({ origin, maximum, inclusive }: z.core.$ZodIssueTooBig): Problem {
  const most = Number(maximum);
  if (origin === 'string') return ['TOO_LONG', `the limit is ${figure(most)} characters`];
  if (origin === 'array') return ['TOO_MANY', `the limit is ${figure(most)} items`];
  return ['TOO_LARGE', inclusive ? PROBLEMS.above(most) : `must be less than ${figure(most)}`];
}

function tooSmall({ origin, minimum, inclusive }: z.core.$ZodIssueTooSmall): Problem {
  const least = Number(minimum);
  if (origin !== 'string' && origin !== 'array')
    return ['TOO_SMALL', inclusive ? PROBLEMS.below(least) : `must be more than ${figure(least)}`];
  if (least === 1) return ['REQUIRED', PROBLEMS.empty];
  return ['TOO_SMALL', `needs at least ${plural(least, origin === 'string' ? 'character' : 'item')}`];
}

function wrongType({ expected, input }: z.core.$ZodIssueInvalidType): Problem {
  if (input == null) return ['REQUIRED', PROBLEMS.empty];
  if (expected === 'int') return ['NOT_WHOLE', PROBLEMS.notWhole];
  return ['INVALID', KINDS[expected] ?? 'is not the right kind of value'];
}

/** A schema's own check gives its words as its message, and may give a reason as `params: { reason }`. */
function problemOf(issue: z.core.$ZodIssue): Problem {
  if (issue.code === 'too_big') return tooBig(issue);
  if (issue.code === 'too_small') return tooSmall(issue);
  if (issue.code === 'invalid_type') return wrongType(issue);
  if (issue.code === 'invalid_value') return ['INVALID', 'is not one of the choices'];
  const given: unknown = issue.code === 'custom' && issue.params?.reason;
  return [Object.hasOwn(REASONS, String(given)) ? (given as Reason) : 'INVALID', issue.message];
}

export const refusalFor = (issue: z.core.$ZodIssue, place?: string): Refusal =>
  fieldRefusal((place ? [place, ...issue.path] : issue.path).join('.'), ...problemOf(issue));
