<!-- Destiny on a finished test: the roller's own uses, and the target's point to cancel theirs. -->
<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { controls } from '../../../shared/features/characters/access.ts';
  import type { CheckRollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import {
    isDestiny,
    OTHER_USES,
    TEST_USE_CODES,
    TEST_USES,
  } from '../../../shared/games/chronicle/destiny.ts';
  import {
    prospectOfCancelling,
    prospectOnTest,
    type SeenTest,
  } from '../../../shared/games/chronicle/prospects.ts';
  import type { Chronicle, Terms } from '../../../shared/games/chronicle/types.ts';
  import { inPlay, isOpen } from '../../features/characters/cast.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import DestinyUses, { type Offer } from './DestinyUses.svelte';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable<Chronicle>();
  const { seq, dice, verdict, check } = $derived(roll);
  let choosingFor = $state<string>();

  function ownUses(test: SeenTest): Offer[] {
    if (table.view.houseRules.oneDestinyPerTest && test.adjustments.some(isDestiny)) return [];
    return TEST_USE_CODES.filter((use) => use !== 'BONUS_DIE').map((use) => ({
      ...TEST_USES[use],
      prospect: prospectOnTest(test, use),
      use: () => table.send('useChronicleDestinyOnRoll', { seq, use }),
    }));
  }

  const cancelling = (test: SeenTest, characterId: string): Offer => ({
    ...OTHER_USES.CANCEL_DESTINY,
    prospect: prospectOfCancelling(test),
    use: () => table.send('cancelChronicleDestiny', { seq, characterId }),
  });

  const spenders = $derived.by(() => {
    if (!dice || !verdict || !check) return [];
    const test = { dice, verdict, adjustments: check.adjustments, terms: check.terms as Terms | null };
    return inPlay(table.view)
      .filter(isOpen)
      .filter((each) => [roll.characterId, roll.targetId].includes(each.id))
      .filter((each) => each.sheet.destiny > 0 && controls(table.viewer, each))
      .map(({ id, name, sheet }) =>
        id === roll.characterId
          ? { id, name, sheet, word: 'Destiny', label: 'Use Destiny', offers: ownUses(test) }
          : {
              id,
              name,
              sheet,
              word: 'Cancel it',
              label: 'Cancel it with Destiny',
              offers: [cancelling(test, id)],
            },
      )
      .filter(({ offers }) => offers.some(({ prospect }) => 'result' in prospect));
  });

  usePalette(() =>
    spenders.map(({ id, label }) => ({
      label: `${label}: ${roll.characterName}'s ${check?.title}…`,
      group: 'Destiny',
      run: () => (choosingFor = id),
    })),
  );
</script>

{#each spenders as { id, word, label, ...spender } (id)}
  <button
    type="button"
    class="small"
    aria-label={label}
    aria-haspopup="dialog"
    onclick={() => (choosingFor = id)}
  >
    <Sparkles />
    {word}
  </button>
  {#if choosingFor === id}<DestinyUses {...spender} onclose={() => (choosingFor = undefined)} />{/if}
{/each}
