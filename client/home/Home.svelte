<script lang="ts">
  import KeyRound from '@lucide/svelte/icons/key-round';
  import Upload from '@lucide/svelte/icons/upload';
  import { lastImport } from '../features/transfer/imported.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import Panel from '../ui/Panel.svelte';
  import CodeForm from './CodeForm.svelte';
  import CreateForm from './CreateForm.svelte';
  import Frame from './Frame.svelte';
  import Horizon from './Horizon.svelte';
  import SeatList from './SeatList.svelte';
  import { liveSeats } from './seats.ts';

  let importing = $state(false);
  const returning = $derived(liveSeats().length > 0);
</script>

<svelte:head><title>Fairweather</title></svelte:head>

<Frame>
  <div class="hero">
    <Horizon />
    <h1>Roll together, whatever the weather.</h1>
    <p>A live table that knows the rules. Every step of a check itemised, exact odds, and no accounts.</p>
  </div>
  <div class={['columns', { returning }]}>
    <CreateForm />
    <div class="side stack">
      {#if returning}<SeatList />{/if}
      <Panel title="Join a table" icon={KeyRound}><CodeForm /></Panel>
      <button type="button" class="quiet" onclick={() => (importing = true)}>
        <Upload /> Bring a session from another server
      </button>
    </div>
  </div>
</Frame>

<Dialog title="Bring a session" bind:open={importing}>
  <Lazy
    load={() => import('../features/transfer/ImportSession.svelte')}
    props={{ ondone: () => (importing = false) }}
  />
</Dialog>
{#if lastImport.value}
  <Lazy
    load={() => import('../features/transfer/SeatLinks.svelte')}
    props={{ imported: lastImport.value }}
    quiet
  />
{/if}

<style>
  .hero {
    position: relative;
    display: grid;
    gap: var(--space-2);
    padding: clamp(1rem, 3vw, 2rem) clamp(1rem, 3vw, 2rem) 3.5rem;
    overflow: hidden;
    border-radius: var(--radius-large);
    background: linear-gradient(100deg, light-dark(#cfe8fa, #10263f) 40%, light-dark(#fdebc4, #3a2b52));
    isolation: isolate;
  }
  h1 {
    font-size: clamp(1.5rem, 4vw, 2.375rem);
    letter-spacing: -0.02em;
  }
  .columns {
    display: grid;
    align-items: start;
    gap: var(--space-4);
    grid-template-columns: minmax(0, 1fr);
  }
  .side {
    gap: var(--space-4);
  }
  @media (min-width: 50rem) {
    .columns {
      grid-template-columns: minmax(0, 5fr) minmax(0, 3fr);
    }
  }
  @media (max-width: 49.99rem) {
    .returning .side {
      order: -1;
    }
  }
</style>
