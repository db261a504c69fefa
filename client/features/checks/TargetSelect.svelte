<script lang="ts">
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Select from '../../ui/Select.svelte';
  import { characterChoices, inPlay } from '../characters/cast.ts';

  const table = useTable();
  const { composition } = useDesk();
  const opposing = $derived(!composition.roller?.npc);
  const targets = $derived(
    inPlay(table.view).toSorted((a, b) => Number(b.npc === opposing) - Number(a.npc === opposing)),
  );
</script>

<Select
  label="Target"
  hideLabel
  options={characterChoices(targets, 'No target')}
  value={composition.target?.id ?? null}
  onchange={(targetId) => composition.edit({ targetId })}
/>
