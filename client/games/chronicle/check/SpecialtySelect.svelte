<script lang="ts">
  import { specialtyOf } from '../../../../shared/games/chronicle/sheet.ts';
  import type { Sheet } from '../../../../shared/games/chronicle/types.ts';
  import Select from '../../../ui/Select.svelte';
  import { orNone, specialtyNames } from '../options.ts';

  interface Props {
    sheet: Sheet | null;
    ability: string;
    value: string | null;
    onchange: (specialty: string | null) => void;
  }
  let { sheet, ability, value, onchange }: Props = $props();

  const specialties = $derived(
    specialtyNames(sheet, ability).map((name) => {
      const rank = sheet && specialtyOf(sheet, ability, name).rank;
      return { value: name, label: rank ? `${name} ${rank}` : name };
    }),
  );
</script>

<Select label="Specialty" hideLabel options={orNone('No specialty', specialties)} {value} {onchange} />
