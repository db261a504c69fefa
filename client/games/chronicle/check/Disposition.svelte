<script lang="ts">
  import { sentenceCase } from '../../../../shared/basics/text.ts';
  import { attitudeOf } from '../../../../shared/features/characters/access.ts';
  import type { CharacterView } from '../../../../shared/features/characters/schema.ts';
  import { chronicleRules } from '../../../../shared/games/chronicle/rules.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import { choices } from '../../../ui/choices.ts';
  import Select from '../../../ui/Select.svelte';

  let { roller, target }: { roller: CharacterView; target: CharacterView } = $props();
  const table = useTable();
  const { attitude, attitudes } = $derived(roller);
</script>

{#if attitude && attitudes}
  <Select
    label="Disposition"
    hideLabel
    options={choices(chronicleRules.attitudes, (code) => `${sentenceCase(code)} toward them`)}
    value={attitudeOf({ attitude, attitudes }, target.id)}
    onchange={(attitude) =>
      table.send('setAttitude', { characterId: roller.id, towardId: target.id, attitude })}
  />
{/if}
