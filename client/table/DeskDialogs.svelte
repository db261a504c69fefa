<script lang="ts">
  import Lazy from '../ui/Lazy.svelte';
  import { useDesk } from './desk.svelte.ts';

  const desk = useDesk();
</script>

<div class="dialogs">
  {#each desk.dialog ? [desk.dialog] : [] as dialog (dialog)}
    {#if dialog.kind === 'add'}
      <Lazy load={() => import('../features/characters/AddDialog.svelte')} props={dialog} />
    {:else if dialog.kind === 'sheet'}
      <Lazy load={() => import('../features/characters/SheetDialog.svelte')} props={dialog} />
    {:else if dialog.kind === 'condition'}
      <Lazy load={() => import('../features/afflictions/ApplyDialog.svelte')} props={dialog} />
    {:else if dialog.kind === 'amend'}
      <Lazy load={() => import('../features/checks/AmendDialog.svelte')} props={dialog} />
    {:else if dialog.kind === 'turns'}
      <Lazy load={() => import('../features/turns/StartTurnsDialog.svelte')} props={dialog} />
    {:else if dialog.kind === 'scene'}
      <Lazy load={() => import('../features/scenes/StartSceneDialog.svelte')} props={dialog} />
    {:else}
      <Lazy load={() => import('../features/requests/AnswerDialog.svelte')} props={dialog} />
    {/if}
  {/each}
</div>

<style>
  .dialogs {
    position: fixed;
    inset: 40% var(--space-4) auto;
    pointer-events: none;
  }
  .dialogs > :global(*) {
    pointer-events: auto;
  }
  /* What stands in for a dialog that has yet to load. */
  .dialogs > :global(:is(.loading, .empty)) {
    width: fit-content;
    margin-inline: auto;
    border: 1px solid var(--edge);
    border-radius: var(--radius-large);
    background: var(--surface);
    box-shadow: var(--shadow-high);
  }
</style>
