<script lang="ts">
  import Users from '@lucide/svelte/icons/users';
  import { MediaQuery } from 'svelte/reactivity';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';

  const table = useTable();
  const live = $derived(table.connection.answering);
  const roomy = new MediaQuery('min-width: 30rem');
  let open = $state(false);

  usePalette(() => [{ label: 'Seats and invitations', group: 'Open', run: () => (open = true) }]);
</script>

<button type="button" class="small" data-tone={live ? 'good' : 'bad'} onclick={() => (open = true)}>
  <span class="visually-hidden">Seats and invitations:</span>
  <Users />
  <span class="toned number">
    {#if live}{table.onlineSeatIds.length}
      <span class={{ 'visually-hidden': !roomy.current }}>online</span>{:else}Offline{/if}
  </span>
</button>
<Dialog title="Seats" wide={table.isGm} bind:open><Lazy load={() => import('./Seats.svelte')} /></Dialog>

<style>
  button {
    position: relative;
    white-space: nowrap;
  }
</style>
