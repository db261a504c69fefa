<script lang="ts">
  import { untrack } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import type { Seat } from '../../../shared/engine/seat.ts';
  import { ROLES, type Role } from '../../../shared/engine/viewer.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Field from '../../ui/Field.svelte';
  import type { Invites } from './invites.svelte.ts';
  import { ROLE_NAMES } from './roles.ts';
  import SingleUseLink, { type SingleUseCode } from './SingleUseLink.svelte';

  let { seat, own, invites }: { seat: Seat; own: boolean; invites: Invites } = $props();
  const table = useTable();
  const seatId = $derived(seat.id);
  const typed = useDraft(`seat.${untrack(() => seat.id)}`, (): string | null => null);
  const name = $derived(typed.value ?? seat.name);
  let made = $state.raw<SingleUseCode | null>(null);

  async function rename(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send('renameSeat', { seatId, name })) typed.clear();
  }

  /** What a change of role does that the person who makes it could not take back. */
  function warningFor(role: Role): string | undefined {
    if (role === 'GM')
      return `${seat.name} will at once see every GM secret: hidden NPCs, GM notes, prepared scenes, the road ahead, and past blind and private rolls. They can also change anyone's role, including yours.`;
    return own ? 'You stop being a GM, and only another GM can make you one again.' : undefined;
  }

  async function reseat() {
    made = await table.mutate<SingleUseCode>('reseat', { seatId }, 'code expiresAt');
  }
</script>

<form class="row nowrap bottom" onsubmit={rename}>
  <div class="grow">
    <Field label="Name" name="name">
      <input
        bind:value={() => name, (text) => (typed.value = text)}
        required
        maxlength={TEXT_LIMITS.name}
        dir="auto"
      />
    </Field>
  </div>
  <button disabled={name === seat.name}>Rename</button>
</form>
{#if table.isGm}
  <div class="row">
    {#each ROLES.filter((role) => role !== seat.role) as role (role)}
      <ConfirmButton
        class=""
        action="Make {role === 'GM' ? 'co-GM' : ROLE_NAMES[role].toLowerCase()}"
        warning={warningFor(role)}
        onconfirm={() => table.send('setRole', { seatId, role })}
      />
    {/each}
  </div>
{/if}
{#if table.isGm && !own}
  <hr />
  <div class="row">
    <ConfirmButton
      class=""
      action="Make a single-use link"
      warning="This is for someone who is locked out. It signs {seat.name} out everywhere, and everyone sees it in the log. Their earlier secret rolls stay closed."
      onconfirm={reseat}
    />
    <ConfirmButton
      action="Remove seat"
      warning="{seat.name} leaves the table at once, and the invitation link changes so that they can't come back with it."
      onconfirm={() => table.mutate('removeSeat', { seatId }, '__typename')}
    />
  </div>
  {#if made}<SingleUseLink {...made} {invites} />{/if}
{/if}
