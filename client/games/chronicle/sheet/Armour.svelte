<script lang="ts">
  import { SHEET_LIMITS } from '../../../../shared/games/chronicle/sheet.ts';
  import AddByName from '../../../features/characters/AddByName.svelte';
  import ItemCard from '../../../features/characters/ItemCard.svelte';
  import { newItemId } from '../../../table/gathered.svelte.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { SectionProps } from './section.ts';

  const FIELDS = [
    { key: 'rating', label: 'Rating' },
    { key: 'penalty', label: 'Penalty' },
    { key: 'defensiveBonus', label: 'Defensive bonus' },
  ] as const;

  const BLANK = { rating: 0, penalty: 0, defensiveBonus: 0, worn: true };

  const part: SectionProps = $props();
  const { armour } = $derived(part.sheet);
</script>

<div class="stack tight">
  {#each armour as piece (piece.id)}
    <ItemCard {part} list="armour" item={piece}>
      {#snippet children(change)}
        {#each FIELDS as { key, label } (key)}
          <Stepper
            {label}
            min={0}
            max={99}
            unsigned={key === 'penalty'}
            value={piece[key]}
            onchange={(value) => change({ [key]: value })}
          />
        {/each}
        <label>
          <input type="checkbox" checked={piece.worn} onchange={() => change({ worn: !piece.worn })} /> Worn
        </label>
      {/snippet}
    </ItemCard>
  {/each}
  {#if armour.length < SHEET_LIMITS.armour}
    <AddByName
      noun="armour or shield"
      of={part.characterId}
      taken={armour.map(({ name }) => name)}
      onadd={(name) => part.edit({ armour: [...armour, { ...BLANK, id: newItemId(), name }] })}
    />
  {/if}
</div>
