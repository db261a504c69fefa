import { capitalised } from '../../../shared/basics/text.ts';
import type { SessionView } from '../../../shared/engine/state.ts';
import type { RequestView } from '../../../shared/features/requests/schema.ts';
import { nameOf } from '../characters/cast.ts';

export function describeRequest(view: SessionView, { title, targetId, label, cause }: RequestView): string {
  // The table's own labels are written for the middle of a log line. A GM's stays as it was typed.
  const about = label && (cause ? capitalised(label) : label);
  return `${about ? `${about} · ` : ''}${title}${targetId ? ` on ${nameOf(view, targetId)}` : ''}`;
}
