<script lang="ts">
  import { attitudeOf } from '../../../shared/features/characters/access.ts';
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { choices } from '../../ui/choices.ts';
  import Select from '../../ui/Select.svelte';
  import { inPlay } from './cast.ts';

  let { character }: { character: CharacterView } = $props();
  const table = useTable();
  const { rules, words } = table.ui;
  const holder = $derived({
    attitude: character.attitude ?? rules.neutralAttitude,
    attitudes: character.attitudes ?? [],
  });
  const others = $derived(
    inPlay(table.view)
      .filter(({ id }) => id !== character.id)
      .toSorted((a, b) => Number(a.npc === character.npc) - Number(b.npc === character.npc)),
  );
</script>

<p class="muted small">
  The {words.attitude} of <bdi>{character.name}</bdi> counts by itself in the rolls that it bears on.
</p>
<div class="grid">
  {#each [{ id: null, name: 'anyone else' }, ...others] as { id, name } (id)}
    <Select
      label="Toward {name}"
      options={choices(rules.attitudes)}
      value={attitudeOf(holder, id)}
      onchange={(attitude) =>
        table.send('setAttitude', { characterId: character.id, towardId: id, attitude })}
    />
  {/each}
</div>
