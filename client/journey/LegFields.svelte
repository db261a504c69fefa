<script lang="ts">
  import { JOURNEY_LIMITS } from '../../shared/journey/limits.ts';
  import type { Leg } from '../../shared/journey/plan-schema.ts';
  import { isAfloat, type TravelMode } from '../../shared/journey/tables.ts';
  import Field from '../ui/Field.svelte';
  import Select from '../ui/Select.svelte';
  import { BURDEN_CHOICES, modeChoices, PATH_CHOICES, TERRAIN_CHOICES, UNIT_CHOICES } from './choices.ts';

  let { leg = $bindable(), modes }: { leg: Leg; modes: readonly TravelMode[] } = $props();
</script>

<div class="fields">
  <Field label="Distance"><input type="number" min="0" step="any" bind:value={leg.distance} /></Field>
  <Select label="Unit" options={UNIT_CHOICES} bind:value={leg.unit} />
  <Select label="Mode" options={modeChoices(modes, leg.mode)} bind:value={leg.mode} />
  {#if !isAfloat(leg.mode)}
    <Select label="Terrain" options={TERRAIN_CHOICES} bind:value={leg.terrain} />
    <Select label="Path" options={PATH_CHOICES} bind:value={leg.path} />
    <Select label="Burden" options={BURDEN_CHOICES} bind:value={leg.burden} />
  {:else if leg.mode === 'SHIP'}
    <Field label="Wind ×">
      <input
        type="number"
        min={JOURNEY_LIMITS.leastWind}
        max={JOURNEY_LIMITS.greatestWind}
        step="0.05"
        bind:value={leg.wind}
      />
    </Field>
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
