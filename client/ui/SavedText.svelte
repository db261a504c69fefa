<!--
  Text that is saved after a pause, and when its field is left. Until the save succeeds, what was typed stays, through
  a reload too. Otherwise it follows `value`.
-->
<script lang="ts">
  import { onDestroy, onMount, untrack } from 'svelte';
  import { cleanLine, cleanText } from '../../shared/basics/text.ts';
  import { useDraft } from '../table/draft.svelte.ts';
  import { showText } from './caret.ts';
  import Field from './Field.svelte';

  const FIRST_PAUSE_MS = 2000;
  /** Each save is a line in the log, so a long spell of writing is saved less often. */
  const LATER_PAUSE_MS = 15_000;

  interface Props {
    label: string;
    value: string;
    maxlength: number;
    /** The input field that it fills, for refusals. */
    name?: string;
    /** The id of what it belongs to, where several things have this field. */
    of?: string;
    rows?: number;
    hideLabel?: boolean;
    readonly?: boolean;
    /** `from` is the text that the typing began on. It gives null if it was refused. */
    save: (text: string, from: string) => Promise<unknown>;
  }
  let { label, value, maxlength, name, of, rows, hideLabel, readonly, save }: Props = $props();

  const draft = useDraft<{ text: string; from: string } | null>(
    untrack(() => `text.${of}.${name ?? label}`),
    () => null,
  );
  const clean = untrack(() => (rows ? cleanText : cleanLine));
  /** Saving drops the space or new line that someone has paused after, which they still need. */
  let tail = $state('');
  let refused = $state(false);
  /** Draws the field anew, without its refusal. */
  let discards = $state(0);
  let pause = FIRST_PAUSE_MS;
  let saving: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  function type({ currentTarget: { value: text } }: { currentTarget: { value: string } }) {
    draft.value = { text, from: draft.value?.from ?? value };
    tail = text.slice(text.trimEnd().length);
    refused = false;
    clearTimeout(timer);
    // A name that has been emptied is about to be typed anew.
    if (rows || clean(text)) timer = setTimeout(commit, pause);
  }

  async function commit() {
    clearTimeout(timer);
    if (!draft.value) return;
    const { text } = draft.value;
    if (text === saving) return;
    if (saving === undefined && clean(text) === value) return draft.clear();
    // An earlier save that is still under way lands first, so this one starts from it.
    const from = saving === undefined ? draft.value.from : clean(saving);
    saving = text;
    if (rows) pause = LATER_PAUSE_MS;
    const saved = await save(text, from);
    if (saving === text) saving = undefined;
    if (draft.value?.text !== text) {
      if (saved && draft.value) draft.value.from = clean(text);
    } else if (saved) draft.clear();
    else refused = true;
  }

  function leave() {
    tail = '';
    void commit();
    pause = FIRST_PAUSE_MS;
  }

  function discard() {
    draft.clear();
    refused = false;
    discards++;
  }

  const show = (field: HTMLInputElement | HTMLTextAreaElement) =>
    showText(field, draft.value?.text ?? value + tail);

  onMount(() => void commit());
  onDestroy(() => {
    if (draft.value && !rows && !clean(draft.value.text)) draft.clear();
    else void commit();
  });
</script>

<svelte:document onvisibilitychange={commit} />

<div class="stack tight grow">
  {#key discards}
    <Field {label} {name} {hideLabel}>
      {#if rows}
        <textarea {rows} dir="auto" {maxlength} {readonly} oninput={type} onblur={leave} {@attach show}
        ></textarea>
      {:else}
        <input
          autocomplete="off"
          dir="auto"
          {maxlength}
          {readonly}
          oninput={type}
          onchange={commit}
          onblur={leave}
          {@attach show}
        />
      {/if}
    </Field>
  {/key}
  {#if refused}
    <p class="row tight small">
      Not saved. <button type="button" class="small" onclick={discard}>Discard this change</button>
    </p>
  {/if}
</div>
