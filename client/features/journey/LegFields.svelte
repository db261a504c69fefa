<script lang="ts">
  import { JOURNEY_LIMITS } from '../../../shared/features/journey/limits.ts';
  import type { Leg } from '../../../shared/features/journey/plan-schema.ts';
  import { isAfloat, type TravelMode } from '../../../shared/features/journey/tables.ts';
  import { fromLeagues } from '../../../shared/features/journey/units.ts';
  import NumberField from '../../ui/NumberField.svelte';
  import Select from '../../ui/Select.svelte';
  import { BURDEN_CHOICES, modeChoices, PATH_CHOICES, TERRAIN_CHOICES, UNIT_CHOICES } from './choices.ts';

  interface Props {
    leg: Leg;
    modes: readonly TravelMode[];
    /** The leg's path in the input that it is sent in. */
    name?: string;
  }
  let { leg = $bindable(), modes, name }: Props = $props();
</script>

<div class="fields">
  <NumberField
    label="Distance"
    name={name && `${name}.distance`}
    min={0.01}
    max={Math.floor(fromLeagues(JOURNEY_LIMITS.legLeagues, leg.unit))}
    fractions
    bind:value={leg.distance}
  />
  <Select label="Unit" options={UNIT_CHOICES} bind:value={leg.unit} />
  <Select label="Mode" options={modeChoices(modes, leg.mode)} bind:value={leg.mode} />
  {#if !isAfloat(leg.mode)}
    <Select label="Terrain" options={TERRAIN_CHOICES} bind:value={leg.terrain} />
    <Select label="Path" options={PATH_CHOICES} bind:value={leg.path} />
    <Select label="Burden" options={BURDEN_CHOICES} bind:value={leg.burden} />
  {:else if leg.mode === 'SHIP'}
    <NumberField
      label="Wind ×"
      name={name && `${name}.wind`}
      min={JOURNEY_LIMITS.leastWind}
      max={JOURNEY_LIMITS.greatestWind}
      step={0.05}
      fractions
      bind:value={leg.wind}
    />
  {/if}
</div>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5rem, 1fr));
    gap: var(--space-2);
  }
</style>
