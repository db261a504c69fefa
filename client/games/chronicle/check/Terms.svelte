<script lang="ts">
  import { signed } from '../../../../shared/basics/text.ts';
  import { ATTACK, INTRIGUE } from '../../../../shared/games/chronicle/conditions.ts';
  import { keptDice, rolledDice } from '../../../../shared/games/chronicle/settle.ts';
  import type { Terms } from '../../../../shared/games/chronicle/types.ts';

  const MOST_DRAWN = 16;

  let { check }: { check: { terms: Terms; tags: readonly string[] } } = $props();
  const { terms, tags } = $derived(check);
  const [rolled, kept] = $derived([rolledDice(terms), keptDice(terms)]);
  const notes = $derived([
    kept > 0 && kept < terms.minimumRank && `Too few for a minimum rank of ${terms.minimumRank}`,
    terms.damage !== null && `${terms.damage} ${tags.includes(INTRIGUE) ? 'influence' : 'damage'} a degree`,
    terms.damage === null && tags.includes(ATTACK) && 'No weapon on the sheet fits, so it deals no damage',
  ]);
</script>

<div class="terms row small">
  {#if terms.unrolled}
    <span>Passed without a roll, with one degree.</span>
  {:else if kept === 0}
    <span class="error">Penalty dice leave nothing to keep, so this fails without a roll.</span>
  {:else}
    {#if rolled <= MOST_DRAWN}
      <span class="dice" aria-hidden="true">
        {#each { length: rolled }, index (index)}<i class={{ kept: index < kept }}></i>{/each}
      </span>
    {/if}
    <span>
      Roll {rolled}{kept < rolled ? `, keep the best ${kept}` : ''}{terms.modifier
        ? `, ${signed(terms.modifier)}`
        : ''}
    </span>
  {/if}
  <span class="muted">{notes.filter(Boolean).join(' · ')}</span>
</div>

<style>
  .terms {
    row-gap: 0;
  }
  .dice {
    display: flex;
    gap: 2px;
  }
  i {
    width: 0.8rem;
    height: 0.8rem;
    border: 1.5px solid var(--accent);
    border-radius: 3px;
  }
  .kept {
    background: var(--accent);
    forced-color-adjust: none;
  }
</style>
