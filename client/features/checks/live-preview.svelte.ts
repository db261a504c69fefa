import { answer, messageOf, type Answer } from '../../../shared/basics/refusal.ts';
import type { CheckChoices } from '../../../shared/features/checks/attempt.ts';
import { previewFromView, type Preview } from '../../../shared/features/checks/preview.ts';
import { queryDocument, randomId } from '../../net/api.ts';
import type { Table } from '../../table/table.svelte.ts';

/** Null when the check takes numbers that are hidden from this viewer. */
export const previewHere = (table: Table, choices: CheckChoices): Answer<Preview> | null =>
  answer(() => previewFromView(table.ui.rules, table.view, choices));

function previewThere(table: Table, input: CheckChoices & { follow?: string }): Promise<Answer<Preview>> {
  const name = table.ui.operations.preview;
  return table.query<Record<string, { json: Preview }>>(queryDocument(name, 'json'), { input }).then(
    (data) => data[name]?.json ?? { refusal: 'The server gave no preview.' },
    (error) => ({ refusal: messageOf(error) }),
  );
}

/** The lines of a preview as things stand now, or null if it is refused. */
export async function linesNow(table: Table, choices: CheckChoices): Promise<string[] | null> {
  const preview = previewHere(table, choices) ?? (await previewThere(table, choices));
  return 'lines' in preview ? preview.lines : null;
}

/**
 * Some choices together with what they come to, so that a form shows and sends the same thing. It follows the table.
 * The server is asked only when the check takes numbers hidden here, and it says when those change the preview.
 */
export function livePreview(table: Table, chosen: () => CheckChoices) {
  // As text, so that choosing the same again works nothing out.
  const asked = $derived(JSON.stringify(chosen()));
  const choices: CheckChoices = $derived(JSON.parse(asked));
  const local = $derived(previewHere(table, choices));
  let remote = $state.raw<{ asked: string; answer: Answer<Preview> }>();
  let refreshes = $state(0);
  const shown = $derived(local ?? remote?.answer);
  const value = $derived(shown && !('refusal' in shown) ? shown : undefined);
  const follow = randomId();

  $effect(() => table.connection.onPreviewChanged((name) => name === follow && refreshes++));

  $effect(() => {
    if (local) return void (remote = undefined);
    // Any entry may have moved a hidden number, and a new socket follows nothing until it is asked.
    void [table.view.seq, table.connection.status, refreshes];
    const wanted = asked;
    let latest = true;
    previewThere(table, { ...choices, follow }).then(
      (answer) => latest && (remote = { asked: wanted, answer }),
    );
    return () => (latest = false);
  });

  return {
    get choices() {
      return choices;
    },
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
    refresh: () => void refreshes++,
  };
}

export type LivePreview = ReturnType<typeof livePreview>;
