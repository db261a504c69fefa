<!-- Who takes a hit and at which step, with what it would come to for each. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { CheckRollEntry } from '../../../../shared/features/rolls/entry-schema.ts';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { DAMAGE_STEPS, type DamageStep } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import { inPlay } from '../../../features/characters/cast.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import ChipSet from '../../../ui/ChipSet.svelte';
  import ConfirmButton from '../../../ui/ConfirmButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import { optionsOf } from '../choices.ts';
  import { foresee, termsOf, type Victim } from './foresee.ts';

  interface Props {
    roll: CheckRollEntry;
    mayHit: (victim: Victim) => boolean;
    onclose: () => void;
  }
  let { roll, mayHit, onclose }: Props = $props();
  const table = useTable<Ghostburn>();

  let ids = $state.raw(untrack(() => (roll.targetId ? [roll.targetId] : [])));
  let step = $state<DamageStep | null>(null);

  const most = $derived(termsOf(roll)?.attack?.targets ?? 1);
  const candidates = $derived(
    inPlay(table.view).filter((each) => each.id !== roll.characterId && mayHit(each)),
  );
  const hits = $derived(
    table.view.characters
      .filter(({ id }) => ids.includes(id))
      .map((each) => ({ id: each.id, ...foresee(roll, each, step) })),
  );
  const warning = $derived(hits.flatMap((hit) => hit.warning ?? []).join(' ') || undefined);

  /** The latest picks count, except that a player keeps the roll's own target. */
  function pick(picked: string[]) {
    const kept = table.isGm || !roll.targetId ? [] : [roll.targetId];
    const added = [...ids.filter((id) => picked.includes(id)), ...picked.filter((id) => !ids.includes(id))];
    const others = added.filter((id) => !kept.includes(id));
    ids = [...kept, ...others.slice(Math.max(others.length + kept.length - most, 0))];
  }

  async function deal() {
    const [targetId = null, ...otherTargetIds] = ids;
    if (await table.send('dealGhostburnDamage', { seq: roll.seq, targetId, otherTargetIds, step })) onclose();
  }
</script>

<Dialog title="Damage from {roll.check?.title}" {onclose}>
  <ChipSet
    label={most > 1 ? `Who is hit, up to ${most}` : 'Who is hit'}
    options={candidates.map(({ id, name }) => ({ value: id, label: name }))}
    bind:value={() => ids, pick}
  />
  {#if table.isGm}
    <Segmented
      label="Damage step"
      options={[{ value: null, label: 'As rolled' }, ...optionsOf(DAMAGE_STEPS)]}
      bind:value={step}
    />
  {/if}
  <ul class="well plain" aria-label="Result">
    {#each hits as { id, action, remark } (id)}
      <li>{action} <span class="muted small">{remark}</span></li>
    {:else}
      <li class="muted">Choose who is hit.</li>
    {/each}
  </ul>
  {#snippet footer()}
    <ConfirmButton class="primary" action="Deal it" {warning} disabled={hits.length === 0} onconfirm={deal} />
  {/snippet}
</Dialog>
