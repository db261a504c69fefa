<!-- The roller's last few rolls, each a tap away. -->
<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Snippet } from 'svelte';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { inPlay } from '../characters/cast.ts';
  import type { Recent } from './memory.svelte.ts';
  import { rollCheck } from './roll.ts';

  const MOST_SHOWN = 3;

  /** `beside` shares their line. */
  let { offered, beside }: { offered: boolean; beside?: Snippet | undefined } = $props();
  const table = useTable();
  const { composition } = useDesk();

  /** A repeat is never more open than the form now says. */
  function asNow({ name, choices, previewed }: Recent): Recent {
    const { options } = composition.form;
    const visibility = options.visibility === 'PUBLIC' ? choices.visibility : options.visibility;
    const hideDifficulty = table.isGm && (choices.hideDifficulty || options.hideDifficulty);
    return {
      name: visibility === 'PUBLIC' ? name : `${name} · ${sentenceCase(visibility)}`,
      choices: { ...choices, visibility, hideDifficulty },
      previewed,
    };
  }

  const characterId = $derived(composition.roller?.id ?? null);
  const targetIds = $derived([null, ...inPlay(table.view).map(({ id }) => id)]);
  const recent = $derived(
    (offered ? composition.recent : [])
      .filter(({ choices }) => choices.characterId === characterId && targetIds.includes(choices.targetId))
      .slice(0, MOST_SHOWN)
      .map(asNow),
  );

  /** A repeat is held to its last preview. If things have changed, the roller is told and shown the new one. */
  async function repeat({ choices, previewed }: Recent) {
    if (!composition.realDice && (await rollCheck(table, choices, previewed))) return;
    const { characterId, targetId, check, visibility, hideDifficulty } = choices;
    composition.show({ characterId, targetId });
    composition.form.choose(check);
    composition.form.edit({ visibility, hideDifficulty });
  }

  usePalette(() =>
    recent.map((each) => ({ label: `Repeat ${each.name}`, group: 'Roll', run: () => repeat(each) })),
  );
</script>

{#if recent.length > 0 || beside}
  <div class="recent row tight nowrap">
    <div class="repeats row tight nowrap grow">
      {#each recent as each (each.name)}
        <button type="button" class="small" aria-label="Repeat {each.name}" onclick={() => repeat(each)}>
          <RotateCw /> <span class="truncate">{each.name}</span>
        </button>
      {/each}
    </div>
    {@render beside?.()}
  </div>
{/if}

<style>
  .recent {
    flex: none;
  }
  /* Squeezed to fit a phone, their names couldn't be told apart. */
  .repeats {
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-x: auto;
    scrollbar-width: none;
  }
  @media (max-width: 46rem) {
    .repeats button {
      max-width: 75%;
      flex: none;
    }
  }
</style>
