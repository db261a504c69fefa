<script lang="ts">
  import { LEVELS } from '../../../../shared/games/ghostburn/ladder.ts';
  import { derivedThreat, maxHitPoints, threatRank } from '../../../../shared/games/ghostburn/sheet.ts';
  import { DEFENCES, fieldOf, termOf } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsOf } from '../choices.ts';
  import type { SheetPart } from './edit.ts';

  let { sheet, edit }: SheetPart = $props();
  const usual = $derived(derivedThreat(sheet));
  const threat = $derived(sheet.threat ?? usual);
</script>

<div class="grid defences">
  {#each DEFENCES as defence (defence)}
    <Segmented
      label={termOf(defence)}
      options={optionsOf(LEVELS)}
      value={sheet[fieldOf(defence)]}
      onchange={(level) => edit({ [fieldOf(defence)]: level })}
    />
  {/each}
</div>
<div class="row bottom">
  <Stepper label="Threat" min={1} max={20} value={threat} onchange={(threat) => edit({ threat })} />
  <Stepper
    label="Strength, for damage"
    min={1}
    max={5}
    value={sheet.strength}
    onchange={(strength) => edit({ strength })}
  />
  {#if threat !== usual}
    <button type="button" onclick={() => edit({ threat: usual })}>Threat +{usual}, from Wits and Fort</button>
  {/if}
</div>
<p class="muted small">
  Threat is their bonus on every roll: {threatRank(threat)}, with {maxHitPoints(sheet)} hit points. Wits resists
  lies and persuasion, and Fort threats and force. Security is for their devices, and Stability for their vehicle.
</p>

<style>
  .defences {
    --column: 19rem;
  }
</style>
