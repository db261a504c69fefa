<script lang="ts">
  import type { ParsedDice } from '../../../shared/dice/notation.ts';
  import Field from '../../ui/Field.svelte';

  interface Props {
    text: string;
    parsed: ParsedDice;
    placeholder: string;
  }
  let { text = $bindable(), parsed, placeholder }: Props = $props();

  const CONTEXT = 14;
  const READINGS = [
    { sign: '!', name: 'Explode' },
    { sign: '*', name: 'Multiply' },
  ];
  let input: HTMLInputElement;
  let typing = $state(false);
  let pressed = $state(false);

  const error = $derived(parsed.ok || (parsed.error.code === 'EMPTY' && !pressed) ? null : parsed.error);
  // "2d" is no mistake while the 6 is on its way.
  const unfinished = $derived(typing && error?.position === text.length);

  /** Shows what is wrong and puts the cursor there. */
  export function pointAtError(): void {
    [typing, pressed] = [false, true];
    input.focus();
    if (!parsed.ok) input.setSelectionRange(parsed.error.position, parsed.error.position + 1);
  }
</script>

<div class="stack tight grow">
  <Field
    label="Dice"
    error={unfinished ? null : error?.message}
    hint={unfinished ? error?.message : parsed.ok && parsed.label ? `Label: ${parsed.label}` : undefined}
  >
    <input
      bind:this={input}
      bind:value={text}
      oninput={() => ([typing, pressed] = [true, false])}
      onblur={() => ([typing, pressed] = [false, false])}
      {placeholder}
      autocomplete="off"
      autocapitalize="off"
      spellcheck="false"
    />
  </Field>
  {#if error?.code === 'AMBIGUOUS'}
    {const { position } = $derived(error)}
    <div class="row tight">
      {#each READINGS as { sign, name } (sign)}
        <button
          type="button"
          class="small"
          onclick={() => (text = text.slice(0, position) + sign + text.slice(position + 1))}
        >
          {name}
        </button>
      {/each}
    </div>
  {:else if error && !unfinished && error.code !== 'EMPTY'}
    {const { position } = $derived(error)}
    {const [wrong = ' ', ...after] = $derived(text.slice(position, position + CONTEXT))}
    <p class="place small">
      <span class="visually-hidden">At character {position + 1}:</span>
      <code>
        {position > CONTEXT ? '…' : ''}{text.slice(Math.max(position - CONTEXT, 0), position)}<mark>
          {wrong}
        </mark>{after.join('')}
      </code>
    </p>
  {/if}
</div>

<style>
  input {
    font-family: var(--font-mono);
  }
  .place {
    position: relative;
  }
  code {
    white-space: pre;
  }
  mark {
    border-bottom: 2px solid;
    background: color-mix(in srgb, var(--bad) 12%, var(--surface));
    color: var(--bad);
    font-weight: 700;
  }
</style>
