<!-- What the clock's own buttons put at risk. It shows nothing while they are safe. -->
<script lang="ts">
  import { formatChance } from '../../../shared/dice/chance.ts';
  import { DAY } from '../../../shared/features/clock/time.ts';
  import type { RestOutlook, Risk } from '../../../shared/features/journey/outcome-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { lazily } from '../../ui/lazily.ts';
  import { useAsked } from './asked.svelte.ts';
  import { JOURNEY_RISK, REST_OUTLOOK } from './documents.ts';

  const RiskTable = lazily(() => import('./RiskTable.svelte'));

  const NEGLIGIBLE = 0.001;
  /** Long enough for every hurt to be tested. */
  const WEEK = 7 * DAY;

  const table = useTable();
  const travelling = $derived(table.view.journey?.arrivedAt === null);
  const road = useAsked<Risk>(JOURNEY_RISK, () => (travelling ? [{}] : []), { sparingly: true });
  const rest = useAsked<RestOutlook>(REST_OUTLOOK, () => (travelling ? [] : [{ rest: { minutes: WEEK } }]), {
    sparingly: true,
  });
  const { problem, stale } = $derived(travelling ? road : rest);
  const risks = $derived(travelling ? road.answers : rest.answers.map(({ risk }) => risk));
  const title = $derived(travelling ? 'Risk on this road' : "Risk in a week's rest");

  let open = $state(false);

  const worst = $derived.by(() => {
    const dangers = risks.flatMap(({ travellers }) => travellers.flatMap((each) => each.dangers));
    return [...new Set(dangers.map(({ name }) => name))].flatMap((name) => {
      const value = Math.max(...dangers.filter((each) => each.name === name).map(({ worsens }) => worsens));
      return value < NEGLIGIBLE ? [] : [`${name.toLowerCase()} ${formatChance({ value })}`];
    });
  });
</script>

{#if worst.length > 0 || problem}
  <details bind:open>
    <summary class="small toned" data-tone="mixed">
      {title}: <span class={{ stale }}>{problem ? 'not known' : worst.join(', ')}</span>
    </summary>
    {#if open}<RiskTable title={travelling ? 'On arrival' : 'After a week'} {risks} {problem} {stale} />{/if}
  </details>
{/if}

<style>
  .stale {
    filter: blur(2px);
  }
</style>
