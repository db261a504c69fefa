<!-- The tests that the server rolled in an advance. They are fetched only when someone looks. -->
<script lang="ts">
  import { messageOf } from '../../../shared/basics/refusal.ts';
  import { listOf } from '../../../shared/basics/text.ts';
  import { titleMoment } from '../../../shared/features/clock/time.ts';
  import type { AdvanceTest } from '../../../shared/features/journey/account-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import DieFace from '../../ui/DieFace.svelte';
  import { ADVANCE_TESTS } from './documents.ts';

  const PAGE = 50;

  /** The advance's latest entry. */
  let { seq }: { seq: number } = $props();
  const table = useTable();
  let shown = $state(PAGE);
  const answer = $derived(table.query<{ session: { advanceTests: AdvanceTest[] } }>(ADVANCE_TESTS, { seq }));

  /** Only their names, since the pool and the difficulty already show what they did. */
  function counting({ causes }: AdvanceTest): string {
    const sources = [...new Set(causes.map(({ source }) => source))];
    return sources.length > 0 ? `, counting ${listOf(sources)}` : '';
  }
</script>

{#await answer}
  <p>Fetching the tests…</p>
{:then { session: { advanceTests: tests } }}
  <ol aria-label="Tests that the server rolled">
    {#each tests.slice(0, shown) as test, index (index)}
      <li>
        <p>
          {titleMoment(test.minute)} · <bdi>{test.rollerName}</bdi>, {test.label}:
          {test.pool} against {test.difficulty}{counting(test)}
        </p>
        <p class="row tight">
          {#each test.faces as value, place (place)}
            <DieFace sides={test.sides} {value} kept={test.kept[place]} />
          {/each}
          <strong class="number">{test.total ?? 'No dice'}</strong>
          <span class="badge" data-tone={test.outcome.tone}>{test.outcome.name}</span>
        </p>
      </li>
    {/each}
  </ol>
  {#if tests.length > shown}
    <button type="button" class="small" data-unfolds onclick={() => (shown *= 3)}>
      Show more ({tests.length - shown} left)
    </button>
  {/if}
{:catch error}
  <p role="alert">{messageOf(error)} Close this and open it to try again.</p>
{/await}

<style>
  ol {
    --die-size: 1.375rem;
    display: grid;
    gap: var(--space-2);
    padding: 0;
    list-style: none;
  }
</style>
