<script lang="ts">
  import { useTable } from './table.svelte.ts';
  import ApiTokens from '../features/seats/ApiTokens.svelte';
  import DiscordPing from '../features/webhooks/DiscordPing.svelte';
  import Webhooks from '../features/webhooks/Webhooks.svelte';

  const table = useTable();
</script>

{#if table.isGm}
  <Webhooks />
  <hr />
  <ApiTokens />
  <hr />
{/if}
{#if table.canPlay}
  <DiscordPing />
{:else}
  <p>A GM can connect this table to Discord, a stream overlay or a bot.</p>
{/if}
