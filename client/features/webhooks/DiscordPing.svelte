<script lang="ts">
  import { useTable } from '../../table/table.svelte.ts';
  import Field from '../../ui/Field.svelte';
  import { DISCORD_PING } from './documents.ts';

  const table = useTable();
  let saved = $state<string | null>(null);
  let typed = $derived(saved ?? '');

  async function read() {
    const answer = await table
      .query<{ session: { discordPing: string | null } }>(DISCORD_PING)
      .catch(() => null);
    if (answer) saved = answer.session.discordPing;
  }

  const save = (discordUserId: string | null) =>
    table.send('setDiscordPing', { discordUserId }).then((sent) => sent && read());

  function submit(event: SubmitEvent) {
    event.preventDefault();
    void save(typed);
  }

  void read();
</script>

<section class="stack" aria-labelledby="ping-title">
  <h3 id="ping-title">Ping me in Discord</h3>
  <p class="muted small">
    If a GM has connected a channel, you can be pinged there when you are asked to roll or it is your turn. In
    Discord, turn on Developer Mode, then choose Copy User ID on your own name.
  </p>
  <form class="row bottom" onsubmit={submit}>
    <div class="grow">
      <Field label="Your Discord user ID" name="discordUserId">
        <input bind:value={typed} required inputmode="numeric" />
      </Field>
    </div>
    <button disabled={typed === saved}>Ping me</button>
    {#if saved}<button type="button" onclick={() => save(null)}>Stop pinging me</button>{/if}
  </form>
</section>
