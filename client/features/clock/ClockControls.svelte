<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import { DAY, HOUR, isNight, nextDawnOrDusk } from '../../../shared/features/clock/time.ts';
  import { QUIET_DAYS } from '../../../shared/features/journey/limits.ts';
  import type { CommandInput } from '../../../shared/session.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { lazily } from '../../ui/lazily.ts';
  import Lazy from '../../ui/Lazy.svelte';

  const RestDialog = lazily(() => import('../journey/RestDialog.svelte'));
  const TravelRulesDialog = lazily(() => import('../journey/TravelRulesDialog.svelte'));

  const table = useTable();
  const { clock, journey, travelRules, advance } = $derived(table.view);
  let dialog = $state<'rest' | 'rules' | null>(null);
  const close = () => (dialog = null);

  const travelling = $derived(journey?.arrivedAt === null);
  const now = $derived({ atMinute: clock.minute });
  // In a fight the sheets change at every blow, and the clock stands still.
  const mayHarm = $derived(
    table.view.journeysHarm &&
      !table.view.turns &&
      (travelling || table.view.characters.some(({ inForce }) => inForce.length > 0)),
  );

  const travel = (to: CommandInput<'advanceJourney'>['to']) => table.send('advanceJourney', { to, ...now });
  const rest = (minutes: number, stopEarly = false) => table.send('passTime', { minutes, stopEarly, ...now });

  const advances: { label: string; run: () => unknown }[] = $derived(
    travelling
      ? [
          { label: '+1 hour', run: () => travel('TIME_UP') },
          { label: 'Next camp', run: () => travel('NEXT_CAMP') },
          { label: 'Until something happens', run: () => travel('SOMETHING_HAPPENS') },
        ]
      : [
          { label: '+1 hour', run: () => rest(HOUR) },
          {
            label: isNight(clock.minute, travelRules) ? 'To dawn' : 'To nightfall',
            run: () => rest(nextDawnOrDusk(clock.minute, travelRules) - clock.minute),
          },
          { label: 'Until something happens', run: () => rest(QUIET_DAYS * DAY, true) },
        ],
  );

  const actions = $derived(advances.toSpliced(2, 0, { label: 'Rest…', run: () => (dialog = 'rest') }));

  // Typing "next" in a fight means the next turn.
  usePalette(() =>
    actions
      .filter(({ label }) => !table.view.turns || label !== 'Next camp')
      .map((each) => ({ ...each, group: 'Clock' })),
  );
</script>

{#if advance}
  <div class="notice row spread" data-tone="mixed">
    <span role="status">The clock is waiting for rolls.</span>
    <button type="button" class="small" onclick={() => table.send('finishAdvance', now)}>
      Let the server roll
    </button>
  </div>
{:else}
  <div class="advances row tight">
    {#each actions as { label, run } (label)}
      <button type="button" class="small" onclick={run}>{label}</button>
    {/each}
    <button
      type="button"
      class="icon small"
      aria-label="Clock and travel settings"
      onclick={() => (dialog = 'rules')}
    >
      <Settings />
    </button>
  </div>
{/if}

{#if mayHarm}<Lazy load={() => import('../journey/RiskAhead.svelte')} quiet />{/if}

{#if dialog === 'rest'}<RestDialog onclose={close} />{/if}
{#if dialog === 'rules'}<TravelRulesDialog onclose={close} />{/if}

<style>
  .advances > :not(.icon) {
    flex: auto;
    white-space: nowrap;
  }
</style>
