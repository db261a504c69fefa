<!-- Any number of a few options. -->
<script lang="ts" generics="Value">
  import Chip from './Chip.svelte';
  import type { Choice } from './types.ts';

  interface Props {
    label: string;
    options: readonly Choice<Value>[];
    value: Value[];
    /** Offers a chip with this name that takes them all. */
    all?: string;
  }
  let { label, options, value = $bindable(), all }: Props = $props();

  const every = $derived(options.map((option) => option.value));

  function toggle(some: Value[], on: boolean) {
    value = [...value.filter((each) => !some.includes(each)), ...(on ? some : [])];
  }
</script>

<fieldset>
  <legend>{label}</legend>
  <div class="row tight">
    {#if all && options.length > 1}
      <Chip pressed={every.every((each) => value.includes(each))} onchange={(on) => toggle(every, on)}>
        {all}
      </Chip>
    {/if}
    {#each options as option (option.value)}
      <Chip pressed={value.includes(option.value)} onchange={(on) => toggle([option.value], on)}>
        <bdi>{option.label}</bdi>
      </Chip>
    {/each}
  </div>
</fieldset>

<style>
  bdi {
    overflow-wrap: anywhere;
  }
</style>
