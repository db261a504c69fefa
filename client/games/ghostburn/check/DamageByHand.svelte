<!-- An attack made with no weapon on the sheet has no damage of its own. -->
<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import type { OpenCharacter } from '../../../table/game-ui.ts';
  import { HitPointDialog } from '../sheet/dialogs.ts';

  let { target }: { target: OpenCharacter<Ghostburn> } = $props();
  let open = $state(false);
</script>

<button type="button" class="small" onclick={() => (open = true)}>
  <Crosshair /> No weapon: damage {target.name}…
</button>
{#if open}<HitPointDialog character={target} onclose={() => (open = false)} />{/if}
