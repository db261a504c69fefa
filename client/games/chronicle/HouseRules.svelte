<script lang="ts">
  import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
  import { Gathered } from '../../table/gathered.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Stepper from '../../ui/Stepper.svelte';

  const SWITCHES = [
    { key: 'capBonusDice', label: 'A test has no more bonus dice than test dice' },
    { key: 'automaticSuccess', label: 'An easy enough test may be passed without a roll' },
    { key: 'oneDestinyPerTest', label: 'A test takes one Destiny point at most' },
    { key: 'furtherBurns', label: 'Destiny may be burned to recover, or to choose a defeat' },
    { key: 'frustrationClears', label: 'Frustration ends with the intrigue' },
  ] as const;

  const NUMBERS = [
    { key: 'defaultDifficulty', label: 'Default difficulty', min: 0, max: 30 },
    { key: 'dimPenalty', label: 'Penalty dice in dim light', min: 0, max: 10 },
    { key: 'darkPenalty', label: 'Penalty dice in darkness', min: 0, max: 10 },
    { key: 'harshDifficulty', label: 'Exposure, harsh weather', min: 0, max: 30 },
    { key: 'extremeDifficulty', label: 'Exposure, extreme weather', min: 0, max: 30 },
    { key: 'forcedMarchDifficulty', label: 'Forced march, first hour', min: 0, max: 30 },
    { key: 'restHours', label: 'Hours of rest for 1 fatigue', min: 1, max: 24 },
  ] as const;

  let { editable }: { editable: boolean } = $props();
  const table = useTable<Chronicle>();
  const editor = new Gathered(() => table.view.houseRules, { command: 'setChronicleHouseRules' });
  const rules = $derived(editor.value);
  const set = (key: string, value: number | boolean) => editor.edit({ [key]: value });
</script>

<fieldset class="stack" disabled={!editable}>
  <div class="stack tight">
    {#each SWITCHES as { key, label } (key)}
      <label>
        <input type="checkbox" checked={rules[key]} onchange={() => set(key, !rules[key])} />
        {label}
      </label>
    {/each}
  </div>
  <div class="grid" style:--column="11rem">
    {#each NUMBERS as { key, ...field } (key)}
      <Stepper {...field} name={key} value={rules[key]} onchange={(value) => set(key, value)} />
    {/each}
  </div>
</fieldset>
