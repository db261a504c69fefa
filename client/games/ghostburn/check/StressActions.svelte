<!-- Puts on the Stress that a Fade brings, at that roll's level. A hidden roll leaves no other trace of the level. -->
<script lang="ts">
  import type { CharacterView } from '../../../../shared/features/characters/schema.ts';
  import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
  import { levelOn, stressLevel } from '../../../../shared/games/ghostburn/check/base-level.ts';
  import { levelName, TARGETS } from '../../../../shared/games/ghostburn/ladder.ts';
  import type { Ghostburn, Sheet } from '../../../../shared/games/ghostburn/schema.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import ConfirmButton from '../../../ui/ConfirmButton.svelte';
  import { termsOf, trickOf } from './foresee.ts';

  interface Props {
    roll: CheckRollEntry;
    roller: CharacterView<Sheet>;
    target: CharacterView<Sheet> | null;
  }
  let { roll, roller, target }: Props = $props();
  const table = useTable<Ghostburn>();

  const offer = $derived.by(() => {
    const trick = trickOf(roll);
    const terms = termsOf(roll);
    if (!trick?.stress || !terms || roll.verdict?.outcome.code !== 'FADE') return null;
    const source = trick.name;
    const level = stressLevel(trick, target, terms.baseLevel);
    if (!level || roller.conditions.some((each) => each.name === 'Stress' && each.cause === trick.name))
      return null;
    const hidden = roll.check?.difficultyHidden;
    const shown = `Players will see that ${roller.name} has Stress from ${source}`;
    // Toward its holder, a hidden level stays hidden.
    if (hidden && target && levelOn(target, trick.stress) === level)
      return {
        input: { source, observerId: target.id },
        warning: roll.visibility === 'PUBLIC' ? undefined : `${shown}.`,
      };
    return {
      input: { source, difficulty: TARGETS[level] },
      warning:
        hidden || roll.visibility !== 'PUBLIC' ? `${shown}, checked at ${levelName(level)}.` : undefined,
    };
  });
</script>

{#if offer}
  <ConfirmButton
    class="small"
    action="Give {roller.name} Stress"
    warning={offer.warning}
    onconfirm={() =>
      table.send('applyCondition', { characterIds: [roller.id], name: 'Stress', ...offer.input })}
  />
{/if}
