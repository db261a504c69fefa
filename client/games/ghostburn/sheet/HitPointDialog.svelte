<script lang="ts">
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import {
    healthAfter,
    hitPoints,
    maxHitPoints,
    thresholdsOf,
  } from '../../../../shared/games/ghostburn/sheet.ts';
  import type { OpenCharacter } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import ConfirmButton from '../../../ui/ConfirmButton.svelte';
  import Dialog from '../../../ui/Dialog.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import { dyingWarning } from './downfall.ts';

  let { character, onclose }: { character: OpenCharacter<Ghostburn>; onclose: () => void } = $props();
  const table = useTable<Ghostburn>();
  const { id, name, sheet } = $derived(character);
  let amount = $state<number | null>(null);
  let form = $state<HTMLFormElement>();
  const after = $derived(amount && healthAfter(sheet, amount));
  const warning = $derived(amount ? dyingWarning(character, amount) : undefined);

  async function change(command: 'damageGhostburnCharacters' | 'healGhostburnCharacters', by: number) {
    if (await table.send(command, { characterIds: [id], amount: by })) onclose();
  }

  const changeByAmount = (command: Parameters<typeof change>[0]) =>
    form?.reportValidity() && amount && change(command, amount);

  /** Enter presses Damage, so that it asks what a tap would. */
  function submit(event: SubmitEvent) {
    event.preventDefault();
    form?.querySelector<HTMLElement>('.primary')?.click();
  }

  async function stabilize() {
    if (await table.send('applyCondition', { characterIds: [id], name: 'Stabilized' })) onclose();
  }
</script>

<Dialog title="{name}: {hitPoints(sheet)} of {maxHitPoints(sheet)} hit points" {onclose}>
  <div class="stack">
    <form bind:this={form} class="row bottom" onsubmit={submit}>
      <NumberField label="Amount" name="amount" min={1} max={999} optional unsigned bind:value={amount} />
      <ConfirmButton
        class="primary"
        action="Damage"
        {warning}
        disabled={!amount}
        onconfirm={() => changeByAmount('damageGhostburnCharacters')}
      />
      <button type="button" disabled={!amount} onclick={() => changeByAmount('healGhostburnCharacters')}>
        Heal
      </button>
    </form>
    <p class="small" role="status">{after ? `As damage, ${amount} takes ${name} to ${after}.` : ''}</p>
    <div class="row">
      <button
        type="button"
        class="small"
        disabled={sheet.damage === 0}
        onclick={() => change('healGhostburnCharacters', sheet.damage)}
      >
        Heal fully
      </button>
      <button type="button" class="small" onclick={stabilize}>Stabilize</button>
    </div>
    <p class="muted small">
      {thresholdsOf(sheet)
        .map(({ name, at }) => `${name} at ${at}`)
        .join(' · ')}
    </p>
  </div>
</Dialog>

<style>
  [role='status'] {
    min-height: 1lh;
  }
</style>
