<script lang="ts">
  import { sentenceCase } from '../../../../shared/basics/text.ts';
  import { destinyAfter } from '../../../../shared/games/chronicle/destiny-edits.ts';
  import {
    capsOf,
    combatDefense,
    composureOf,
    healthOf,
    intrigueDefense,
  } from '../../../../shared/games/chronicle/sheet.ts';
  import Stepper from '../../../ui/Stepper.svelte';
  import type { SectionProps } from './section.ts';

  const TALLIES = ['injuries', 'wounds', 'fatigue', 'frustration'] as const;

  let { sheet, stored, edit, save }: SectionProps = $props();
  const caps = $derived(capsOf(sheet));
</script>

<div class="stack">
  <p class="small">
    Combat Defense <strong>{combatDefense(sheet)}</strong>, Intrigue Defense
    <strong>{intrigueDefense(sheet)}</strong>
  </p>
  <div class="grid" style:--column="8rem">
    <Stepper
      label="Health, of {caps.damage}"
      name="damage"
      min={0}
      max={caps.damage}
      value={healthOf(sheet)}
      onchange={(left) => edit({ damage: caps.damage - left })}
    />
    <Stepper
      label="Composure, of {caps.influence}"
      name="influence"
      min={0}
      max={caps.influence}
      value={composureOf(sheet)}
      onchange={(left) => edit({ influence: caps.influence - left })}
    />
    {#each TALLIES as key (key)}
      <Stepper
        label="{sentenceCase(key)}, of {caps[key]}"
        min={0}
        max={Math.max(caps[key], sheet[key])}
        name={key}
        value={sheet[key]}
        onchange={(value) => edit({ [key]: value })}
      />
    {/each}
    <Stepper
      label="Destiny points"
      min={0}
      max={99}
      value={sheet.destinyMax}
      onchange={(destinyMax) => save({ destinyMax })}
    />
    {#if sheet.destinyMax > 0}
      <!-- The server works out what a new maximum leaves unspent, so this waits for its answer. -->
      <Stepper
        label="Destiny unspent"
        name="destiny"
        min={0}
        max={caps.destiny}
        value={destinyAfter(stored, sheet).destiny}
        disabled={sheet.destinyMax !== stored.destinyMax}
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
