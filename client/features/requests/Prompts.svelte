<!-- What the table is waiting for from this viewer, each a tap away. -->
<script lang="ts">
  import { twoColumns } from '../../table/screen.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { nameOf, plays } from '../characters/cast.ts';
  import { endTurn, ownActorId } from '../turns/turns.ts';
  import Prompt from './Prompt.svelte';

  const table = useTable();
  const waiting = $derived(
    table.view.requests.flatMap((request) =>
      request.waitingFor.filter((id) => plays(table, id)).map((characterId) => ({ request, characterId })),
    ),
  );
  const actorId = $derived(table.isGm ? undefined : ownActorId(table));
  const room = $derived(twoColumns.current ? 2 : 1);
  const more = $derived(waiting.length - room);
  let unfolded = $state(false);

  $effect(() => {
    if (more <= 0) unfolded = false;
  });
</script>

<section class="prompts" aria-label="Waiting for you" tabindex="-1">
  {#if table.ui.Prompts}<table.ui.Prompts />{/if}
  {#each waiting.slice(0, unfolded ? undefined : room) as prompt (`${prompt.request.id} ${prompt.characterId}`)}
    <Prompt {...prompt} />
  {/each}
  {#if more > 0 || actorId}
    <div class={['rest row nowrap tight', { notice: actorId }]} data-tone="good">
      {#if actorId}
        <strong class="grow truncate small">Your turn, <bdi>{nameOf(table.view, actorId)}</bdi></strong>
      {/if}
      {#if more > 0}
        <button
          type="button"
          class="quiet small"
          aria-expanded={unfolded}
          onclick={() => (unfolded = !unfolded)}
        >
          {unfolded ? 'Show fewer' : `${more} more to roll`}
        </button>
      {/if}
      {#if actorId}<button type="button" class="small" onclick={() => endTurn(table)}>End turn</button>{/if}
    </div>
  {/if}
</section>

<style>
  .prompts {
    display: grid;
    max-height: 40dvh;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 34rem));
    justify-content: center;
    gap: var(--space-1);
    padding: var(--space-1) var(--space-2);
    border-top: 1px solid var(--line);
    outline: 0;
    background: var(--bg);
    overflow-y: auto;
  }
  .prompts:not(:has(*)) {
    display: none;
  }
  .rest {
    justify-content: center;
    padding-block: 0;
    padding-inline-end: 0;
  }
  .rest button {
    flex: none;
  }
</style>
