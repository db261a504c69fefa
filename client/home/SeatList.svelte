<script lang="ts">
  import Armchair from '@lucide/svelte/icons/armchair';
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { ROLE_NAMES } from '../features/seats/roles.ts';
  import { GAMES } from '../games.ts';
  import ConfirmButton from '../ui/ConfirmButton.svelte';
  import Panel from '../ui/Panel.svelte';
  import { checkSeats } from './check-seats.ts';
  import { forgetSeat, liveSeats, tablePath, type SavedSeat } from './seats.ts';

  const day = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
  const seats = $derived(liveSeats());

  /** An imported session has its original's name, so a later one of the same name gets a number. */
  function titleOf({ sessionId, sessionName }: SavedSeat): string {
    const namesakes = seats
      .filter((seat) => seat.sessionName === sessionName)
      .toSorted((a, b) => (a.takenAt ?? 0) - (b.takenAt ?? 0) || a.key.localeCompare(b.key));
    const place = [...new Set(namesakes.map((seat) => seat.sessionId))].indexOf(sessionId);
    return place > 0 ? `${sessionName} (${place + 1})` : sessionName;
  }

  onMount(checkSeats);
</script>

<Panel title="Your tables" icon={Armchair}>
  <ul class="plain stack tight">
    {#each seats as seat (seat.key)}
      {const game = $derived(GAMES[seat.game])}
      <li class="row nowrap tight">
        <a class="card row nowrap grow" href={tablePath(seat)} data-game={seat.game}>
          <game.icon />
          <span class="grow">
            <bdi class="display">{titleOf(seat)}</bdi><br />
            <small class="muted">
              {#if seat.role}<bdi>{seat.seatName}</bdi>, {ROLE_NAMES[seat.role]} ·{/if}
              {day.format(seat.visitedAt)}
            </small>
          </span>
        </a>
        <ConfirmButton
          class="icon"
          aria-label="Forget {titleOf(seat)}"
          action="Forget this table"
          warning="The session carries on, but to come back you will need your seat key or a new link from a GM."
          onconfirm={() => forgetSeat(seat)}
        >
          <X />
        </ConfirmButton>
      </li>
    {/each}
  </ul>
</Panel>

<style>
  a {
    gap: var(--space-3);
    background: var(--bg);
    color: var(--text);
    text-decoration: none;
  }
  a:hover {
    border-color: var(--accent);
  }
  a > :global(svg) {
    color: var(--accent);
    font-size: 1.25rem;
  }
</style>
