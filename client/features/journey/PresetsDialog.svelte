<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { foldName } from '../../../shared/basics/text.ts';
  import { describeEnvironment } from '../../../shared/features/weather/reach.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';

  let { onclose }: { onclose: () => void } = $props();
  const table = useTable();
  const name = useDraft('weather-preset', () => '');
  const namesake = $derived(
    table.view.weatherPresets.find((each) => foldName(each.name) === foldName(name.value)),
  );

  async function save(event: SubmitEvent) {
    event.preventDefault();
    if (!(await table.send('saveWeatherPreset', { name: name.value }))) return;
    name.clear();
    onclose();
  }
</script>

<Dialog title="Weather presets" {onclose}>
  <form class="stack tight" onsubmit={save}>
    <Field
      label="Name for the present weather"
      name="name"
      hint={describeEnvironment(table.view.environment)}
    >
      <input required maxlength={TEXT_LIMITS.name} placeholder="Sandstorm" bind:value={name.value} />
    </Field>
    <button class="primary">{namesake ? `Replace ${namesake.name}` : 'Save as a preset'}</button>
  </form>
  <ul class="plain stack tight">
    {#each table.view.weatherPresets as preset (preset.id)}
      <li class="row spread nowrap">
        <span>
          <strong>{preset.name}</strong>
          <span class="muted small">{describeEnvironment(preset.environment)}</span>
        </span>
        <button
          type="button"
          class="icon quiet"
          aria-label="Delete {preset.name}"
          onclick={() => table.send('deleteWeatherPreset', { presetId: preset.id })}
        >
          <X />
        </button>
      </li>
    {/each}
  </ul>
</Dialog>
