<script lang="ts">
  import { messageOf } from '../../shared/basics/refusal.ts';
  import { request } from '../net/api.ts';
  import { SESSION } from '../net/documents.ts';
  import { route } from '../router.svelte.ts';
  import DeadEnd from './DeadEnd.svelte';
  import { takeSeat, type SeatGrant } from './seats.ts';
  import Waiting from './Waiting.svelte';

  async function resume(token: string) {
    const { session } = await request<Pick<SeatGrant, 'session'>>(SESSION, {}, token);
    takeSeat({ token, session });
  }
</script>

{#await resume(route.hash.slice(1))}
  <Waiting />
{:catch error}
  <DeadEnd title="That seat key didn't work" message={messageOf(error)} />
{/await}
