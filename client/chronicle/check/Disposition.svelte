<script lang="ts">
  import { chronicleRules } from '../../../shared/chronicle/rules.ts';
  import { attitudeOf } from '../../../shared/session/access.ts';
  import type { CharacterView } from '../../../shared/session/view/schema.ts';
  import { sentenceCase } from '../../../shared/text.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { choices } from '../../ui/choices.ts';
  import Select from '../../ui/Select.svelte';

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
