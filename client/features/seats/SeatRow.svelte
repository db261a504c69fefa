<script lang="ts">
  import Pencil from '@lucide/svelte/icons/pencil';
  import type { Seat } from '../../../shared/engine/seat.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import type { Invites } from './invites.svelte.ts';
  import { ROLE_NAMES } from './roles.ts';
  import SeatEditor from './SeatEditor.svelte';

  let { seat, invites }: { seat: Seat; invites: Invites } = $props();
  const table = useTable();
  const own = $derived(seat.id === table.viewer.seatId);
  const online = $derived(table.onlineSeatIds.includes(seat.id));
  let editing = $state(false);
</script>

<div class="well row nowrap">
  <p class="grow"><bdi><strong>{seat.name}</strong></bdi>{own ? ' (you)' : ''}</p>
  <span class="muted small">{ROLE_NAMES[seat.role]}</span>
  <span class="badge" data-tone={online ? 'good' : 'neutral'}>{online ? 'Online' : 'Away'}</span>
  {#if own || table.isGm}
    <button type="button" class="icon small" aria-label="Edit {seat.name}" onclick={() => (editing = true)}>
      <Pencil />
    </button>
  {/if}
</div>
<Dialog title={seat.name} bind:open={editing}><SeatEditor {seat} {own} {invites} /></Dialog>

<style>
  .well {
    min-height: var(--tap);
    padding-block: var(--space-1);
  }
</style>
