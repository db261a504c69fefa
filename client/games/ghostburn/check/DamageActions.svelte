<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import { controls } from '../../../../shared/features/characters/access.ts';
  import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { usePalette } from '../../../table/palette.svelte.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import ConfirmButton from '../../../ui/ConfirmButton.svelte';
  import { DealDialog } from '../sheet/dialogs.ts';
  import { foresee, termsOf, type Victim } from './foresee.ts';

  interface Props {
    roll: CheckRollEntry;
    target: Victim | null;
    ownRoll: boolean;
    /** Whether this viewer may apply the roll at all. */
    applicable: boolean;
    /** Whether it is its character's latest roll. */
    latest: boolean;
  }
  let { roll, target, ownRoll, applicable, latest }: Props = $props();
  const table = useTable<Ghostburn>();
  let choosing = $state(false);

  const terms = $derived(termsOf(roll));
  const offered = $derived(roll.verdict?.damage ?? null);
  const several = $derived((terms?.attack?.targets ?? 1) > 1);
  const mayHit = (victim: Victim) =>
    table.isGm ||
    (applicable && !terms?.levelPicked && (victim.npc ? ownRoll : controls(table.viewer, victim)));
  const hit = $derived(offered !== null && target && mayHit(target) ? foresee(roll, target) : null);

  const deal = () => table.send('dealGhostburnDamage', { seq: roll.seq });

  usePalette(() =>
    latest && hit
      ? [
          {
            label: hit.action,
            group: 'Damage',
            run: () => (hit.warning || several ? (choosing = true) : deal()),
          },
        ]
      : [],
  );
</script>

{#if hit && several}
  <button type="button" class="small primary" onclick={() => (choosing = true)}>
    <Crosshair /> Deal up to {offered} to each…
  </button>
{:else if hit}
  <ConfirmButton class="small primary" action={hit.action} warning={hit.warning} onconfirm={deal}>
    <Crosshair />
    {hit.action}
  </ConfirmButton>
  {#if hit.remark}<span class="muted small">{hit.remark}</span>{/if}
  {#if table.isGm}
    <button type="button" class="small quiet" onclick={() => (choosing = true)}> Other damage… </button>
  {/if}
{:else if offered !== null && table.isGm}
  <button type="button" class="small" onclick={() => (choosing = true)}>
    <Crosshair /> Deal up to {offered} to…
  </button>
{:else if offered !== null && ownRoll}
  <span class="muted small">{offered} damage, for the GM to deal</span>
{/if}
{#if choosing}<DealDialog {roll} {mayHit} onclose={() => (choosing = false)} />{/if}
