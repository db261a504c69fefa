<!-- The uses of Destiny outside a test. -->
<script lang="ts">
  import { OTHER_USE_CODES, OTHER_USES } from '../../../shared/games/chronicle/destiny.ts';
  import { prospectOffTest } from '../../../shared/games/chronicle/prospects.ts';
  import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
  import type { OpenCharacter } from '../../table/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import DestinyUses from './DestinyUses.svelte';

  let { character, onclose }: { character: OpenCharacter<Chronicle>; onclose: () => void } = $props();
  const table = useTable<Chronicle>();
  const { id: characterId, name, sheet, inForce } = $derived(character);

  const offers = $derived(
    OTHER_USE_CODES.filter((use) => table.view.houseRules.furtherBurns || !OTHER_USES[use].burns).map(
      (use) => ({
        ...OTHER_USES[use],
        prospect: prospectOffTest(sheet, inForce, use),
        use: () => table.send('useChronicleDestiny', { characterId, use }),
      }),
    ),
  );
</script>

<DestinyUses {name} {sheet} {offers} {onclose} />
