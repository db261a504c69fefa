<script lang="ts">
  import UserPlus from '@lucide/svelte/icons/user-plus';
  import { useTable } from '../../table/table.svelte.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { Invites } from './invites.svelte.ts';

  const invites = new Invites(useTable());
  let open = $state(false);
</script>

<div class="notice row spread">
  <p class="display"><UserPlus /> Invite your players</p>
  <div class="row tight">
    {#if invites.codes?.joinCode && !invites.worksOnlyHere}
      <CopyButton class="small" label="Copy link" text={invites.linkFor(invites.codes.joinCode)} />
    {/if}
    <button type="button" class="small" onclick={() => (open = true)}>
      {invites.worksOnlyHere ? 'Get the link' : 'Code and QR'}
    </button>
  </div>
</div>
<Dialog title="Seats" wide bind:open><Lazy load={() => import('./Seats.svelte')} /></Dialog>
