<script lang="ts">
  import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
  import type { Extra } from '../../../shared/features/rolls/check-schema.ts';
  import { useDesk, type DialogProps } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import NameList from '../../ui/NameList.svelte';
  import Adjustments from './Adjustments.svelte';
  import Extras from './Extras.svelte';

  let { seq, check }: DialogProps<'amend'> = $props();
  const { close } = useDesk();
  const table = useTable();
  const names = $derived(catalogueAt(table.ui.rules, table.view).all.map(({ name }) => name));

  let waive = $state.raw<string[] | null>(null);
  let extras = $state.raw<Extra[]>([]);
  let conditions = $state.raw<string[]>([]);
  let targetConditions = $state.raw<string[]>([]);
  const waived = $derived(waive ?? check.adjustments.filter((each) => each.waived).map(({ id }) => id));
  const adjustments = $derived(
    check.adjustments.map((each) => ({ ...each, waived: waived.includes(each.id) })),
  );

  const changed = $derived(waive !== null || extras.length + conditions.length + targetConditions.length > 0);

  async function amend() {
    if (await table.send('amendRoll', { seq, waive, extras, conditions, targetConditions })) close();
  }
</script>

<Dialog title="Amend {check.title}" onclose={close}>
  <p class="muted small">The same faces are judged again, and both results stay in the log.</p>
  <div class="well">
    <Adjustments check={{ ...check, adjustments }} waive={waived} onwaive={(ids) => (waive = ids)} />
  </div>
  {#if check.withoutInputs}
    <p class="muted small">
      This roll is from an earlier version, so it can't take conditions. Add a modifier instead.
    </p>
  {:else}
    <NameList label="The target had" {names} bind:value={targetConditions} />
    <NameList label="The roller had" {names} bind:value={conditions} />
  {/if}
  <Extras {extras} onchange={(edited) => (extras = edited)} />
  {#snippet footer()}
    <button type="button" class="primary" disabled={!changed} onclick={amend}>Judge again</button>
  {/snippet}
</Dialog>
