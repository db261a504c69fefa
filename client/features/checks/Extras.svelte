<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { LIMITS, TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import type { Extra } from '../../../shared/features/rolls/check-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import EffectFields from '../conditions/EffectFields.svelte';

  let { extras, onchange }: { extras: Extra[]; onchange: (extras: Extra[]) => void } = $props();
  const { effects } = useTable().ui.rules;
  const [kind = ''] = Object.keys(effects);

  const edit = (index: number, edits: Partial<Extra>) =>
    onchange(extras.map((extra, at) => (at === index ? { ...extra, ...edits } : extra)));
</script>

{#each extras as extra, index (index)}
  <div class="stack tight" role="group" aria-label="Modifier {index + 1}">
    <EffectFields
      name="extras.{index}"
      kind={extra.kind}
      amount={extra.amount}
      onchange={(edits) => edit(index, edits)}
    />
    <div class="row tight nowrap">
      <div class="grow">
        <Field label="Reason" name="extras.{index}.source" hideLabel>
          <input
            placeholder="Reason"
            autocomplete="off"
            maxlength={TEXT_LIMITS.name}
            bind:value={
              () => extra.source ?? '', (typed) => edit(index, { source: typed.trimStart() || null })
            }
          />
        </Field>
      </div>
      <small class="muted">{effects[extra.kind]?.describe(extra.amount)}</small>
      <RemoveButton label="Remove the modifier" onclick={() => onchange(extras.toSpliced(index, 1))} />
    </div>
  </div>
{/each}
{#if extras.length < LIMITS.extras}
  <button
    type="button"
    class="add small"
    onclick={() => onchange([...extras, { source: null, kind, amount: 1 }])}
  >
    <Plus /> Add a modifier
  </button>
{/if}

<style>
  .add {
    align-self: flex-start;
  }
</style>
