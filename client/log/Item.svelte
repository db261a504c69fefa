<script lang="ts">
  import { isRoll } from '../../shared/features/rolls/entries.ts';
  import Message from '../features/chat/Message.svelte';
  import Advance from '../features/journey/Advance.svelte';
  import RollCard from '../features/rolls/RollCard.svelte';
  import Change from './Change.svelte';
  import type { LogItem } from './items.ts';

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
