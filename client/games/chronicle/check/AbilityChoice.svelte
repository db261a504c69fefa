<script lang="ts">
  import { rankOf } from '../../../../shared/games/chronicle/sheet.ts';
  import type { Choice, Chronicle, Sheet } from '../../../../shared/games/chronicle/types.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';
  import Select from '../../../ui/Select.svelte';
  import { abilityNames } from '../options.ts';
  import { testedBy } from './fit.ts';
  import { likelyTests } from './named-tests.ts';
  import SpecialtySelect from './SpecialtySelect.svelte';

  interface Props {
    check: Choice;
    edit: (parts: Partial<Choice>) => void;
    sheet: Sheet | null;
  }
  let { check, edit, sheet }: Props = $props();
  const table = useTable<Chronicle>();

  const tested = $derived(testedBy(check, sheet));
  const ability = $derived(tested.ability ?? 'Awareness');
  const sheets = $derived(sheet ? [sheet] : table.view.characters.flatMap((each) => each.sheet ?? []));
  const abilities = $derived(
    abilityNames(...sheets).map((value) => ({
      value,
      label: sheet ? `${value} ${rankOf(sheet, value)}` : value,
    })),
  );

  const isChosen = (other: Choice) =>
    other.weapon === check.weapon && other.ability === check.ability && other.specialty === check.specialty;

  function pick({ ability = null, specialty = null, weapon = null }: Partial<Choice>) {
    const usual = {
      against: null,
      passiveAbility: null,
      passiveSpecialty: null,
      influenceAbility: null,
      needs: null,
    };
    edit({ ability, specialty, weapon, opposing: false, ...usual });
  }
</script>

{#if sheet}
  <div class="row tight" role="group" aria-label="Likely tests">
    {#each likelyTests(sheet) as { label, check: likely }, index (index)}
      <Chip pressed={isChosen(likely)} onchange={() => pick(likely)}>{label}</Chip>
    {/each}
  </div>
{/if}
<div class="pair">
  <Select
    label="Ability"
    hideLabel
    options={abilities}
    value={ability}
    onchange={(ability) => pick({ ability })}
  />
  <SpecialtySelect
    {sheet}
    {ability}
    value={tested.specialty}
    onchange={(specialty) => edit({ ability, specialty, weapon: null })}
  />
</div>

<style>
  .pair {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-1);
  }
  .row:empty {
    display: none;
  }
</style>
