<script lang="ts">
  import { TEST_LIMITS } from '../../../../shared/games/chronicle/choices.ts';
  import type { Pool } from '../../../../shared/games/chronicle/types.ts';
  import Stepper from '../../../ui/Stepper.svelte';

  const max = TEST_LIMITS.dice / 2;
  const FIELDS = [
    { key: 'testDice', label: 'Test dice', min: 1, max },
    { key: 'bonusDice', label: 'Bonus dice', min: 0, max },
    { key: 'penaltyDice', label: 'Penalty dice', min: 0, max },
    { key: 'modifier', label: 'Modifier', min: -TEST_LIMITS.modifier, max: TEST_LIMITS.modifier },
  ] as const;

  let { pool, onchange }: { pool: Pool; onchange: (pool: Pool) => void } = $props();
</script>

<div class="grid" style:--column="8rem">
  {#each FIELDS as { key, ...field } (key)}
    <Stepper
      whenLeft={false}
      {...field}
      name="check.dice.{key}"
      value={pool[key]}
      onchange={(value) => onchange({ ...pool, [key]: value })}
    />
  {/each}
</div>
