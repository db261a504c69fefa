<script lang="ts">
  import { onMount } from 'svelte';
  import type { Die } from '../../../shared/dice/die.ts';
  import { isRoll } from '../../../shared/features/rolls/entries.ts';
  import { readLog, type LogFilter } from '../../net/log.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Empty from '../../ui/Empty.svelte';
  import { Task } from '../../ui/task.svelte.ts';
  import { spreadsOf } from './spread.ts';
  import SpreadChart from './SpreadChart.svelte';

  const PAGES_AT_ONCE = 5;

  const table = useTable();
  const task = new Task();
  let dice = $state.raw<Die[]>([]);
  let before = $state<number | null>(table.view.seq + 1);
  const spreads = $derived(spreadsOf(dice));

  async function readFurther() {
    const filter: LogFilter = { kinds: ['ROLL'], seatId: table.viewer.seatId ?? undefined };
    for (let pages = 0; before !== null && pages < PAGES_AT_ONCE; pages++) {
      const page = await readLog(table.connection, { before }, 200, filter);
      const rolls = page.entries.filter(isRoll).filter(({ revision }) => !revision);
      dice = [...dice, ...rolls.flatMap((roll) => roll.dice ?? [])];
      before = page.next;
    }
  }
  onMount(() => task.run(readFurther));
</script>

{#each spreads as spread (spread.sides)}
  <SpreadChart {spread} />
{:else}
  {#if !task.busy}<Empty title="No dice yet">
      Roll something, and see here how your dice have treated you.
    </Empty>{/if}
{/each}
{#if task.error}<p class="error" role="alert">{task.error}</p>{/if}
{#if task.busy}
  <p class="muted" role="status">Reading the log…</p>
{:else if before !== null}
  <button type="button" onclick={() => task.run(readFurther)}>Count older rolls too</button>
{/if}
<p class="muted small">
  Every die whose face you saw counts, kept or dropped. The dashes mark a fair die's share.
</p>
