<script lang="ts">
  import SendHorizontal from '@lucide/svelte/icons/send-horizontal';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { toast } from '../../ui/messages.svelte.ts';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import { readChat } from './chat.ts';
  import { Outbox } from './outbox.svelte.ts';

  const table = useTable();
  const draft = useDraft('chat', () => '');
  const outbox = new Outbox();
  // A message that is on its way over a good link would only flicker here.
  const shown = $derived(outbox.messages.filter(({ state }) => state !== 'SENT'));
  let input = $state<HTMLInputElement>();
  let previous = '';

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault();
    const typed = draft.value;
    if (!typed.trim()) return;
    const read = readChat(typed);
    if ('error' in read) return toast(read.error, 'bad');
    previous = typed;
    draft.clear();
    const refusedId = await outbox.send(typed);
    if (refusedId !== null && draft.value === '') draft.value = outbox.take(refusedId);
  }

  function onkeydown({ key }: KeyboardEvent) {
    if (key === 'ArrowUp' && draft.value === '') draft.value = previous;
  }

  function focus() {
    table.area = 'log';
    requestAnimationFrame(() => input?.focus());
  }
  usePalette(() => [{ label: 'Write a message', group: 'Log', run: focus }]);
</script>

{#if shown.length > 0}
  <ul class="plain small" aria-label="Unsent messages">
    {#each shown as { id, text, state } (id)}
      <li class="row nowrap tight">
        <span class="muted">{state === 'LATE' ? 'Sending:' : 'Not confirmed:'}</span>
        <bdi class="grow truncate">{text}</bdi>
        {#if state === 'STOPPED'}
          <button type="button" class="small" onclick={() => outbox.send(outbox.take(id))}>Send again</button>
          <RemoveButton label="Discard this message" onclick={() => outbox.take(id)} />
        {/if}
      </li>
    {/each}
  </ul>
{/if}
<form class="row nowrap tight" {onsubmit}>
  <input
    bind:this={input}
    bind:value={draft.value}
    class="grow"
    aria-label="Message"
    placeholder="Message, or /r 2d6+3 # label"
    maxlength={TEXT_LIMITS.chat}
    autocomplete="off"
    enterkeyhint="send"
    dir="auto"
    {onkeydown}
  />
  <!-- Sending empties the field, so a second tap has nothing to send, and the next message need not wait. -->
  <button class="icon primary" aria-label="Send" data-repeats><SendHorizontal /></button>
</form>

<style>
  ul {
    max-height: 6rem;
    flex: none;
    overflow-y: auto;
  }
  .muted {
    flex: none;
  }
</style>
