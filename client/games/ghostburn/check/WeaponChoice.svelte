<script lang="ts">
  import Plus from '@lucide/svelte/icons/plus';
  import { taskOf } from '../../../../shared/games/ghostburn/check/task.ts';
  import type { Check, Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import type { OpenCharacter } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';
  import { needsWeapon } from '../choices.ts';
  import { STARTER_WEAPONS } from '../sheet/starters.ts';

  interface Props {
    check: Check;
    roller: OpenCharacter<Ghostburn>;
    onpick: (weapon: string) => void;
  }
  let { check, roller, onpick }: Props = $props();
  const table = useTable<Ghostburn>();

  const { id: characterId, sheet } = $derived(roller);
  const { weapons, weapon, tags } = $derived(taskOf(check, sheet));
  const starters = STARTER_WEAPONS.map((each) => ({ ...each, id: each.name }));
</script>

{#if weapons.length > 1}
  <div class="row tight" role="group" aria-label="Weapon">
    {#each weapons as { name } (name)}
      <Chip pressed={name === weapon?.name} onchange={() => onpick(name)}>{name}</Chip>
    {/each}
  </div>
{:else if !weapon && needsWeapon(tags)}
  <div class="row tight">
    <span class="muted small">No weapon yet:</span>
    {#each taskOf(check, { ...sheet, weapons: starters }).weapons as starter (starter.name)}
      <button
        type="button"
        class="small"
        aria-label="Give {roller.name} a {starter.name}"
        onclick={() =>
          table.send('editGhostburnSheet', {
            characterId,
            editWeapons: [{ ...starter, id: undefined, add: true }],
          })}
      >
        <Plus />
        {starter.name}
      </button>
    {/each}
  </div>
{/if}
