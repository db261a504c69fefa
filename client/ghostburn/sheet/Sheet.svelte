<script lang="ts">
  import { untrack } from 'svelte';
  import type { Ghostburn } from '../../../shared/ghostburn/schema.ts';
  import { TRICKS } from '../../../shared/ghostburn/tricks.ts';
  import type { CharacterProps } from '../../play/game-ui.ts';
  import { Gathered } from '../../play/gathered.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import NameList from '../../ui/NameList.svelte';
  import Abilities from './Abilities.svelte';
  import Equipment from './Equipment.svelte';
  import NpcNumbers from './NpcNumbers.svelte';
  import Weapons from './Weapons.svelte';

  let { character, editable }: CharacterProps<Ghostburn> = $props();
  const table = useTable<Ghostburn>();

  const characterId = untrack(() => character.id);
  const editor = new Gathered(
    table,
    () => character.sheet,
    (edits) => table.send('editGhostburnSheet', { characterId, ...edits }),
  );
  const { value: sheet, edit } = $derived(editor);

  const SIGNATURES = TRICKS.filter(({ signature }) => signature).map(({ name }) => name);
</script>

<fieldset disabled={!editable}>
  <div class="stack">
    {#if character.npc}<NpcNumbers {sheet} {edit} />{:else}<Abilities {sheet} {edit} />{/if}
    <NameList
      label="Signature tricks"
      names={SIGNATURES}
      bind:value={() => sheet.signatureTricks, (signatureTricks) => edit({ signatureTricks })}
    />
    <Weapons {sheet} {edit} />
    <Equipment {sheet} {edit} />
  </div>
</fieldset>
