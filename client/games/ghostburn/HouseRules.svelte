<script lang="ts">
  import type { Ghostburn, HouseRules } from '../../../shared/games/ghostburn/schema.ts';
  import { useTable } from '../../table/table.svelte.ts';

  let { editable }: { editable: boolean } = $props();
  const table = useTable<Ghostburn>();

  const RULES: Record<keyof HouseRules, [name: string, meaning: string]> = {
    quickEnvironment: [
      'Quick environment',
      "One step for any weather or darkness that hinders, instead of each one's own effect.",
    ],
    woundsPhysicalOnly: [
      'Wounds hinder only Physical tricks',
      'Otherwise Wounded and Severely Wounded count on everything.',
    ],
    decideOffLadder: [
      'Off the ladder needs no roll',
      'An open check below Easy is trivial, and above Extreme impossible.',
    ],
    basicPassesOnFade: ['Basic checks pass on a Fade', 'Otherwise they need the full number, or double 10s.'],
    doubleTensFinal: ['Double 10s are final', 'Otherwise a Downgrade counts against them too.'],
    fadeDealsMinimum: ['A Fade deals Minimum damage', 'Otherwise most listed attacks deal Normal.'],
    countActions: [
      'Count action points and reactions',
      'During turns, a player cannot spend more than they have.',
    ],
  };
  const keys = Object.keys(RULES) as (keyof HouseRules)[];
</script>

<div class="stack">
  {#each keys as key (key)}
    <label class="row nowrap">
      <input
        type="checkbox"
        disabled={!editable}
        checked={table.view.houseRules[key]}
        onchange={({ currentTarget }) =>
          table.send('setGhostburnHouseRules', { [key]: currentTarget.checked })}
      />
      <span class="grow">{RULES[key][0]}<br /><small class="muted">{RULES[key][1]}</small></span>
    </label>
  {/each}
</div>
