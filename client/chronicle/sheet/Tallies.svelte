<script lang="ts">
  import {
    capsOf,
    combatDefense,
    composureOf,
    healthOf,
    intrigueDefense,
  } from '../../../shared/chronicle/sheet.ts';
  import { sentenceCase } from '../../../shared/text.ts';
  import Stepper from '../../ui/Stepper.svelte';
  import type { SectionProps } from './editor.svelte.ts';

  const TALLIES = ['injuries', 'wounds', 'fatigue', 'frustration'] as const;

  let { sheet, edit }: SectionProps = $props();
  const caps = $derived(capsOf(sheet));

  /** A new point is an unspent one. The server sees to that too, but only once the edits are sent. */
  function setDestinyMax(destinyMax: number) {
    const gained = Math.max(0, destinyMax - sheet.destinyMax);
    edit({ destinyMax, destiny: Math.min(destinyMax, sheet.destiny + gained) });
  }
</script>

<div class="stack">
  <p class="small">
    Combat Defense <strong>{combatDefense(sheet)}</strong>, Intrigue Defense
    <strong>{intrigueDefense(sheet)}</strong>
  </p>
  <div class="grid" style:--column="8rem">
    <Stepper
      label="Health, of {caps.damage}"
      min={0}
      max={caps.damage}
      value={healthOf(sheet)}
      onchange={(left) => edit({ damage: caps.damage - left })}
    />
    <Stepper
      label="Composure, of {caps.influence}"
      min={0}
      max={caps.influence}
      value={composureOf(sheet)}
      onchange={(left) => edit({ influence: caps.influence - left })}
    />
    {#each TALLIES as key (key)}
      <Stepper
        label="{sentenceCase(key)}, of {caps[key]}"
        min={0}
        max={caps[key]}
        value={sheet[key]}
        onchange={(value) => edit({ [key]: value })}
      />
    {/each}
    <Stepper label="Destiny points" min={0} max={99} value={sheet.destinyMax} onchange={setDestinyMax} />
    {#if sheet.destinyMax > 0}
      <Stepper
        label="Destiny unspent"
        min={0}
        max={caps.destiny}
        value={sheet.destiny}
        onchange={(destiny) => edit({ destiny })}
      />
    {/if}
    <Stepper
      label="Extra Health"
      min={-99}
      max={99}
      value={sheet.healthModifier}
      onchange={(healthModifier) => edit({ healthModifier })}
    />
  </div>
  <label>
    <input type="checkbox" checked={sheet.minor} onchange={() => edit({ minor: !sheet.minor })} />
    Minor character: takes every hit in full
  </label>
</div>
