<script lang="ts">
  import type { Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import SheetForm from '../../../features/characters/SheetForm.svelte';
  import type { CharacterProps } from '../../../table/game-ui.ts';
  import HazardSection from '../hazards/HazardSection.svelte';
  import HitChoice from '../HitChoice.svelte';
  import Abilities from './Abilities.svelte';
  import Armour from './Armour.svelte';
  import Tallies from './Tallies.svelte';
  import Weapons from './Weapons.svelte';

  // The long list of abilities comes last, so that a phone shows the rest without a scroll past it.
  const SECTIONS = [
    { title: 'Weapons', Section: Weapons },
    { title: 'Armour and shields', Section: Armour },
    { title: 'Health and Destiny', Section: Tallies },
    { title: 'Abilities', Section: Abilities },
  ];

  let { character, editable }: CharacterProps<Chronicle> = $props();
  const { sheet } = $derived(character);
</script>

<div class="stack">
  {#if editable && sheet.hits[0]}
    <HitChoice characterId={character.id} name={character.name} {sheet} hit={sheet.hits[0]} />
  {/if}
  <SheetForm {character} command="editChronicleSheet">
    {#snippet children(part)}
      {#each SECTIONS as { title, Section } (title)}
        <fieldset disabled={!editable}>
          <legend class="display">{title}</legend>
          <Section {...part} />
        </fieldset>
      {/each}
    {/snippet}
  </SheetForm>
  <HazardSection {character} {editable} />
</div>

<style>
  legend {
    color: var(--text);
    font-size: 1.0625rem;
  }
</style>
