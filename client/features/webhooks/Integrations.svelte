<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import ApiTokens from './ApiTokens.svelte';
  import DiscordPing from './DiscordPing.svelte';
  import Webhooks from './Webhooks.svelte';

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
