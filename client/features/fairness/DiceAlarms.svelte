<!-- Starts the watch on a table's dice, and shows what it found until that is dismissed. -->
<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import { fairDice } from './fair-dice.ts';

  const { alarms } = fairDice(useTable());
  const unread = $derived(alarms.value.filter(({ read }) => !read));
  const latest = $derived(unread.at(-1));

  function dismiss() {
    alarms.value = alarms.value.map((alarm) => (alarm === latest ? { ...alarm, read: true } : alarm));
  }
</script>

{#if latest}
  <div class="notice small row nowrap spread" data-tone="bad" role="alert">
    <p>
      <strong>
        {latest.seq === undefined ? 'Dice warning.' : `The roll in entry ${latest.seq} failed its check.`}
      </strong>
      {latest.text}
    </p>
    <button type="button" class="small" onclick={dismiss}>
      {unread.length > 1 ? `Next (${unread.length - 1})` : 'Dismiss'}
    </button>
  </div>
{/if}

<style>
  button {
    flex: none;
  }
</style>
