<script lang="ts">
  import { isRoll } from '../../shared/session/view/entries.ts';
  import Advance from './Advance.svelte';
  import Change from './Change.svelte';
  import type { LogItem } from './items.ts';
  import Message from './Message.svelte';
  import RollCard from './RollCard.svelte';

  let { key, entry, thread, undone, revised }: LogItem = $props();
</script>

{#if thread}
  <Advance seq={key} {thread} {undone} />
{:else if isRoll(entry)}
  <RollCard roll={entry} {revised} />
{:else if entry.__typename === 'ChatMessage'}
  <Message {entry} />
{:else}
  <Change {entry} {undone} />
{/if}
