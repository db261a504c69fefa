<script lang="ts">
  import DeadEnd from './home/DeadEnd.svelte';
  import Resume from './home/Resume.svelte';
  import { theme } from './preferences.ts';
  import { route } from './router.svelte.ts';
  import TableRoute from './table/TableRoute.svelte';
  import Lazy from './ui/Lazy.svelte';
  import Toasts from './ui/Toasts.svelte';

  const screen = $derived(route.path.split('/')[1]);

  // The table's code travels while the seat is being opened.
  if (/^\/(join|seat)/.test(route.path)) import('./table/TableScreen.svelte').catch(() => {});

  $effect(() => {
    document.documentElement.dataset.theme = theme.value;
  });
</script>

{#if screen === ''}
  <Lazy load={() => import('./home/Home.svelte')} />
{:else if screen === 'join'}
  <Lazy load={() => import('./home/Join.svelte')} />
{:else if screen === 'seat'}
  <Resume />
{:else if screen === 'table'}
  {#key route.path}<TableRoute />{/key}
{:else if screen === 'rules'}
  <Lazy load={() => import('./rules/RulesScreen.svelte')} />
{:else if screen === 'overlay'}
  <Lazy quiet load={() => import('./overlay/Overlay.svelte')} />
{:else}
  <DeadEnd title="No such page" message="There is nothing at this address. Check the link for a slip." />
{/if}
<Toasts />
