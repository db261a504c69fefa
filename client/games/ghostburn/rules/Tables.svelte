<script lang="ts">
  import Grid from '../../../rules/Grid.svelte';
  import { TABLES } from './tables.ts';
</script>

{#each TABLES as { note, ...table } (table.title)}
  <section class="stack tight">
    <Grid {...table} />
    <p class="muted small">{note}</p>
  </section>
{/each}
