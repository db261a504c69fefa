<script lang="ts">
  import Clover from '@lucide/svelte/icons/clover';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { abilityScore, luckLeft, thresholdsOf } from '../../../../shared/games/ghostburn/sheet.ts';
  import type { CharacterProps } from '../../../table/game-ui.ts';
  import { usePalette } from '../../../table/palette.svelte.ts';
  import Gauge from '../../../ui/Gauge.svelte';
  import Actions from './Actions.svelte';
  import { HitPointDialog } from './dialogs.ts';
  import { hitPointReserve } from './reserve.ts';

  let { character, editable }: CharacterProps<Ghostburn> = $props();
  const { sheet } = $derived(character);
  const { left, most, tone, state: health } = $derived(hitPointReserve(sheet, character.inForce));
  const notches = $derived(thresholdsOf(sheet).flatMap(({ at }) => (at > 0 ? at : [])));
  let changing = $state(false);

  usePalette(() =>
    editable
      ? [{ label: `Damage or heal ${character.name}…`, group: 'Hit points', run: () => (changing = true) }]
      : [],
  );
</script>

<div class="stack tight">
  <div class="row nowrap small">
    {#if editable}
      <button
        type="button"
        class="small number"
        aria-label="{left}/{most} hit points: damage or heal {character.name}"
        onclick={() => (changing = true)}
      >
        <HeartPulse />
        {left}/{most}
      </button>
    {:else}
      <span class="number">{left}/{most} HP</span>
    {/if}
    <Gauge {left} {most} {tone} {notches} />
    {#if sheet.threat === null}
      <span class="row tight nowrap muted number"><Clover /> Luck {luckLeft(sheet)}</span>
    {:else}
      <span class="muted number">Threat +{sheet.threat}</span>
    {/if}
  </div>
  {#if health === 'Dying' && sheet.marks > 0}
    <p class="small error">{sheet.marks} of {abilityScore(sheet, 'RESILIENCE') + 1} marks toward death</p>
  {:else if sheet.criticalMarks > 0}
    <p class="small error">
      {sheet.criticalMarks} of {abilityScore(sheet, 'RESILIENCE') + 1} marks toward Dying
    </p>
  {/if}
  <Actions {character} {editable} />
</div>
{#if changing}<HitPointDialog {character} onclose={() => (changing = false)} />{/if}

<style>
  .row {
    --gauge-height: 0.45rem;
  }
</style>
