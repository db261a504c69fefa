<script lang="ts">
  import Clover from '@lucide/svelte/icons/clover';
  import { BEST_OUTCOMES, resolve } from '../../../shared/ghostburn/check/outcomes.ts';
  import { luckRefusal, type LuckUse } from '../../../shared/ghostburn/luck.ts';
  import type { Ghostburn, Sheet, Terms } from '../../../shared/ghostburn/schema.ts';
  import { luckBonus } from '../../../shared/ghostburn/sheet.ts';
  import type { CheckRollEntry } from '../../../shared/session/view/schema.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';

  let { roll, sheet }: { roll: CheckRollEntry; sheet: Sheet } = $props();
  const table = useTable<Ghostburn>();

  /** Only what could help is offered. With a hidden difficulty nobody can tell, so the bonus always is. */
  const offers = $derived.by(() => {
    const { check, verdict, faces } = roll;
    if (!check || !verdict || !faces || BEST_OUTCOMES.includes(verdict.outcome.name)) return [];
    const terms = check.terms as Terms | null;
    const bonus = luckBonus(sheet, check.tags);
    const lucky = terms && resolve({ ...terms, bonus: terms.bonus + bonus }, faces).outcome;
    const labels: [LuckUse, string | false][] = [
      ['BONUS', lucky?.code !== verdict.outcome.code && `Spend Luck: ${lucky?.name ?? `+${bonus}`}`],
      ['FADE', lucky?.code !== 'FADE' && 'Spend Luck: Fade'],
    ];
    const finished = { kind: terms?.kind ?? null, adjustments: check.adjustments, verdict };
    return labels.filter(([use, label]) => label && luckRefusal(sheet, finished, use) === null);
  });

  const spend = (use: LuckUse) => table.send('spendGhostburnLuck', { seq: roll.seq, use });
  usePalette(() =>
    offers.map(([use, label]) => ({
      label: `${label} for ${roll.characterName}'s ${roll.check?.title}`,
      group: 'Luck',
      run: () => spend(use),
    })),
  );
</script>

{#each offers as [use, label] (use)}
  <button type="button" class="small" onclick={() => spend(use)}>
    <Clover />
    {label}
  </button>
{/each}
