<script lang="ts">
  import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
  import { conditionFrom } from '../../../shared/features/conditions/catalogue.ts';
  import type { ConditionDefinition } from '../../../shared/features/conditions/schema.ts';
  import { Stored } from '../../stored.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import PickerButton from '../../ui/PickerButton.svelte';
  import ConditionEditor from './ConditionEditor.svelte';
  import Effects from './Effects.svelte';

  const table = useTable();
  const editing = new Stored<{ condition: ConditionDefinition; isNew: boolean } | null>(
    `condition.${table.view.id}`,
    null,
    sessionStorage,
  );

  function edit({ id, ...condition }: ConditionDefinition & { id?: string }) {
    editing.value = { condition, isNew: condition.name === '' };
  }
</script>

{#if editing.value}
  <ConditionEditor
    from={editing.value.condition}
    isNew={editing.value.isNew}
    onedit={(condition) => (editing.value &&= { ...editing.value, condition })}
    ondone={() => (editing.value = null)}
  />
{:else}
  {#each table.view.customConditions as condition (condition.id)}
    {const { name } = $derived(condition)}
    <article class="card stack tight" aria-label={name}>
      <div class="row tight">
        <strong class="grow truncate">{name}</strong>
        <button type="button" class="small" onclick={() => edit(condition)}>Edit</button>
        <ConfirmButton
          class="small danger"
          action="Delete"
          warning="{name} ends wherever it is applied."
          onconfirm={() => table.send('deleteConditionDefinition', { name })}
        />
      </div>
      <Effects {condition} />
    </article>
  {:else}
    <Empty title="No conditions of your own yet">
      <p>Build one from the same parts as the built-in ones, then put it on a character or the scene.</p>
    </Empty>
  {/each}
  <div class="row end">
    <PickerButton
      label="Start from"
      items={catalogueAt(table.ui.rules, table.view).all}
      name={({ name }) => name}
      onpick={(original) => edit({ ...original, name: '' })}
    >
      Start from another…
    </PickerButton>
    <button type="button" class="primary" onclick={() => edit(conditionFrom({ name: '' }))}>
      New condition
    </button>
  </div>
{/if}
