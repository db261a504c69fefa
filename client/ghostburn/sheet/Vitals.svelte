<script lang="ts">
  import Clover from '@lucide/svelte/icons/clover';
  import HeartPulse from '@lucide/svelte/icons/heart-pulse';
  import type { Ghostburn } from '../../../shared/ghostburn/schema.ts';
  import {
    abilityScore,
    healthOf,
    hitPoints,
    luckLeft,
    maxHitPoints,
    thresholdsOf,
  } from '../../../shared/ghostburn/sheet.ts';
  import type { CharacterProps } from '../../play/game-ui.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import Actions from './Actions.svelte';
  import { HitPointDialog } from './dialogs.ts';

  let { character, editable }: CharacterProps<Ghostburn> = $props();
  const { sheet } = $derived(character);
  const [left, most] = $derived([hitPoints(sheet), maxHitPoints(sheet)]);
  const health = $derived(healthOf(sheet));
  const tone = $derived(
    health === 'Healthy' ? 'good' : health === 'Wounded' || health === 'Hurt' ? 'mixed' : 'bad',
  );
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
    <div class="bar grow" data-tone={tone} aria-hidden="true">
      <span class="fill" style:width="{(100 * left) / most}%"></span>
      {#each thresholdsOf(sheet) as { name, at } (name)}
        {#if at > 0}<span class="threshold" style:left="{(100 * at) / most}%"></span>{/if}
      {/each}
    </div>
    {#if sheet.threat === null}
      <span class="row tight nowrap muted number"><Clover /> Luck {luckLeft(sheet)}</span>
    {:else}
      <span class="muted number">Threat +{sheet.threat}</span>
    {/if}
  </div>
  {#if health === 'Dying'}
    <p class="small error">{sheet.marks} of {abilityScore(sheet, 'RESILIENCE') + 1} marks toward death</p>
  {/if}
  <Actions {character} {editable} />
</div>
{#if changing}<HitPointDialog {character} onclose={() => (changing = false)} />{/if}

<style>
  .bar {
    position: relative;
    height: 0.45rem;
    border-radius: var(--radius);
    background: var(--line);
    overflow: hidden;
  }
  .bar span {
    position: absolute;
    inset-block: 0;
  }
  .fill {
    background: var(--tone);
  }
  .threshold {
    width: 2px;
    background: var(--surface);
  }
</style>
