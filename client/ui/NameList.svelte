<!-- Any number of names from a long list. -->
<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import X from '@lucide/svelte/icons/x';
  import PickerButton from './PickerButton.svelte';

  interface Props {
    label: string;
    names: readonly string[];
    value: string[];
  }
  let { label, names, value = $bindable() }: Props = $props();
</script>

<div class="row tight" role="group" aria-label={label}>
  <PickerButton
    class="small quiet"
    {label}
    items={names.filter((name) => !value.includes(name))}
    name={(name) => name}
    onpick={(name) => (value = [...value, name])}
  >
    <Plus />
    {label}
  </PickerButton>
  {#each value as name (name)}
    <button
      type="button"
      class="small"
      aria-label="Remove {name}"
      onclick={() => (value = value.filter((each) => each !== name))}
    >
      {name}
      <X />
    </button>
  {/each}
</div>
