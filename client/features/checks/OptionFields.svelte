<script lang="ts">
  import type { Snippet } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { VISIBILITIES } from '../../../shared/features/rolls/vocabulary.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { choices } from '../../ui/choices.ts';
  import Field from '../../ui/Field.svelte';
  import Select from '../../ui/Select.svelte';
  import { VISIBILITY_LABELS } from '../../ui/VisibilityPicker.svelte';
  import Extras from './Extras.svelte';

  const FOR_ANSWERS = { PUBLIC: 'Everyone', PRIVATE: 'The roller and the GM', BLIND: 'GM only (blind)' };

  let { children }: { children: Snippet } = $props();
  const table = useTable();
  const { composition } = useDesk();
  const { form } = $derived(composition);
  const { extras, label, visibility, hideDifficulty } = $derived(form.options);
  const audiences = $derived(
    composition.asking
      ? choices(['PUBLIC', 'PRIVATE', 'BLIND'] as const, (each) => FOR_ANSWERS[each])
      : choices(VISIBILITIES, (each) => VISIBILITY_LABELS[each]),
  );
</script>

<div class="options stack">
  <Extras {extras} onchange={(extras) => form.edit({ extras })} />
  <div class="grid">
    <Field name="label" label="What for">
      <input
        maxlength={TEXT_LIMITS.label}
        placeholder="Optional"
        autocomplete="off"
        bind:value={() => label, (label) => form.edit({ label })}
      />
    </Field>
    <Select
      label="Who sees it"
      options={audiences}
      value={visibility}
      onchange={(visibility) => form.edit({ visibility })}
    />
  </div>
  {#if table.isGm}
    <label class="small">
      <input
        type="checkbox"
        bind:checked={() => hideDifficulty, (hideDifficulty) => form.edit({ hideDifficulty })}
      />
      Hide the difficulty from players
    </label>
  {/if}
  {@render children()}
</div>

<style>
  .options,
  .grid {
    --column: 7rem;
    gap: var(--space-2);
  }
</style>
