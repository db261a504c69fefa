<script lang="ts">
  import Clover from '@lucide/svelte/icons/clover';
  import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
  import {
    LUCK_USES,
    luckRefusal,
    luckyOutcome,
    type LuckUse,
  } from '../../../../shared/games/ghostburn/luck.ts';
  import type { Ghostburn, Sheet, Terms } from '../../../../shared/games/ghostburn/schema.ts';
  import { luckBonus } from '../../../../shared/games/ghostburn/sheet.ts';
  import { usePalette } from '../../../table/palette.svelte.ts';
  import { useTable } from '../../../table/table.svelte.ts';

  let { roll, sheet }: { roll: CheckRollEntry; sheet: Sheet } = $props();
  const table = useTable<Ghostburn>();

  /** Each use that could help, with what it comes to. Against a hidden difficulty nobody can tell that of the bonus. */
  const offers = $derived.by(() => {
    const { check, verdict, faces } = roll;
    if (!check || !verdict || !faces) return [];
    const finished = { ...check, terms: check.terms as Terms | null, verdict, faces };
    const useful = LUCK_USES.filter((use) => luckRefusal(sheet, finished, use) === null);
    const results = useful.map((use) => ({ use, result: luckyOutcome(sheet, finished, use)?.name }));
    return results
      .filter(({ result }, place) => results.findIndex((other) => other.result === result) === place)
      .map(({ use, result }) => ({
        use,
        label: `Spend Luck: ${result ?? `+${luckBonus(sheet, check.tags)}, may not help`}`,
      }));
  });

  const spend = (use: LuckUse) => table.send('spendGhostburnLuck', { seq: roll.seq, use });
  usePalette(() =>
    offers.map(({ use, label }) => ({
      label: `${label} for ${roll.characterName}'s ${roll.check?.title}`,
      group: 'Luck',
      run: () => spend(use),
    })),
  );
</script>

{#each offers as { use, label } (use)}
  <button type="button" class="small" onclick={() => spend(use)}>
    <Clover />
    {label}
  </button>
{/each}
