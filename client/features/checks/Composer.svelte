<script lang="ts">
  import Crosshair from '@lucide/svelte/icons/crosshair';
  import Dices from '@lucide/svelte/icons/dices';
  import Eraser from '@lucide/svelte/icons/eraser';
  import { untrack } from 'svelte';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette, type PaletteCommand } from '../../table/palette.svelte.ts';
  import { twoColumns } from '../../table/screen.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { editable, inPlay } from '../characters/cast.ts';
  import FirstCharacter from '../characters/FirstCharacter.svelte';
  import { ownActorId } from '../turns/turns.ts';
  import AskForm from './AskForm.svelte';
  import RollForm from './RollForm.svelte';

  const table = useTable();
  const { composition, open } = useDesk();
  const word = table.ui.words.check;

  /** A player's phone needs the title's room for the odds. */
  const bare = $derived(!table.isGm && !twoColumns.current);
  const actorId = $derived(ownActorId(table));

  // Whoever is up is who their player will want to roll as.
  $effect(() => {
    if (actorId) untrack(() => composition.edit({ characterId: actorId }));
  });

  // An opponent is no target once the turns are over.
  const takingTurns = $derived(table.view.turns !== null);
  let tookTurns = false;
  $effect(() => {
    if (tookTurns && !takingTurns) untrack(() => composition.edit({ targetId: null }));
    tookTurns = takingTurns;
  });

  function setUp(check: unknown) {
    composition.form.choose(check);
    table.area = 'roll';
  }

  function amendLast(): PaletteCommand[] {
    const { seq = 0, check } = table.entries.findLast((entry) => entry.__typename === 'CheckRoll') ?? {};
    if (!table.isGm || !check) return [];
    const label = `Amend the last roll: ${check.title}…`;
    return [{ label, group: 'Roll', run: () => open({ kind: 'amend', seq, check }) }];
  }

  usePalette(() => [
    ...amendLast(),
    ...table.ui
      .namedChecks(composition.roller)
      .map(({ label, check }) => ({ label, group: `Set up a ${word}`, run: () => setUp(check) })),
    ...editable(table).map(({ id, name }) => ({
      label: `Roll as ${name}`,
      group: 'Roll',
      run: () => composition.show({ characterId: id, asking: false }),
    })),
    ...inPlay(table.view).map(({ id, name }) => ({
      label: `Target ${name}`,
      group: 'Roll',
      run: () => composition.show({ targetId: id }),
    })),
    ...(table.isGm
      ? [{ label: `Ask for a ${word}…`, group: 'Roll', run: () => composition.show({ asking: true }) }]
      : []),
  ]);
</script>

{#if !table.isGm && editable(table).length === 0}<FirstCharacter />{/if}
{#snippet afresh()}
  <button
    type="button"
    class="icon small"
    aria-label="Start afresh"
    title="Start afresh"
    onclick={() => composition.startAfresh()}
  >
    <Eraser />
  </button>
{/snippet}

<!-- A swipe meant for the dice below would only scroll the form. -->
{#snippet shortcuts()}
  <button
    type="button"
    class="icon small"
    aria-label="Go to plain dice"
    onclick={({ currentTarget }) => currentTarget.closest('#roll')?.lastElementChild?.scrollIntoView()}
  >
    <Dices />
  </button>
  {@render afresh()}
{/snippet}

<Panel title={sentenceCase(word)} icon={Crosshair} hideTitle={bare}>
  {#snippet actions()}
    {#if table.isGm}
      <Chip pressed={!composition.asking} onchange={() => composition.edit({ asking: false })}>I roll</Chip>
      <Chip pressed={composition.asking} onchange={() => composition.edit({ asking: true })}>
        Ask players
      </Chip>
    {/if}
    {#if !bare}{@render afresh()}{/if}
  {/snippet}
  {#if composition.asking}<AskForm />{:else}<RollForm beside={bare ? shortcuts : undefined} />{/if}
</Panel>
