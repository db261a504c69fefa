<script lang="ts">
  import { formatChance } from '../../../shared/dice/chance.ts';
  import type { Danger, Risk } from '../../../shared/features/journey/outcome-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { nameOf } from '../characters/cast.ts';

  interface Props {
    title: string;
    /** More than one are shown together, each under its name. */
    risks: (Risk & { name?: string })[];
    problem: string | null;
    /** Whether newer figures are on their way. */
    stale: boolean;
  }
  let { title, risks, problem, stale }: Props = $props();
  const table = useTable();

  const travellers = $derived(
    risks.flatMap(({ name, travellers }) => travellers.map((each) => ({ ...each, name }))),
  );
  const byTraveller = $derived(
    [...new Set(travellers.map(({ characterId }) => characterId))].flatMap((id) =>
      travellers.filter(({ characterId }) => characterId === id),
    ),
  );
  const toneOf = (chance: number) => (chance >= 0.5 ? 'bad' : chance >= 0.1 ? 'mixed' : 'neutral');

  /** The two chances differ only for someone who has that harm already. */
  function describe({ name, chance, worsens }: Danger): string {
    const likelihood = formatChance({ value: chance });
    if (worsens === chance) return `${name} ${likelihood}`;
    const worse = worsens > 0 ? `, worse ${formatChance({ value: worsens })}` : '';
    return `Still ${name.toLowerCase()} ${likelihood}${worse}`;
  }
</script>

<section class="stack tight" aria-label={title} aria-busy={stale}>
  <h3 class="label">{title}</h3>
  {#if problem}
    <p class="notice small" data-tone="mixed">{problem}</p>
  {:else if risks[0]}
    <table class={['small', { stale }]}>
      <tbody>
        {#each byTraveller as row (`${row.characterId} ${row.name}`)}
          <tr>
            <th scope="row">
              {nameOf(table.view, row.characterId)}
              {#if risks.length > 1}<span class="muted">{row.name}</span>{/if}
            </th>
            <td>
              <!-- Columns would push the gravest harms off a phone's screen. -->
              <ul class="plain">
                {#each row.dangers.filter(({ chance }) => chance > 0) as danger (danger.name)}
                  <li class="toned" data-tone={toneOf(danger.worsens)}>{describe(danger)}</li>
                {:else}
                  <li class="muted">No risk</li>
                {/each}
              </ul>
            </td>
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
  .stale td {
    filter: blur(2px);
  }
  th,
  td {
    padding-inline: var(--space-1);
    vertical-align: top;
  }
  th {
    width: 35%;
    overflow-wrap: anywhere;
  }
  td ul {
    display: flex;
    flex-wrap: wrap;
    column-gap: var(--space-3);
  }
</style>
