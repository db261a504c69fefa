<!-- A GM's ruling on a check that has been rolled. -->
<script lang="ts">
  import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
  import { LADDER_ENDS, type LadderEnd } from '../../../../shared/games/ghostburn/ladder.ts';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import PickerButton from '../../../ui/PickerButton.svelte';
  import { termsOf } from './foresee.ts';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable<Ghostburn>();

  const terms = $derived(termsOf(roll));
  const rulings = $derived(
    [...LADDER_ENDS, ...(roll.faces?.length ? [null] : [])].filter((ruling) => ruling !== terms?.ruling),
  );
  const RESULTS = { TRIVIAL: 'It succeeds', IMPOSSIBLE: 'It fails' };

  const rule = (ruling: LadderEnd | null) => table.send('ruleGhostburnCheck', { seq: roll.seq, ruling });
</script>

{#if terms && terms.kind !== 'INJURY'}
  <PickerButton
    class={terms.offLadder && !terms.ruling ? 'small' : 'small quiet'}
    label="Rule on {roll.check?.title}"
    items={rulings}
    name={(ruling) => (ruling ? `Rule it ${ruling.toLowerCase()}` : 'Take the ruling back')}
    detail={(ruling) => (ruling ? `${RESULTS[ruling]}, whatever the dice show` : 'The dice count again')}
    onpick={rule}
  >
    Rule…
  </PickerButton>
{/if}
