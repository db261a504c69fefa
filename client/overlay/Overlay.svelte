<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { EntryView } from '../../shared/engine/entry.ts';
  import { applyPatch } from '../../shared/engine/patch.ts';
  import type { SessionView } from '../../shared/engine/state.ts';
  import { formatMoment } from '../../shared/features/clock/time.ts';
  import { isRoll } from '../../shared/features/rolls/entries.ts';
  import type { RollEntry } from '../../shared/features/rolls/entry-schema.ts';
  import { describeEnvironment } from '../../shared/features/weather/reach.ts';
  import { Connection } from '../net/connection.svelte.ts';
  import { gameLook } from '../ui/look.ts';
  import { toneOf } from '../features/rolls/roll-look.ts';
  import RollResult from '../features/rolls/RollResult.svelte';

  const ROLLS_SHOWN = 4;
  const SHOWN_MS = 30_000;

  let view = $state.raw<SessionView>();
  let rolls = $state.raw<RollEntry[]>([]);

  const connection = new Connection(location.hash.slice(1), {
    seq: () => view?.seq,
    view: (fresh) => (view = fresh),
    entries: (entries) => entries.forEach(follow),
    presence: () => {},
  });
  onDestroy(() => connection.close());

  // With any other token, a stream would show hidden rolls and numbers.
  const spectating = $derived(view?.seats.find(({ id }) => id === view?.viewerId)?.role === 'SPECTATOR');

  function follow(entry: EntryView) {
    if (!view || entry.seq <= view.seq) return;
    view = applyPatch(view, entry);
    if (!isRoll(entry) || entry.visibility !== 'PUBLIC') return;
    rolls = [...rolls.filter(({ firstSeq }) => firstSeq !== entry.firstSeq), entry].slice(-ROLLS_SHOWN);
    setTimeout(() => (rolls = rolls.filter((roll) => roll !== entry)), SHOWN_MS);
  }
</script>

<svelte:head><title>Overlay · Fairweather</title></svelte:head>

<main class="overlay stack tight" {@attach gameLook(view?.game)}>
  {#if connection.status === 'ended' || (view && !spectating)}
    <p class="card">
      This overlay needs a new link. A GM makes one under Discord, overlay and API in the menu.
    </p>
  {:else if view}
    <p class="card weather">
      <strong class="display">{describeEnvironment(view.environment)}</strong>
      <span class="muted">{formatMoment(view.clock.minute)}</span>
    </p>
    {#each rolls as roll (roll.seq)}
      {const checked = $derived(roll.__typename === 'CheckRoll' ? roll : null)}
      <article class="card stack tight" data-tone={toneOf(roll)}>
        <p>
          <bdi><strong>{checked?.characterName ?? roll.rollerName}</strong></bdi>
          <span class="display">{checked?.check?.title ?? roll.expression}</span>
          {#if checked?.check?.difficulty}<span class="muted">against {checked.check.difficulty}</span>{/if}
          {#if roll.label}<q class="muted" dir="auto">{roll.label}</q>{/if}
        </p>
        <RollResult {roll} most={10} landing />
      </article>
    {/each}
  {/if}
</main>

<style>
  /* A dark colour scheme on the page itself would paint the canvas behind it. */
  :global(html:has(.overlay)) {
    color-scheme: normal;
  }
  :global(html:has(.overlay), body:has(.overlay)) {
    background: none;
  }
  .overlay {
    max-width: 26rem;
    padding: var(--space-3);
    color: var(--text);
    overflow-wrap: anywhere;
  }
  .weather {
    align-self: start;
    justify-self: start;
  }
  article {
    box-shadow: inset 4px 0 var(--tone, var(--accent));
  }
</style>
