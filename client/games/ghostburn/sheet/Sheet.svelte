<script lang="ts">
  import type { Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { TRICKS } from '../../../../shared/games/ghostburn/tricks.ts';
  import SheetForm from '../../../features/characters/SheetForm.svelte';
  import type { CharacterProps } from '../../../table/game-ui.ts';
  import NameList from '../../../ui/NameList.svelte';
  import Abilities from './Abilities.svelte';
  import Equipment from './Equipment.svelte';
  import NpcNumbers from './NpcNumbers.svelte';
  import Weapons from './Weapons.svelte';

  let { character, editable }: CharacterProps<Ghostburn> = $props();

  const SIGNATURES = TRICKS.filter(({ signature }) => signature).map(({ name }) => name);
</script>

<SheetForm {character} command="editGhostburnSheet">
  {#snippet children(part)}
    <fieldset disabled={!editable}>
      <div class="stack">
        {#if character.npc}<NpcNumbers {...part} />{:else}<Abilities {...part} />{/if}
        <NameList
          label="Signature tricks"
          names={SIGNATURES}
          bind:value={() => part.sheet.signatureTricks, (signatureTricks) => part.edit({ signatureTricks })}
        />
        <Weapons {...part} />
        <Equipment {...part} />
      </div>
    </fieldset>
  {/snippet}
</SheetForm>
