<!-- All that reaches someone who isn't looking at the log: the tab's title, sounds, toasts and announcements. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { isRoll } from '../../shared/features/rolls/entries.ts';
  import { watchToll } from '../features/journey/toll.ts';
  import { markArrival } from '../features/rolls/roll-look.ts';
  import { playChime, playDice } from '../features/rolls/sound.ts';
  import { sound } from '../preferences.ts';
  import { announce } from '../ui/messages.svelte.ts';
  import { useTable } from './table.svelte.ts';
  import { waitingOn } from './waiting.ts';

  /** Catching up brings many rolls at once, and they rattle as one. */
  const QUIET_MS = 300;

  const table = useTable();
  const waiting = $derived(waitingOn(table));
  let rattledAt = -Infinity;

  onMount(() => watchToll(table));
  onMount(() =>
    table.onEntry((entry) => {
      if (entry.summary) announce(entry.summary);
      if (!isRoll(entry)) return;
      markArrival(entry);
      if (!sound.value || entry.revision || performance.now() - rattledAt < QUIET_MS) return;
      rattledAt = performance.now();
      playDice();
    }),
  );

  $effect(() => {
    if (!waiting) return;
    untrack(() => {
      announce(`The table is waiting for you. ${waiting}.`);
      if (sound.value) playChime();
    });
  });
</script>

<svelte:head><title>{waiting ? `● ${waiting} · ` : ''}{table.view.name} · Fairweather</title></svelte:head>
