<script lang="ts">
  import { messageOf } from '../../shared/basics/refusal.ts';
  import { request } from '../net/api.ts';
  import { INVITATION } from '../net/documents.ts';
  import { route } from '../router.svelte.ts';
  import DeadEnd from './DeadEnd.svelte';
  import JoinForm, { type Invitation } from './JoinForm.svelte';
  import Waiting from './Waiting.svelte';

  const code = $derived(route.hash.slice(1));
</script>

{#if code}
  {#await request<{ invitation: Invitation }>(INVITATION, { code })}
    <Waiting />
  {:then { invitation }}
    <JoinForm {code} {invitation} />
  {:catch error}
    <DeadEnd title="That code didn't work" message={messageOf(error)} />
  {/await}
{:else}
  <DeadEnd
    title="Join a table"
    message="This link has lost its code. Type it here, or ask your GM for the link."
  />
{/if}
