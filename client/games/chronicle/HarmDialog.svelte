<script lang="ts">
  import {
    afterHit,
    describeReserve,
    downfallOf,
    NO_TRADE,
    protectionOf,
    tradesFor,
    type HitKind,
  } from '../../../shared/games/chronicle/hits.ts';
  import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
  import type { OpenCharacter } from '../../table/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    character: OpenCharacter<Chronicle>;
    kind: HitKind;
    onclose: () => void;
  }
  let { character, kind, onclose }: Props = $props();
  const { id: characterId, name, sheet, attitude, attitudes } = $derived(character);
  const table = useTable();
  const harm = $state({ amount: 3, piercing: false });
  const shield = $derived(kind === 'DAMAGE' ? 'armour' : 'disposition');

  const result = $derived.by(() => {
    const protection =
      attitude && attitudes && !harm.piercing ? protectionOf({ sheet, attitude, attitudes }, kind, null) : 0;
    const blow = { kind, amount: harm.amount - protection };
    if (blow.amount < 1) return `Their ${shield} stops all of it.`;
    const after = afterHit(sheet, blow, NO_TRADE);
    const state = `${describeReserve(after, kind)}${downfallOf(after, kind) ? `: ${downfallOf(after, kind)}` : ''}`;
    const hasChoice = tradesFor(sheet, blow).length > 1;
    return `${blow.amount} gets through. ${hasChoice ? 'Taken in full, that' : 'That'} leaves ${state}.`;
  });

  async function deal(event: SubmitEvent) {
    event.preventDefault();
    if (await table.send('harmChronicleCharacter', { characterId, kind, ...harm })) onclose();
  }
</script>

<Dialog title="{kind === 'DAMAGE' ? 'Damage' : 'Influence'} {name}" {onclose}>
  <form class="stack" onsubmit={deal}>
    <Stepper label="Amount" name="amount" min={1} bind:value={harm.amount} />
    <label>
      <input type="checkbox" bind:checked={harm.piercing} />
      Ignores {shield}
    </label>
    <p class="muted small" role="status">{result}</p>
    <button class="primary">Deal {harm.amount} {kind.toLowerCase()}</button>
  </form>
</Dialog>
