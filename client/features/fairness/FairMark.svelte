<script lang="ts">
  import ShieldAlert from '@lucide/svelte/icons/shield-alert';
  import ShieldCheck from '@lucide/svelte/icons/shield-check';
  import { standingAfterImport, verifyRoll, type Finding } from '../../../shared/features/fairness/verify.ts';
  import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { fairDice } from './fair-dice.ts';

  let { roll }: { roll: RollEntry } = $props();
  const table = useTable();
  const { alarms } = fairDice(table);
  const verified = $derived(verifyRoll(roll, table.ui.rules));
  const alarm = $derived(alarms.value.find(({ seq }) => seq === roll.firstSeq));
  const finding = $derived.by((): Finding => {
    if (alarm) return { standing: 'FAILED', fault: alarm.text };
    if (verified.standing === 'FAILED') return verified;
    return { standing: standingAfterImport(verified.standing, roll.firstSeq, table.view.importSeq) };
  });
  let open = $state(false);
  const onclick = () => (open = true);
</script>

{#if finding.standing === 'VERIFIED'}
  <button
    type="button"
    class="mark"
    data-tone="good"
    aria-label="Dice verified"
    title="Dice verified"
    {onclick}
  >
    <ShieldCheck />
  </button>
{:else if finding.standing === 'FAILED'}
  <button type="button" class="mark" data-tone="bad" {onclick}><ShieldAlert /> Failed its check</button>
{:else if finding.standing === 'UNPROVEN'}
  <button type="button" class="mark unproven" {onclick}>Unproven</button>
{:else if finding.standing === 'IMPORTED'}
  <button type="button" class="mark unproven" {onclick}>Imported</button>
{/if}
{#if open}
  <Dialog title="Were these dice fair?" bind:open>
    <Lazy load={() => import('./Proof.svelte')} props={{ roll, finding }} />
  </Dialog>
{/if}

<style>
  .mark {
    min-width: 1.5rem;
    min-height: 1.5rem;
    gap: var(--space-1);
    padding: 0 0.125rem;
    border: 0;
    background: none;
    box-shadow: none;
    color: var(--tone);
    font-size: var(--text-small);
    vertical-align: middle;
  }
  .unproven {
    color: var(--muted);
    font-weight: 400;
  }
  .mark :global(svg) {
    width: 1rem;
    height: 1rem;
  }
</style>
