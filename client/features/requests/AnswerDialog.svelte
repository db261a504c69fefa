<script lang="ts">
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { findCharacter, isOpen } from '../characters/cast.ts';
  import AnswerForm from './AnswerForm.svelte';
  import { describeRequest } from './words.ts';

  let { requestId, characterId }: { requestId: string; characterId: string } = $props();
  const table = useTable();
  const { close } = useDesk();
  const request = $derived(
    table.view.requests.find(({ id, waitingFor }) => id === requestId && waitingFor.includes(characterId)),
  );
  const roller = $derived(findCharacter(table.view, characterId));

  $effect(() => {
    if (!request) close();
  });
</script>

{#if request && roller && isOpen(roller)}
  <Dialog title="{roller.name}: {describeRequest(table.view, request)}" onclose={close}>
    <AnswerForm {request} {roller} onrolled={close} />
  </Dialog>
{/if}
