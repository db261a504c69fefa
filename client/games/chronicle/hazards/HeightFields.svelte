<script lang="ts">
  import {
    GREATEST_HEIGHT,
    HEIGHT_UNITS,
    type HeightUnit,
  } from '../../../../shared/games/chronicle/hazards/fall.ts';
  import { choices } from '../../../ui/choices.ts';
  import NumberField from '../../../ui/NumberField.svelte';
  import Segmented from '../../../ui/Segmented.svelte';

  let { height = $bindable(), unit = $bindable() }: { height: number; unit: HeightUnit } = $props();
</script>

<div class="grid">
  <NumberField label="Height" name="height" max={GREATEST_HEIGHT} fractions bind:value={height} />
  <Segmented label="Unit" options={choices(HEIGHT_UNITS)} bind:value={unit} />
</div>
