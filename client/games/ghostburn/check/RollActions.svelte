<script lang="ts">
  import { controls } from '../../../../shared/features/characters/access.ts';
  import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
  import { succeeded } from '../../../../shared/features/rolls/success.ts';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { isOpen } from '../../../features/characters/cast.ts';
  import { rollStanding } from '../../../features/checks/roll-standing.svelte.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import { needsAid, needsWeapon } from '../choices.ts';
  import AttitudeActions from './AttitudeActions.svelte';
  import DamageActions from './DamageActions.svelte';
  import DamageByHand from './DamageByHand.svelte';
  import { trickOf } from './foresee.ts';
  import LuckActions from './LuckActions.svelte';
  import RulingActions from './RulingActions.svelte';
  import StressActions from './StressActions.svelte';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable<Ghostburn>();

  const characterOf = (id: string | null) => table.view.characters.find((each) => each.id === id) ?? null;
  const roller = $derived(characterOf(roll.characterId));
  const target = $derived(characterOf(roll.targetId));
  const ownRoll = $derived(roller !== null && controls(table.viewer, roller));
  const worked = $derived(succeeded(roll.verdict));
  const lacksWeapon = $derived(roll.verdict?.damage === null && needsWeapon(roll.check?.tags ?? []));
  const aids = $derived(
    worked && ownRoll && trickOf(roll)?.treats === true && target !== null && needsAid(target),
  );
  const standing = rollStanding(
    useTable(),
    () => roll,
    () => aids,
  );
</script>

{#if standing.open && roll.verdict}
  {#if worked}
    <DamageActions {roll} {target} {ownRoll} applicable={standing.applicable} latest={standing.latest} />
    {#if table.isGm && standing.latest && target && isOpen(target) && lacksWeapon}
      <DamageByHand {target} />
    {/if}
    {#if aids && standing.applicable}
      <button
        type="button"
        class="small primary"
        onclick={() => table.send('giveGhostburnFirstAid', { seq: roll.seq })}
      >
        Stabilize and heal {roll.targetName}
      </button>
    {/if}
  {/if}
  {#if table.isGm && standing.latest && roller && target?.npc && roll.check?.tags.includes('Social')}
    <AttitudeActions holder={target} toward={roller} />
  {/if}
  {#if table.isGm && standing.latest && roller}<StressActions {roll} {roller} {target} />{/if}
  {#if table.isGm && standing.latest && roll.rollerId !== table.viewer.seatId}<RulingActions {roll} />{/if}
  {#if ownRoll && standing.latest && roller?.sheet}<LuckActions {roll} sheet={roller.sheet} />{/if}
{/if}
