<!-- The target of a save: one of the game's own where it has a fixed ladder, and otherwise any number. -->
<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';

  interface Props {
    label: string;
    name: string;
    /** What giving no target means. */
    unset: string;
    value: number | null;
  }
  let { label, name, unset, value = $bindable() }: Props = $props();
  const { saveTargets } = useTable().ui.rules;
</script>

{#if saveTargets}
  <Select
    {label}
    {name}
    options={[
      { value: null, label: unset },
      ...saveTargets.map((target) => ({ value: target, label: `Against ${target}` })),
    ]}
    bind:value
  />
{:else}
  <NumberField {label} {name} max={99} optional placeholder={unset} bind:value />
{/if}
