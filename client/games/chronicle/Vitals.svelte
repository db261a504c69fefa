<script lang="ts">
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import { plural } from '../../../shared/basics/text.ts';
  import { armourPenalty } from '../../../shared/games/chronicle/conditions.ts';
  import { downfallOf, type HitKind } from '../../../shared/games/chronicle/hits.ts';
  import { armourOf, combatDefense, intrigueDefense } from '../../../shared/games/chronicle/sheet.ts';
  import type { Chronicle } from '../../../shared/games/chronicle/types.ts';
  import type { CharacterProps } from '../../table/game-ui.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { lazily } from '../../ui/lazily.ts';
  import Reserve from './Reserve.svelte';
  import { composureReserve, healthReserve } from './reserves.ts';

  const CardDestiny = lazily(() => import('./CardDestiny.svelte'));
  const HarmDialog = lazily(() => import('./HarmDialog.svelte'));

  let { character, editable }: CharacterProps<Chronicle> = $props();
  const table = useTable<Chronicle>();
  const { id: characterId, name, sheet, inForce } = $derived(character);
  let open = $state<HitKind | 'destiny' | null>(null);
  const onclose = () => (open = null);

  usePalette(() =>
    editable
      ? (['DAMAGE', 'INFLUENCE'] as const).map((kind) => ({
          label: `Deal ${kind.toLowerCase()} to ${name}…`,
          group: 'Harm',
          run: () => (open = kind),
        }))
      : [],
  );
</script>

<div class="vitals">
  <Reserve
    {...healthReserve(sheet)}
    note="Def. {combatDefense(sheet, armourPenalty(sheet, inForce))}, armour {armourOf(sheet, 'rating')}"
    action="Deal damage to {name}"
    onclick={editable ? () => (open = 'DAMAGE') : undefined}
  />
  <Reserve
    {...composureReserve(sheet)}
    note="Def. {intrigueDefense(sheet)}"
    action="Deal influence to {name}"
    onclick={editable ? () => (open = 'INFLUENCE') : undefined}
  />
  {#if sheet.destinyMax > 0}
    <button
      type="button"
      class="destiny small number"
      title="Destiny"
      disabled={!editable || sheet.destiny === 0}
      onclick={() => (open = 'destiny')}
    >
      <Sparkles />
      <span><span class="visually-hidden">Destiny</span> {sheet.destiny}/{sheet.destinyMax}</span>
    </button>
  {/if}
</div>
{#if sheet.opposition || sheet.hits.length > 0}
  <div class="row tight">
    {#if sheet.opposition}
      <span class="badge" data-tone="accent">
        Opposing: {sheet.opposition.ability}
        {sheet.opposition.total}
      </span>
    {/if}
    {#if sheet.hits.length > 0}
      <span class="badge" data-tone="bad">{plural(sheet.hits.length, 'hit')} to take</span>
    {/if}
  </div>
{/if}
{#if table.isGm && character.npc && downfallOf(sheet, 'DAMAGE')}
  <button
    type="button"
    class="small"
    title="Archives them. Otherwise their Health returns when the combat ends."
    onclick={() => table.send('editCharacter', { characterId, status: 'ARCHIVED' })}
  >
    <span class="truncate">Take {name} out of play</span>
  </button>
{/if}

{#if open === 'destiny'}
  <CardDestiny {character} {onclose} />
{:else if open}
  <HarmDialog {character} kind={open} {onclose} />
{/if}

<style>
  .vitals {
    display: flex;
    gap: var(--space-1);
  }
  .destiny {
    position: relative;
    flex-direction: column;
    gap: 0;
    padding-inline: var(--space-1);
  }
</style>
