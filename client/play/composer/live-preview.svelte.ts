import type { CheckChoices } from '../../../shared/checks/attempt.ts';
import { previewFromView, type Preview } from '../../../shared/checks/preview.ts';
import { answer, messageOf, type Answer } from '../../../shared/refusal.ts';
import { queryDocument } from '../../net/api.ts';
import type { Table } from '../../table/table.svelte.ts';

export const previewHere = (table: Table, choices: CheckChoices): Answer<Preview> | null =>
  answer(() => previewFromView(table.ui.rules, table.view, choices));

/** Follows the choices and the table. The server is asked only when the check takes numbers hidden here. */
export function livePreview(table: Table, choices: () => CheckChoices) {
  const asked = $derived(JSON.stringify(choices()));
  const local = $derived(previewHere(table, choices()));
  let remote = $state.raw<{ asked: string; answer: Answer<Preview> }>();
  let rolls = $state(0);
  const shown = $derived(local ?? remote?.answer);
  const value = $derived(shown && !('refusal' in shown) ? shown : undefined);

  $effect(() => {
    if (local) return void (remote = undefined);
    // Any entry may have moved a hidden number, and a refused roll shows that one has.
    void [table.view.seq, rolls];
    const [wanted, name] = [asked, table.ui.operations.preview];
    let latest = true;
    table
      .query<Record<string, { json: Preview }>>(queryDocument(name, 'json'), {
        input: JSON.parse(wanted),
      })
      .then(
        (data) => data[name]?.json,
        (error) => ({ refusal: messageOf(error) }),
      )
      .then((answer) => latest && answer && (remote = { asked: wanted, answer }));
    return () => (latest = false);
  });

  return {
    get value() {
      return value;
    },
    get terms() {
      return value?.check.terms ?? null;
    },
    get refusal() {
      return shown && 'refusal' in shown ? shown.refusal : undefined;
    },
    get forbidden() {
      return (value?.forbiddenBy.length ?? 0) > 0;
    },
    /** Whether the server has yet to answer for these very choices. An earlier answer is shown till then. */
    get pending() {
      return !local && remote?.asked !== asked;
    },
    /** What the roller sees, for the server to hold the roll to. */
    get lines() {
      return value?.lines ?? null;
    },
    refresh: () => void rolls++,
  };
}

export type LivePreview = ReturnType<typeof livePreview>;
