<script lang="ts" module>
  import type { Visibility } from '../../../shared/features/rolls/vocabulary.ts';

  export interface Shortcut {
    expression: string;
    label: string | null;
    /** Left out, the panel's own setting holds. */
    visibility?: Visibility;
  }
</script>

<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import Star from '@lucide/svelte/icons/star';
  import X from '@lucide/svelte/icons/x';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import { toast } from '../../ui/messages.svelte.ts';
  import { VISIBILITY_LABELS } from '../../ui/VisibilityPicker.svelte';

  let { onpick }: { onpick: (shortcut: Shortcut) => void } = $props();

  const table = useTable();
  const favourites = $derived(table.view.favourites);
  let editing = $state(false);

  const last = $derived.by((): Required<Shortcut> | undefined => {
    for (const entry of table.entries.toReversed()) {
      if (entry.__typename !== 'DiceRoll' || entry.rollerId !== table.view.viewerId) continue;
      const { expression, label, visibility, revision } = entry;
      if (expression && !revision) return { expression, label, visibility };
    }
  });

  const nameOf = ({ expression, label }: Shortcut): string =>
    label ? `${label} (${expression})` : expression;

  async function remove({ id, expression, label }: Shortcut & { id: string }) {
    if (!(await table.send('deleteFavourite', { id }))) return;
    editing &&= favourites.some((other) => other.id !== id);
    toast(`Removed ${nameOf({ expression, label })}.`, 'neutral', {
      label: 'Undo',
      run: () => table.send('saveFavourite', { expression, label }),
    });
  }

  usePalette(() => [
    ...(last ? [{ label: `Repeat ${nameOf(last)}`, group: 'Dice', run: () => onpick(last) }] : []),
    ...favourites.map((each) => ({ label: `Roll ${nameOf(each)}`, group: 'Dice', run: () => onpick(each) })),
  ]);
</script>

{#if favourites.length > 0 || last}
  <div class="row tight" role="group" aria-label="Favourites and your last roll">
    {#each favourites as favourite (favourite.id)}
      <button
        type="button"
        class={['small', { danger: editing }]}
        title={favourite.expression}
        aria-label="{editing ? 'Remove' : 'Roll'} {nameOf(favourite)}"
        onclick={() => (editing ? remove(favourite) : onpick(favourite))}
      >
        {#if editing}<X />{:else}<Star />{/if}
        <span class="truncate">{favourite.label ?? favourite.expression}</span>
      </button>
    {/each}
    {#if favourites.length > 0}<Chip bind:pressed={editing} aria-label="Edit favourites">Edit</Chip>{/if}
    {#if last}
      <button type="button" class="small" onclick={() => onpick(last)}>
        <Repeat />
        <span class="truncate">Repeat {nameOf(last)}</span>
        {#if last.visibility !== 'PUBLIC'}<span class="badge">{VISIBILITY_LABELS[last.visibility]}</span>{/if}
      </button>
    {/if}
  </div>
{/if}

<style>
  button {
    max-width: 100%;
  }
  .badge {
    flex: none;
  }
</style>
