<script lang="ts">
  import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import HitChoice from './HitChoice.svelte';
  import { waitingHits } from './waiting-hits.ts';

  const table = useTable<Chronicle>();
</script>

{#each waitingHits(table) as waiting (waiting.hit.id)}<HitChoice {...waiting} />{/each}
