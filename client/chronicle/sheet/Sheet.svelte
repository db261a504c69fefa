<script lang="ts">
  import type { Chronicle } from '../../../shared/chronicle/types.ts';
  import type { CharacterProps } from '../../play/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import HazardSection from '../hazards/HazardSection.svelte';
  import HitChoice from '../HitChoice.svelte';
  import Abilities from './Abilities.svelte';
  import Armour from './Armour.svelte';
  import { SheetEditor } from './editor.svelte.ts';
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
  const editor = new SheetEditor(useTable<Chronicle>(), () => character);
  const sheet = $derived(editor.sheet);
</script>

<div class="stack">
  {#if editable && sheet.hits[0]}
    <HitChoice characterId={character.id} name={character.name} {sheet} hit={sheet.hits[0]} />
  {/if}
  {#each SECTIONS as { title, Section } (title)}
    <fieldset disabled={!editable}>
      <legend class="display">{title}</legend>
      <Section {sheet} edit={editor.edit} />
    </fieldset>
  {/each}
  <HazardSection {character} {editable} />
</div>

<style>
  legend {
    color: var(--text);
    font-size: 1.0625rem;
  }
</style>
