<script lang="ts">
  import { untrack } from 'svelte';
  import { messageOf } from '../../../shared/basics/refusal.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Field from '../../ui/Field.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { RECAP } from './documents.ts';

  const table = useTable();
  const current = $derived(table.view.evening.number);
  const opened = untrack(() => current);
  let evening = $state(opened);
  const recap = $derived(
    table.query<{ session: { recap: string } }>(RECAP, { evening: Math.min(evening, current) }),
  );
</script>

{#if table.isGm}
  <div class="notice row spread" data-tone={current === opened ? undefined : 'good'}>
    {#if current === opened}
      <p>
        Ending it refills what returns each game session, and ends what lasts one. The scene carries on next
        time.
      </p>
      <button type="button" class="primary" onclick={() => table.send('endEvening', { atEvening: opened })}>
        End evening {opened}
      </button>
    {:else}
      <p role="status">
        Evening {opened} is over. Copy its recap for your group; the same link works next time.
      </p>
    {/if}
  </div>
{/if}
{#if current > 1}<div class="row">
    <Stepper label="Evening" min={1} max={current} bind:value={evening} />
  </div>{/if}
{#await recap}
  <p class="muted" role="status">Reading the log…</p>
{:then { session }}
  <Field label="Recap of evening {evening}">
    <textarea readonly rows="12" value={session.recap}></textarea>
  </Field>
  <div class="row end"><CopyButton label="Copy the recap" text={session.recap} /></div>
{:catch error}
  <p class="error" role="alert">{messageOf(error)}</p>
{/await}

<style>
  .notice p {
    flex: 1 1 16rem;
  }
</style>
