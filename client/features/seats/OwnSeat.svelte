<script lang="ts">
  import Smartphone from '@lucide/svelte/icons/smartphone';
  import { useTable } from '../../table/table.svelte.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import type { Invites } from './invites.svelte.ts';
  import SingleUseLink, { type SingleUseCode } from './SingleUseLink.svelte';

  let { invites }: { invites: Invites } = $props();
  const table = useTable();
  let made = $state.raw<SingleUseCode | null>(null);

  async function makeCode() {
    made = await table.mutate<SingleUseCode>('createDeviceCode', {}, 'code expiresAt');
  }
</script>

<h3>Take your seat with you</h3>
<div class="row">
  <button type="button" onclick={makeCode}><Smartphone /> Use another device</button>
  <CopyButton label="Copy seat key" text="{invites.base}/seat#{table.token}" />
</div>
{#if made}<SingleUseLink {...made} {invites} />{/if}
<p class="muted small">
  Your seat key is a link that lasts. If the table moves to a new address, paste it into the home page there.
  Keep it to yourself: whoever has it plays as you.
</p>
