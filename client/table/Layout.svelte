<script lang="ts">
  import Composer from '../features/checks/Composer.svelte';
  import DiceAlarms from '../features/fairness/DiceAlarms.svelte';
  import Prompts from '../features/requests/Prompts.svelte';
  import DicePanel from '../features/rolls/DicePanel.svelte';
  import Welcome from '../features/seats/Welcome.svelte';
  import LatestEntry from '../log/LatestEntry.svelte';
  import LogPanel from '../log/LogPanel.svelte';
  import Guard from '../ui/Guard.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import type { Area } from './areas.ts';
  import AreaTabs from './AreaTabs.svelte';
  import Attention from './Attention.svelte';
  import { Desk, provideDesk } from './desk.svelte.ts';
  import DeskDialogs from './DeskDialogs.svelte';
  import FocusKeeper from './FocusKeeper.svelte';
  import Header from './Header.svelte';
  import OfflineNotice from './OfflineNotice.svelte';
  import { twoColumns } from './screen.ts';
  import { useTable } from './table.svelte.ts';

  const table = useTable();
  provideDesk(new Desk(table));
  $effect.pre(() => {
    if (!table.canPlay && table.area === 'roll') table.area = 'log';
  });

  // A phone loads a tab when it is first opened, and keeps it from then on.
  const drawn: Partial<Record<Area, boolean>> = {};
  const isDrawn = (area: Area) => (drawn[area] ||= twoColumns.current || table.area === area);
</script>

<Attention />
<FocusKeeper />
{#if table.isGm}<Lazy quiet load={() => import('../features/webhooks/WebhookAlarm.svelte')} />{/if}
<div class={['table', { watching: !table.canPlay }]} data-area={table.area}>
  <Header />
  <AreaTabs />
  <OfflineNotice />
  <DiceAlarms />
  <main>
    <!-- First, so that the keyboard reaches it at once. -->
    <div class="prompts"><Guard><Prompts /></Guard></div>
    <div id="party" class="area" tabindex="-1">
      {#if isDrawn('party')}<Guard>
          <Lazy load={() => import('../features/characters/PartyArea.svelte')} />
        </Guard>{/if}
    </div>
    <div id="scene" class="area" tabindex="-1">
      {#if isDrawn('scene')}<Lazy load={() => import('./SceneArea.svelte')} />{/if}
    </div>
    {#if table.canPlay}
      <div id="roll" class="area" tabindex="-1">
        <div class="check stack">
          {#if table.isGm && table.view.seats.length === 1}<Welcome />{/if}
          <Guard><Composer /></Guard>
        </div>
        <Guard><DicePanel /></Guard>
      </div>
    {/if}
    <div id="log" class="area" tabindex="-1">
      {#key table.viewer.role}<LogPanel />{/key}
    </div>
    <div class="latest"><LatestEntry /></div>
  </main>
</div>
<DeskDialogs />

<style>
  .table {
    display: flex;
    height: 100dvh;
    min-height: 22rem;
    flex-direction: column;
  }
  main {
    display: grid;
    min-height: 0;
    flex: 1;
    grid-template: minmax(0, 1fr) auto auto / minmax(0, 1fr);
  }
  /* Areas out of sight keep their place, drafts and scroll position. */
  .area {
    position: relative;
    display: flex;
    flex-direction: column;
    gap: var(--space-3);
    grid-area: 1 / 1;
    contain: strict;
    padding: var(--space-2);
    outline: 0;
    overflow: hidden auto;
    visibility: hidden;
  }
  [data-area='party'] #party,
  [data-area='scene'] #scene,
  [data-area='roll'] #roll,
  [data-area='log'] #log,
  .area :global(dialog) {
    visibility: visible;
  }
  /* The check is no taller than its area, which keeps the Roll button in sight. */
  .check {
    max-height: max(100%, 24rem);
    flex: none;
  }
  .check > :global(.notice) {
    max-height: 15rem;
    flex: none;
    overflow-y: auto;
  }
  .check > :global(.panel) {
    min-height: 0;
  }
  .check > :global(.panel > .body) {
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
  /* A tap on the check doesn't paint the dice again. */
  #roll > :global(.panel) {
    flex: none;
    contain: content;
  }
  #log > :global(*) {
    min-height: 0;
    flex: 1;
  }
  .prompts {
    grid-area: 3 / 1 / auto / -1;
  }
  [data-area='log'] .latest {
    display: none;
  }

  @media (min-width: 46rem) {
    main {
      grid-template-columns: minmax(0, 4fr) minmax(0, 3fr);
    }
    #log {
      grid-area: 1 / 2;
      visibility: visible;
    }
    [data-area='log'] #roll,
    .watching[data-area='log'] #scene {
      visibility: visible;
    }
    .latest {
      display: none;
    }
  }

  @media (min-width: 78rem) {
    main {
      width: min(100%, 120rem);
      grid-template-columns: minmax(0, 30fr) minmax(0, 31fr) minmax(0, 39fr) minmax(0, 34fr);
      margin-inline: auto;
      padding-inline: var(--space-1);
    }
    /* The party and the NPCs share their column, and the party has all but the room for two NPCs. */
    #party > :global(.panel) {
      min-height: 0;
    }
    #party > :global(.panel + .panel) {
      max-height: max-content;
      flex: 1 0 14rem;
    }
    #scene > :global(.panel > .body) {
      gap: 0.375rem;
      padding: 0.375rem var(--space-2);
    }
    #party > :global(.panel > .body) {
      position: relative;
      padding: var(--space-2);
      overflow-y: auto;
    }
    .watching main {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .area,
    #log {
      grid-area: 1 / auto;
      padding: 0.625rem 0.375rem;
      visibility: visible;
    }
  }
</style>
