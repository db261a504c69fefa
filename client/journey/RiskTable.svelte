<script lang="ts">
  import { formatChance } from '../../shared/dice/chance.ts';
  import type { Risk } from '../../shared/journey/outcome-schema.ts';
  import type { JourneyPlan } from '../../shared/journey/plan-schema.ts';
  import { nameOf } from '../play/cast.ts';
  import { useTable } from '../table/table.svelte.ts';

  let { plans }: { plans: { name: string; plan: JourneyPlan }[] } = $props();
  const table = useTable();

  const RISK = `query Risk($plan: JourneyPlanInput!) {
    session { journeyRisk(plan: $plan) { assumptions travellers { characterId dangers { name chance } } } }
  }`;
  const TYPING_PAUSE_MS = 200;

  let risks = $state.raw<(Risk & { name: string })[]>([]);
  let problem = $state<string | null>(null);
  let stale = $state(true);

  // The plans are made afresh whenever the weather, the clock or a sheet changes, so this follows those too.
  $effect(() => {
    const asked = plans;
    let current = true;
    stale = true;
    const timer = setTimeout(async () => {
      const answers = asked.map(async ({ name, plan }) => {
        const { session } = await table.query<{ session: { journeyRisk: Risk } }>(RISK, { plan });
        return { name, ...session.journeyRisk };
      });
      const result = await Promise.all(answers).catch((error: Error) => error);
      if (!current) return;
      [risks, problem] = result instanceof Error ? [[], result.message] : [result, null];
      stale = false;
    }, TYPING_PAUSE_MS);
    return () => {
      current = false;
      clearTimeout(timer);
    };
  });

  const travellers = $derived(
    risks.flatMap(({ name, travellers }) => travellers.map((each) => ({ ...each, name }))),
  );
  const dangers = $derived([...new Set(travellers.flatMap((each) => each.dangers.map(({ name }) => name)))]);
  const byTraveller = $derived(
    [...new Set(travellers.map(({ characterId }) => characterId))].flatMap((id) =>
      travellers.filter(({ characterId }) => characterId === id),
    ),
  );
  const toneOf = (chance: number) => (chance >= 0.5 ? 'bad' : chance >= 0.1 ? 'mixed' : 'neutral');
</script>

<section class="stack tight" aria-label="Risk on arrival" aria-busy={stale}>
  <h3 class="label">Risk on arrival</h3>
  {#if problem}
    <p class="notice small" data-tone="mixed">{problem}</p>
  {:else if risks[0]}
    <table class="small">
      <thead>
        <tr>
          <th>Traveller</th>
          {#each dangers as danger (danger)}<th>{danger}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each byTraveller as row (row.characterId + row.name)}
          <tr>
            <th scope="row">
              {nameOf(table.view, row.characterId)}
              {#if risks.length > 1}<span class="muted">{row.name}</span>{/if}
            </th>
            {#each dangers as danger (danger)}
              {const value = $derived(row.dangers.find(({ name }) => name === danger)?.chance ?? 0)}
              <td class="number toned" data-tone={toneOf(value)}>{formatChance({ value })}</td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
    <details>
      <summary class="small">What this assumes</summary>
      <ul class="small muted">
        {#each risks[0].assumptions as assumption (assumption)}<li>{assumption}</li>{/each}
      </ul>
    </details>
  {:else}
    <p class="muted small">Working it out…</p>
  {/if}
</section>

<style>
  thead th {
    overflow-wrap: normal;
  }
  th,
  td {
    padding-inline: var(--space-1);
  }
  tbody th {
    overflow-wrap: anywhere;
  }
</style>
