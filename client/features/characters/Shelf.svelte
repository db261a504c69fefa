<!-- Characters who are out of play: templates, or the archive. -->
<script lang="ts">
  import type { CharacterView } from '../../../shared/features/characters/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';

  interface Props {
    title: string;
    characters: CharacterView[];
    action: string;
    run: (characterId: string) => unknown;
  }
  let { title, characters, action, run }: Props = $props();
  const desk = useDesk();
</script>

{#if characters.length > 0}
  <details>
    <summary class="small">{title} ({characters.length})</summary>
    <ul class="plain stack tight">
      {#each characters as { id, name } (id)}
        <li class="row nowrap spread">
          <button
            type="button"
            class="quiet small"
            onclick={() => desk.open({ kind: 'sheet', characterId: id })}
          >
            <bdi class="truncate">{name}</bdi>
          </button>
          <button type="button" class="action small" aria-label="{action}: {name}" onclick={() => run(id)}>
            {action}
          </button>
        </li>
      {/each}
    </ul>
  </details>
{/if}

<style>
  .action {
    flex: none;
  }
</style>
