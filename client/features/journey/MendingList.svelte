<script lang="ts">
  import { formatMoment } from '../../../shared/features/clock/time.ts';
  import type { Mending } from '../../../shared/features/journey/outcome-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { nameOf } from '../characters/cast.ts';

  /** `end` is the minute at which the rest is over. */
  let { mending, end }: { mending: Mending[]; end: number } = $props();
  const table = useTable();
  const patients = $derived([...new Set(mending.map(({ characterId }) => characterId))]);
</script>

<section class="stack tight" aria-label="What heals">
  <h3 class="label">What heals, if nothing worsens</h3>
  {#each patients as id (id)}
    <div class="small">
      <strong>{nameOf(table.view, id)}</strong>
      <ul>
        {#each mending.filter(({ characterId }) => characterId === id) as { text, at } (text)}
          <li class={{ muted: at === null || at > end }}>
            {text}{at === null
              ? ''
              : ` on ${formatMoment(at)}${at > end ? ', which takes a longer stay' : ''}`}.
          </li>
        {/each}
      </ul>
    </div>
  {:else}
    <p class="muted small">Nobody has anything to heal.</p>
  {/each}
</section>

<style>
  ul {
    margin: 0;
    padding-inline-start: var(--space-4);
  }
</style>
