<script lang="ts">
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Field from '../../ui/Field.svelte';
  import ShownOnce from '../../ui/ShownOnce.svelte';
  import { WebhookStatuses } from './statuses.svelte.ts';

  const table = useTable();
  const statuses = new WebhookStatuses(table, 2000);
  const time = new Intl.DateTimeFormat(undefined, { timeStyle: 'medium' });
  const form = useDraft('webhook', () => ({ url: '' }));
  const secret = useDraft<string | null>('signing-secret', () => null);

  async function add(event: SubmitEvent) {
    event.preventDefault();
    const grant = await table.mutate<{ secret: string | null }>('addWebhook', form.value, 'secret');
    if (!grant) return;
    form.clear();
    secret.value = grant.secret;
    await statuses.read();
  }

  const nextTry = (at: number) =>
    at > Date.now() ? `Nothing is lost: the next try is at ${time.format(at)}.` : 'Trying again now…';

  const change = (name: string, id: string) => table.mutate(name, { id }, '__typename').then(statuses.read);
</script>

<section class="stack" aria-labelledby="webhooks-title">
  <h3 id="webhooks-title">Discord and webhooks</h3>
  <p class="muted small">
    In Discord, open the channel's settings, then Integrations, Webhooks, and copy a webhook's URL. The
    channel gets public rolls, weather and journey days. Any other address gets each public entry as signed
    JSON.
  </p>
  <form class="row nowrap bottom" onsubmit={add}>
    <div class="grow">
      <Field label="Webhook address" name="url">
        <input
          bind:value={form.value.url}
          required
          inputmode="url"
          autocomplete="off"
          placeholder="https://"
        />
      </Field>
    </div>
    <button class="primary">Connect</button>
  </form>
  {#if secret.value}
    <ShownOnce
      label="Signing secret"
      value={secret.value}
      ondone={() => secret.clear()}
      advice="The receiver checks each delivery with it."
    />
  {/if}
  {#each statuses.all as { id, name, host, failure, retryAt } (id)}
    <div class="well stack tight">
      <div class="row spread">
        <p>
          <bdi><strong>{name}</strong></bdi>
          <span class="muted small">{host}</span>
          <span class="badge" data-tone={failure ? 'bad' : 'good'}>{failure ? 'Failing' : 'Connected'}</span>
        </p>
        <div class="row tight">
          {#if failure && host}
            <button type="button" class="small" onclick={() => change('retryWebhook', id)}>Retry now</button>
          {/if}
          <ConfirmButton
            class="danger small"
            action="Disconnect"
            warning="Nothing more is sent to {name}, and its address is forgotten."
            onconfirm={() => change('removeWebhook', id)}
          />
        </div>
      </div>
      {#if failure}
        <p class="error small">
          {failure}
          {#if retryAt}{nextTry(Date.parse(retryAt))}{/if}
        </p>
      {/if}
    </div>
  {/each}
</section>
