<script lang="ts">
  import { plural, sentenceCase } from '../../../shared/basics/text.ts';
  import {
    afterHit,
    describeReserve,
    describeTrade,
    downfallOf,
    tradesFor,
    type Trade,
  } from '../../../shared/games/chronicle/hits.ts';
  import type { Hit, Sheet } from '../../../shared/games/chronicle/types.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';

  const COSTS = {
    DAMAGE: 'Each injury is −1 on tests, and a wound −1D.',
    INFLUENCE: 'Each frustration is −1D to persuade or deceive.',
  };

  interface Props {
    characterId: string;
    name: string;
    sheet: Sheet;
    hit: Hit;
  }
  let { characterId, name, sheet, hit }: Props = $props();
  const table = useTable();
  const id = $props.id();
  const attacker = $derived(table.view.characters.find((each) => each.id === hit.attackerId));

  const take = (trade: Trade, unlessFatal: boolean) =>
    table.send('takeChronicleHit', { characterId, hitId: hit.id, unlessFatal, ...trade });
</script>

<div class="notice stack tight" data-tone="bad" role="group" aria-labelledby={id}>
  <p {id} class="small">
    <strong><bdi>{name}</bdi> faces {hit.amount} {hit.kind.toLowerCase()}</strong>
    <span class="muted">(<bdi>{attacker?.name ?? hit.source}</bdi>)</span>
  </p>
  <div class="row tight">
    {#each tradesFor(sheet, hit) as trade, index (index)}
      {const after = $derived(afterHit(sheet, hit, trade))}
      {const downfall = $derived(downfallOf(after, hit.kind))}
      {#snippet words()}
        <span class="words">
          {sentenceCase(describeTrade(trade) ?? 'take it all')}
          <small>{downfall ? sentenceCase(downfall) : describeReserve(after, hit.kind)}</small>
        </span>
      {/snippet}
      {#if trade.wound && downfall === 'dead'}
        <ConfirmButton
          class="small danger"
          action="Take the wound and die"
          warning="With {plural(after.wounds, 'wound')}, as many as their Endurance, {name} dies."
          onconfirm={() => take(trade, false)}
        >
          {@render words()}
        </ConfirmButton>
      {:else}
        <button type="button" class={['small', { danger: downfall }]} onclick={() => take(trade, true)}>
          {@render words()}
        </button>
      {/if}
    {/each}
  </div>
  <small class="muted">{COSTS[hit.kind]}</small>
</div>

<style>
  .row > :global(button) {
    flex: 1 1 auto;
  }
  .words {
    display: grid;
    padding-block: var(--space-1);
    line-height: 1.2;
  }
  small {
    font-weight: 400;
  }
</style>
