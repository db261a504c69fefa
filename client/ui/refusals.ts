// A refusal that blames a field is shown under that field, in the form that was sent.
import { tick } from 'svelte';
import type { Attachment } from 'svelte/attachments';
import { messageOf, Refusal } from '../../shared/basics/refusal.ts';
import { toast } from './messages.svelte.ts';
import { actingControl } from './taps.ts';

const fields = new Map<Element, { name: string; show: (problem: string) => void }>();

/** Makes an element the place for refusals of the input field with this path, or of anything inside it. */
export const placeForRefusals =
  (name: string, show: (problem: string) => void): Attachment =>
  (element) => {
    fields.set(element, { name, show });
    return () => fields.delete(element);
  };

/** The form or dialog that is sending now. Ask before awaiting anything. */
export function sendingForm(): Element | null {
  const sender = actingControl() ?? document.activeElement;
  return sender?.closest('form, dialog') ?? [...document.querySelectorAll('dialog')].at(-1) ?? null;
}

/** Says whether the form has the field in sight. If not, the caller shows the refusal some other way. */
export function showAtField(error: unknown, form: Element | null): boolean {
  if (!(error instanceof Refusal) || !error.blame || !form) return false;
  const { field, problem } = error.blame;
  for (const [element, { name, show }] of fields) {
    const blamed = field === name || field.startsWith(`${name}.`);
    if (!blamed || !form.contains(element) || element.closest('details:not([open])')) continue;
    if (element.getClientRects().length === 0) continue;
    show(problem);
    void tick().then(() => element.scrollIntoView({ block: 'nearest' }));
    return true;
  }
  return false;
}

export function showRefusal(error: unknown, form: Element | null): void {
  if (!showAtField(error, form)) toast(messageOf(error), 'bad');
}
