<script lang="ts">
  import { useDesk } from '../../table/desk.svelte.ts';

  const { composition } = useDesk();
</script>

{#if composition.mayUseRealDice}
  <label class="small">
    <input type="checkbox" bind:checked={composition.realDice} />
    Enter the faces of real dice
  </label>
{/if}
