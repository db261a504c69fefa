import { sentenceCase } from '../../shared/basics/text.ts';
import type { Choice } from './types.ts';

/** Options for a `Select` or `Segmented`, from a list of codes. */
export const choices = <Value extends string>(
  values: readonly Value[],
  label: (value: Value) => string = sentenceCase,
): Choice<Value>[] => values.map((value) => ({ value, label: label(value) }));
