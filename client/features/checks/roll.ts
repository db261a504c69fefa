import { readFaces } from '../../../shared/dice/real.ts';
import type { CheckChoices } from '../../../shared/features/checks/attempt.ts';
import type { Table } from '../../table/table.svelte.ts';
import { sendingForm, showRefusal } from '../../ui/refusals.ts';
import type { LivePreview } from './live-preview.svelte.ts';

interface Details {
  label?: string;
  /** Without these the server rolls. */
  typedFaces?: string | null;
}

/** Whether it was rolled; if not, the reason has been shown. The server refuses it unless `previewed` still holds. */
export async function rollCheck(
  table: Table,
  choices: CheckChoices,
  previewed: string[] | null,
  { label, typedFaces = null }: Details = {},
): Promise<boolean> {
  let faces: number[] | null;
  try {
    faces = typedFaces === null ? null : readFaces(typedFaces);
  } catch (error) {
    showRefusal(error, sendingForm());
    return false;
  }
  const input = { ...choices, previewed, label, faces };
  return (await table.roll(table.ui.operations.roll, input as never)) !== null;
}

/** Rolls exactly what a preview shows. */
export async function rollPreviewed(table: Table, preview: LivePreview, details?: Details): Promise<boolean> {
  const rolled = await rollCheck(table, preview.choices, preview.lines, details);
  if (!rolled) preview.refresh();
  return rolled;
}
