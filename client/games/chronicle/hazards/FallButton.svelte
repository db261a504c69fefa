<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import type { Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import { inPlay, isOpen } from '../../../features/characters/cast.ts';
  import { usePalette } from '../../../table/palette.svelte.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import { lazily } from '../../../ui/lazily.ts';
  import PickerButton from '../../../ui/PickerButton.svelte';

  const FallDialog = lazily(() => import('./FallDialog.svelte'));

  const table = useTable<Chronicle>();
  const cast = $derived(inPlay(table.view).filter(isOpen));
  let fallerId = $state<string>();
  const character = $derived(cast.find(({ id }) => id === fallerId));

  usePalette(() =>
    cast.map(({ id, name }) => ({
      label: `${name}: fall…`,
      group: 'Characters',
      run: () => (fallerId = id),
    })),
  );
</script>

{#if cast.length > 0}
  <PickerButton
    class="small"
    label="Who falls"
    items={cast}
    name={({ name }) => name}
    onpick={({ id }) => (fallerId = id)}
  >
    <ArrowDownToLine /> Fall…
  </PickerButton>
{/if}
{#if character}{#key character.id}<FallDialog {character} onclose={() => (fallerId = undefined)} />{/key}{/if}
