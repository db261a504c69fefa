<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import DeleteSession from './DeleteSession.svelte';
  import Downloads from './Downloads.svelte';
  import ImportCharacter from './ImportCharacter.svelte';

  const table = useTable();
</script>

<Downloads />
{#if table.canPlay}
  <hr />
  <section class="stack tight">
    <h3>Import a character</h3>
    <ImportCharacter />
    <p class="muted small">To export one, open their sheet at Manage.</p>
  </section>
{/if}
{#if table.isGm && table.canPlay}
  <hr />
  <DeleteSession />
{/if}
