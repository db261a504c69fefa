<!-- Moves an NPC's attitude one step. A step down from Hostile is Break. -->
<script lang="ts">
  import { attitudeOf } from '../../../../shared/features/characters/access.ts';
  import type { CharacterView } from '../../../../shared/features/characters/schema.ts';
  import { ATTITUDES, termOf } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import PickerButton from '../../../ui/PickerButton.svelte';

  let { holder, toward }: { holder: CharacterView; toward: CharacterView } = $props();
  const table = useTable();

  const STEPS = [...ATTITUDES, 'BREAK'];
  const now = $derived(
    attitudeOf({ attitude: holder.attitude ?? 'NEUTRAL', attitudes: holder.attitudes ?? [] }, toward.id),
  );
  const stepsTo = (attitude: string) => STEPS.indexOf(attitude) - STEPS.indexOf(now);

  const change = (attitude: string) =>
    attitude === 'BREAK'
      ? table.send('applyCondition', { characterIds: [holder.id], name: 'Break', observerId: toward.id })
      : table.send('setAttitude', { characterId: holder.id, towardId: toward.id, attitude });
</script>

<PickerButton
  class="small quiet"
  label="{holder.name}'s attitude to {toward.name}"
  items={STEPS.filter((attitude) => Math.abs(stepsTo(attitude)) === 1)}
  name={termOf}
  detail={(attitude) => `One step ${stepsTo(attitude) < 0 ? 'better' : 'worse'}`}
  onpick={change}
>
  Attitude: {termOf(now)}…
</PickerButton>
