<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Swords from '@lucide/svelte/icons/swords';
  import { controls } from '../../../shared/features/characters/access.ts';
  import { isAdvanceStep } from '../../../shared/features/journey/account.ts';
  import type { CheckRollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import { INTRIGUE } from '../../../shared/games/chronicle/conditions.ts';
  import { downfallOf } from '../../../shared/games/chronicle/hits.ts';
  import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
  import { inPlay } from '../../features/characters/cast.ts';
  import { rollStanding } from '../../features/checks/roll-standing.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import PickerButton from '../../ui/PickerButton.svelte';
  import { amountOn } from './roll-offers.ts';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable<Chronicle>();

  const seq = $derived(roll.seq);
  const cast = $derived(inPlay(table.view));
  const standing = rollStanding(useTable(), () => roll);

  const kind = $derived(roll.check?.tags.includes(INTRIGUE) ? 'INFLUENCE' : 'DAMAGE');
  const isOwnHit = $derived(
    Boolean(roll.verdict?.damage) &&
      cast.some(
        (each) => [roll.characterId, roll.targetId].includes(each.id) && controls(table.viewer, each),
      ),
  );
  const mayDeal = $derived(isOwnHit && standing.applicable);
  const amountFor = (id: string | null) =>
    amountOn(
      cast.find((each) => each.id === id),
      roll,
      kind,
    );
  function hitOn(id: string | null): string {
    const { amount, exact } = amountFor(id);
    return `${exact ? '' : 'up to '}${amount} ${kind.toLowerCase()}`;
  }
  const deal = (targetId: string | null = null) => table.send('dealChronicleHit', { seq, targetId });

  // It was rolled before they fell, or a GM allowed it.
  const fallen = $derived.by(() => {
    const sheet = cast.find(({ id }) => id === roll.characterId)?.sheet;
    return sheet && downfallOf(sheet, kind);
  });
  const doubt = $derived(
    fallen
      ? `${roll.characterName} is ${fallen}.`
      : roll.rolledInSecret &&
          `${roll.rollerName} rolled this in secret, and could have tried it more than once.`,
  );

  usePalette(() =>
    standing.latest && mayDeal && roll.targetId && !doubt
      ? [{ label: `Deal ${hitOn(roll.targetId)} to ${roll.targetName}`, group: 'Hits', run: () => deal() }]
      : [],
  );
</script>

{#snippet dealing(hit: string)}
  {#if kind === 'DAMAGE'}<Swords />{:else}<MessageCircle />{/if}
  Deal {hit}{amountFor(roll.targetId).amount === 0
    ? ` after ${kind === 'DAMAGE' ? 'armour' : 'disposition'}`
    : ''}
{/snippet}

{#if mayDeal && roll.targetId}
  {const hit = $derived(hitOn(roll.targetId))}
  {#if doubt}
    <ConfirmButton
      class="small"
      action="Deal it anyway"
      warning="{doubt} This deals {hit} to {roll.targetName}."
      onconfirm={() => deal()}
    >
      {@render dealing(hit)}
    </ConfirmButton>
  {:else}
    <button type="button" class="primary small" onclick={() => deal()}>{@render dealing(hit)}</button>
  {/if}
{:else if mayDeal && table.isGm}
  <PickerButton
    class="small"
    label="Who is hit"
    items={cast}
    name={({ name }) => name}
    detail={({ id }) => hitOn(id)}
    onpick={({ id }) => deal(id)}
  >
    <Swords /> Deal {hitOn(null)} to…
  </PickerButton>
{:else if isOwnHit && standing.open && roll.rolledInSecret}
  <span class="muted small">Rolled in secret, so a GM deals it.</span>
{/if}
{#if standing.latest && standing.open && !isAdvanceStep(roll)}
  <Lazy quiet load={() => import('./RollDestiny.svelte')} props={{ roll }} />
{/if}
