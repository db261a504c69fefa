<script lang="ts">
  import Settings from '@lucide/svelte/icons/settings-2';
  import { QUIET_DAYS } from '../../shared/journey/limits.ts';
  import { DAY, HOUR, isNight, nextDawnOrDusk } from '../../shared/journey/time.ts';
  import { usePalette } from '../table/palette.svelte.ts';
  import { useTable } from '../table/table.svelte.ts';
  import { lazily } from '../ui/lazily.ts';

  const RestDialog = lazily(() => import('./RestDialog.svelte'));
  const TravelRulesDialog = lazily(() => import('./TravelRulesDialog.svelte'));

  const table = useTable();
  const { clock, journey, travelRules, advance } = $derived(table.view);
  let dialog = $state<'rest' | 'rules' | null>(null);
  const close = () => (dialog = null);

  const advances: { label: string; run: () => unknown }[] = $derived(
    journey?.arrivedAt === null
      ? [
          { label: '+1 hour', run: () => table.send('advanceJourney', { minutes: HOUR }) },
          { label: 'Next camp', run: () => table.send('advanceJourney', { to: 'NEXT_CAMP' }) },
          {
            label: 'Until something happens',
            run: () => table.send('advanceJourney', { to: 'SOMETHING_HAPPENS' }),
          },
        ]
      : [
          { label: '+1 hour', run: () => table.send('passTime', { minutes: HOUR }) },
          {
            label: isNight(clock.minute, travelRules) ? 'To dawn' : 'To nightfall',
            run: () =>
              table.send('passTime', { minutes: nextDawnOrDusk(clock.minute, travelRules) - clock.minute }),
          },
          {
            label: 'Until something happens',
            run: () => table.send('passTime', { minutes: QUIET_DAYS * DAY, stopEarly: true }),
          },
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
    <button type="button" class="small" onclick={() => table.send('finishAdvance', {})}>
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

{#if dialog === 'rest'}<RestDialog onclose={close} />{/if}
{#if dialog === 'rules'}<TravelRulesDialog onclose={close} />{/if}

<style>
  .advances > :not(.icon) {
    flex: auto;
    white-space: nowrap;
  }
</style>
