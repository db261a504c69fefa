<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import Segmented from '../../ui/Segmented.svelte';
  import { Invites } from './invites.svelte.ts';
  import OwnSeat from './OwnSeat.svelte';
  import SeatRow from './SeatRow.svelte';
  import ShareLink from './ShareLink.svelte';

  const AUDIENCES = [
    { value: 'joinCode', label: 'Players' },
    { value: 'spectatorCode', label: 'Spectators' },
  ] as const;

  const table = useTable();
  const invites = new Invites(table);
  let audience = $state<(typeof AUDIENCES)[number]['value']>('joinCode');
  const code = $derived(invites.codes?.[audience]);
</script>

<div class="seats grid">
  {#if table.isGm}
    <section class="stack">
      <h3>Invite</h3>
      <Segmented label="Who to invite" hideLabel options={AUDIENCES} bind:value={audience} />
      {#if code}<ShareLink {code} link={invites.linkFor(code)} />{/if}
      {#if invites.worksOnlyHere}
        <p class="notice small" data-tone="mixed">
          This link works only on this computer. Start Fairweather with <code>--host 0.0.0.0</code> for your
          own network, or with <code>--public-url</code> and a tunnel for friends elsewhere.
        </p>
      {/if}
    </section>
  {/if}
  <section class="stack">
    <h3>At the table</h3>
    <ul class="plain stack tight">
      {#each table.view.seats.filter(({ api }) => !api) as seat (seat.id)}
        <li><SeatRow {seat} {invites} /></li>
      {/each}
    </ul>
    <OwnSeat {invites} />
  </section>
</div>

<style>
  code {
    white-space: nowrap;
  }
  .seats {
    --column: 20rem;
    gap: var(--space-5);
  }
</style>
