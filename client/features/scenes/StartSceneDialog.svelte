<script lang="ts">
  import { listOf } from '../../../shared/basics/text.ts';
  import { useDesk, type DialogProps } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { describeMember, unseenIn } from './scenes.ts';

  let { sceneId }: DialogProps<'scene'> = $props();
  const table = useTable();
  const desk = useDesk();
  const scene = $derived(table.view.scenes.find(({ id }) => id === sceneId));

  // This GM or another has started or deleted it.
  $effect(() => {
    if (!scene || scene.playing) desk.close();
  });
</script>

{#if scene}
  {const unseen = $derived(unseenIn(table.view, scene).map((member) => describeMember(table.view, member)))}
  <Dialog title="Start {scene.name}?" onclose={desk.close}>
    <p>Players will see {listOf(['its name', ...unseen])}.</p>
    {#if table.view.turns}<p>The turns under way will end.</p>{/if}
    {#snippet footer()}
      <button type="button" onclick={desk.close}>Cancel</button>
      <button type="button" class="primary" onclick={() => table.send('startScene', { id: sceneId })}>
        Start the scene
      </button>
    {/snippet}
  </Dialog>
{/if}
