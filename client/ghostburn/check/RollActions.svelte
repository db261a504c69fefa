<script lang="ts">
  import type { Ghostburn } from '../../../shared/ghostburn/schema.ts';
  import { controls } from '../../../shared/session/access.ts';
  import type { CheckRollEntry } from '../../../shared/session/view/schema.ts';
  import { rollStanding } from '../../play/roll-standing.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { needsAid } from '../choices.ts';
  import AttitudeActions from './AttitudeActions.svelte';
  import DamageActions from './DamageActions.svelte';
  import LuckActions from './LuckActions.svelte';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable<Ghostburn>();

  const characterOf = (id: string | null) => table.view.characters.find((each) => each.id === id) ?? null;
  const roller = $derived(characterOf(roll.characterId));
  const target = $derived(characterOf(roll.targetId));
  const ownRoll = $derived(roller !== null && controls(table.viewer, roller));
  const standing = rollStanding(useTable(), () => roll);
</script>

{#if standing.open && roll.verdict}
  {#if roll.verdict.outcome.degrees > 0}
    <DamageActions {roll} {target} {ownRoll} latest={standing.latest} />
    {#if ownRoll && target && needsAid(target) && roll.check?.title === 'First Aid'}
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
  {#if ownRoll && standing.latest && roller?.sheet}<LuckActions {roll} sheet={roller.sheet} />{/if}
{/if}
