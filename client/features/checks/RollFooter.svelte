<!-- What can still be done with a check in the log. -->
<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import { isAdvanceStep } from '../../../shared/features/journey/account.ts';
  import type { CheckRollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable();
  const { open } = useDesk();
  const { seq, check, verdict } = $derived(roll);
</script>

<table.ui.RollActions {roll} />
{#if table.isGm && check && verdict && !isAdvanceStep(roll)}
  <button type="button" class="quiet small" onclick={() => open({ kind: 'amend', seq, check })}>
    <Pencil /> Amend
  </button>
{/if}
