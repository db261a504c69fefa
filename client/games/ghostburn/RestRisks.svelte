<!-- The hourly checks that passing this much time brings on those in Critical Condition. -->
<script lang="ts">
  import { plural } from '../../../shared/basics/text.ts';
  import { HOUR } from '../../../shared/features/clock/time.ts';
  import type { Ghostburn } from '../../../shared/games/ghostburn/schema.ts';
  import { abilityScore, hitPoints } from '../../../shared/games/ghostburn/sheet.ts';
  import { inPlay, isOpen } from '../../features/characters/cast.ts';
  import { useTable } from '../../table/table.svelte.ts';

  let { minutes }: { minutes: number } = $props();
  const table = useTable<Ghostburn>();

  const checks = $derived(Math.floor(((table.view.clock.minute % HOUR) + minutes) / HOUR));
  const warnings = $derived(
    inPlay(table.view)
      .filter(isOpen)
      .filter(
        ({ sheet, inForce }) =>
          hitPoints(sheet) > 0 && inForce.some(({ name }) => name === 'Critical Condition'),
      )
      .map(({ name, sheet }) => {
        const failures = Math.max(abilityScore(sheet, 'RESILIENCE') + 1 - sheet.criticalMarks, 1);
        const faces = `${name} is in Critical Condition, and faces up to ${plural(checks, 'hourly check')}.`;
        return `${faces} A pass ends them; ${plural(failures, 'failure')} would mean Dying.`;
      }),
  );
</script>

{#each checks > 0 ? warnings : [] as warning, index (index)}
  <p class="notice small" data-tone="bad">{warning}</p>
{/each}
