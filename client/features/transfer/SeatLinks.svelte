<script lang="ts">
  import { tablePath } from '../../home/seats.ts';
  import { navigate } from '../../router.svelte.ts';
  import CopyButton from '../../ui/CopyButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import { lastImport, type Imported } from './imported.ts';

  let { imported }: { imported: Imported } = $props();
  const { sessionName, seats } = $derived(imported);
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });

  const dismiss = () => (lastImport.value = null);

  function openTable() {
    navigate(tablePath(imported));
    dismiss();
  }
</script>

<Dialog title="{sessionName} is here" stays onclose={dismiss}>
  {#if seats[0]}
    <p>
      Send each person their own link. It opens their seat once, until {day.format(
        Date.parse(seats[0].expiresAt),
      )}. The list goes when you close this, but you can make new ones among the table's seats.
    </p>
    {#each seats as { id, name, link } (id)}
      <div class="row nowrap bottom">
        <label class="grow stack tight">
          <bdi class="label">{name}</bdi>
          <input readonly value={link} onfocus={(event) => event.currentTarget.select()} />
        </label>
        <CopyButton text={link} />
      </div>
    {/each}
  {:else}
    <p>Yours is its only seat.</p>
  {/if}
  {#snippet footer()}
    {#if seats.length > 1}
      <CopyButton label="Copy all" text={seats.map(({ name, link }) => `${name}: ${link}`).join('\n')} />
    {/if}
    <button type="button" class="primary" onclick={openTable}>Open the table</button>
  {/snippet}
</Dialog>

<style>
  label {
    align-items: stretch;
  }
</style>
