<script lang="ts">
  import { withItem, withoutItem } from '../../../../shared/engine/edits/items.ts';
  import { DEFAULT_RANK, spellAbility } from '../../../../shared/games/chronicle/abilities.ts';
  import { abilityOf } from '../../../../shared/games/chronicle/sheet.ts';
  import type { SheetAbility } from '../../../../shared/games/chronicle/types.ts';
  import AddByName from '../../../features/characters/AddByName.svelte';
  import { abilityNames } from '../options.ts';
  import AbilityRow from './AbilityRow.svelte';
  import type { SectionProps } from './section.ts';

  let { characterId, sheet, edit }: SectionProps = $props();
  const set = (ability: SheetAbility) => edit({ abilities: withItem(sheet.abilities, ability) });

  function addTongue(tongue: string) {
    const ability = abilityOf(sheet, spellAbility(`Language (${tongue})`));
    set({ ...ability, rank: ability.rank || DEFAULT_RANK });
  }
</script>

<div class="stack tight">
  <p class="muted small">Pick each rank. Open an ability for its specialties.</p>
  <div class="columns">
    {#each abilityNames(sheet) as name (name)}
      <AbilityRow
        {characterId}
        {sheet}
        {name}
        onchange={set}
        onremove={() => edit({ abilities: withoutItem(sheet.abilities, abilityOf(sheet, name).id) })}
      />
    {/each}
  </div>
  <AddByName noun="language" of={characterId} taken={[]} onadd={addTongue} />
</div>

<style>
  .columns {
    display: grid;
    align-items: start;
    grid-template-columns: repeat(auto-fill, minmax(13rem, 1fr));
    gap: 0 var(--space-4);
  }
</style>
