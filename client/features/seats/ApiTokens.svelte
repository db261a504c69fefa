<script lang="ts">
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import type { Role } from '../../../shared/engine/viewer.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Field from '../../ui/Field.svelte';
  import { Invites } from './invites.svelte.ts';
  import { ROLE_NAMES } from './roles.ts';
  import ShownOnce from '../../ui/ShownOnce.svelte';

  const RIGHTS: { label: string; role: Role; readOnly: boolean }[] = [
    { label: 'Watch as a spectator', role: 'SPECTATOR', readOnly: true },
    { label: 'Roll and chat as a player', role: 'PLAYER', readOnly: false },
    { label: 'Read all that a GM sees', role: 'GM', readOnly: true },
    { label: 'Act as a GM', role: 'GM', readOnly: false },
  ];

  const table = useTable();
  const invites = new Invites(table);
  const tokens = $derived(table.view.seats.filter(({ api }) => api));
  const form = useDraft('api-token', () => ({ name: '', rights: 0 }));
  const shown = useDraft<{ label: string; value: string; advice: string } | null>('new-token', () => null);

  const create = (input: object) => table.mutate<{ token: string }>('createApiToken', input, 'token');

  async function makeOverlay() {
    const grant = await create({ name: 'Stream overlay' });
    const advice = 'In OBS, add a Browser source with this address.';
    if (grant)
      shown.value = { label: 'Overlay address', value: `${invites.base}/overlay#${grant.token}`, advice };
  }

  async function makeToken(event: SubmitEvent) {
    event.preventDefault();
    const rights = RIGHTS[form.value.rights];
    const grant = await create({ name: form.value.name, role: rights?.role, readOnly: rights?.readOnly });
    if (!grant) return;
    form.clear();
    shown.value = {
      label: 'Token',
      value: grant.token,
      advice: 'Send it as Authorization: Bearer, then the token.',
    };
  }
</script>

<section class="stack" aria-labelledby="tokens-title">
  <h3 id="tokens-title">Stream overlay and API tokens</h3>
  <div class="row spread">
    <p class="muted small grow">The overlay shows public rolls and the weather on a clear background.</p>
    <button type="button" onclick={makeOverlay}>Make an overlay link</button>
  </div>
  <form class="row bottom" onsubmit={makeToken}>
    <div class="grow">
      <Field label="Token name" name="name">
        <input bind:value={form.value.name} required maxlength={TEXT_LIMITS.name} />
      </Field>
    </div>
    <Field label="It may">
      <select bind:value={form.value.rights}>
        {#each RIGHTS as { label }, place (label)}<option value={place}>{label}</option>{/each}
      </select>
    </Field>
    <button>Make a token</button>
  </form>
  {#if shown.value}<ShownOnce {...shown.value} ondone={() => shown.clear()} />{/if}
  {#each tokens as { id, name, role, readOnly } (id)}
    <div class="well row spread">
      <p>
        <bdi><strong>{name}</strong></bdi>
        <span class="muted small">{ROLE_NAMES[role]}{readOnly ? ', read-only' : ''}</span>
      </p>
      <ConfirmButton
        class="danger small"
        action="Revoke"
        warning="{name} stops working at once, and its open streams end."
        onconfirm={() => table.mutate('removeSeat', { seatId: id }, '__typename')}
      />
    </div>
  {/each}
  <p class="small"><a href="/graphql" target="_blank">Try the API in GraphiQL</a></p>
</section>
