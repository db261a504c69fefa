<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { toast } from '../../ui/messages.svelte.ts';
  import { WebhookStatuses } from './statuses.svelte.ts';

  const statuses = new WebhookStatuses(useTable(), 30_000);
  // As text, so that the same failure seen again does not run the effect again.
  const failing = $derived(
    statuses.all
      .filter(({ failure }) => failure)
      .map(({ name }) => name)
      .join(', '),
  );

  let open = $state(false);

  $effect(() => {
    if (failing)
      toast(`Delivery to ${failing} is failing.`, 'bad', { label: 'See why', run: () => (open = true) });
  });
</script>

<Dialog title="Webhooks" bind:open><Lazy load={() => import('./Webhooks.svelte')} /></Dialog>
