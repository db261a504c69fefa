<!-- Text that is saved when its field is left. Until the save succeeds, what was typed stays. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Field from './Field.svelte';

  interface Props {
    label: string;
    value: string;
    maxlength: number;
    rows?: number;
    readonly?: boolean;
    save: (text: string) => Promise<unknown>;
  }
  let { label, value, maxlength, rows, readonly, save }: Props = $props();
  let typed: string | undefined;
  let draft = $state<string>();

  function type(text: string) {
    typed = draft = text;
  }

  async function commit() {
    const text = typed;
    typed = undefined;
    if (text !== undefined && (await save(text)) && draft === text) draft = undefined;
  }

  onDestroy(commit);
</script>

<Field {label}>
  {#if rows}
    <textarea
      {rows}
      dir="auto"
      {maxlength}
      {readonly}
      bind:value={() => draft ?? value, type}
      onchange={commit}></textarea>
  {:else}
    <input
      autocomplete="off"
      dir="auto"
      {maxlength}
      {readonly}
      bind:value={() => draft ?? value, type}
      onchange={commit}
    />
  {/if}
</Field>
