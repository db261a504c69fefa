<script lang="ts" module>
  import type { DestinyUse } from '../../../shared/games/chronicle/destiny.ts';
  import type { Prospect } from '../../../shared/games/chronicle/prospects.ts';

  export interface Offer extends DestinyUse {
    prospect: Prospect;
    use: () => unknown;
  }
</script>

<script lang="ts">
  import Flame from '@lucide/svelte/icons/flame';
  import type { Sheet } from '../../../shared/games/chronicle/types.ts';
  import { plural } from '../../../shared/basics/text.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Dialog from '../../ui/Dialog.svelte';

  interface Props {
    name: string;
    sheet: Sheet;
    offers: Offer[];
    onclose: () => void;
  }
  let { name, sheet, offers, onclose }: Props = $props();

  const groups = $derived(
    [
      { heading: 'Spend a point: it is back next evening', burns: false },
      { heading: 'Burn a point: it is gone for good', burns: true },
    ]
      .map(({ heading, burns }) => ({ heading, offers: offers.filter((offer) => offer.burns === burns) }))
      .filter((group) => group.offers.length > 0),
  );

  function take({ use }: Offer) {
    use();
    onclose();
  }
</script>

{#snippet words(offer: Offer, note: string)}
  <span class="words">
    <span>
      {#if offer.burns}<Flame />{/if}
      {offer.name}
    </span>
    <small>{note}</small>
  </span>
{/snippet}

<Dialog title="{name}'s Destiny" {onclose}>
  {#each groups as group (group.heading)}
    <section class="stack tight">
      <h3 class="label">{group.heading}</h3>
      {#each group.offers as offer (offer.name)}
        {const { prospect } = $derived(offer)}
        {#if 'futile' in prospect}
          <button type="button" disabled>{@render words(offer, prospect.futile)}</button>
        {:else if offer.burns}
          <ConfirmButton
            action="Burn the point"
            warning="{prospect.result}. {name} will have {plural(
              sheet.destinyMax - 1,
              'Destiny point',
            )} from now on."
            onconfirm={() => take(offer)}
          >
            {@render words(offer, prospect.result)}
          </ConfirmButton>
        {:else}
          <button type="button" onclick={() => take(offer)}>{@render words(offer, prospect.result)}</button>
        {/if}
      {/each}
    </section>
  {/each}
</Dialog>

<style>
  .words {
    display: grid;
    flex: 1;
    padding-block: var(--space-1);
    line-height: 1.25;
    text-align: start;
    white-space: normal;
  }
  .words > span {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  /* It says why it is not offered, so it stays legible. */
  button:disabled {
    border-style: dashed;
    background: none;
    color: var(--muted);
    opacity: 1;
  }
  small {
    font-weight: 400;
  }
</style>
