<script lang="ts">
  import { signed } from '../../../../shared/basics/text.ts';
  import type { Shift } from '../../../../shared/games/ghostburn/shifts.ts';
  import ChipSet from '../../../ui/ChipSet.svelte';

  let {
    offered,
    codes,
    onchange,
  }: { offered: Shift[]; codes: string[]; onchange: (codes: string[]) => void } = $props();

  const groupOf = (code: string) => offered.find((shift) => shift.code === code)?.group ?? code;
  const latestOfEachGroup = (picked: string[]) =>
    picked.filter((code) => code === picked.findLast((other) => groupOf(other) === groupOf(code)));
</script>

<ChipSet
  label="Steps up or down"
  options={offered.map(({ code, name, steps }) => ({ value: code, label: `${name} ${signed(steps)}` }))}
  bind:value={() => codes, (picked) => onchange(latestOfEachGroup(picked))}
/>
