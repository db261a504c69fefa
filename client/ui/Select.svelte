<script lang="ts" generics="Value">
  import Field from './Field.svelte';
  import type { Choice } from './types.ts';

  interface Props {
    label: string;
    options: readonly Choice<Value>[];
    value: Value;
    hideLabel?: boolean;
    onchange?: (value: Value) => void;
  }
  let { label, options, value = $bindable(), hideLabel = false, onchange }: Props = $props();

  function choose(chosen: Value) {
    value = chosen;
    onchange?.(chosen);
  }
</script>

{#snippet control()}
  <select aria-label={hideLabel ? label : undefined} bind:value={() => value, choose}>
    <!-- By place, since relabelling an option costs far less than replacing it. -->
    {#each options as option, place (place)}
      <option value={option.value}>{option.label}</option>
    {/each}
  </select>
{/snippet}

{#if hideLabel}{@render control()}{:else}<Field {label}>{@render control()}</Field>{/if}
