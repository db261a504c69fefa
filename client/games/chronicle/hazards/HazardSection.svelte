<!-- The part of a sheet for sunburn, frostbite and healing. -->
<script lang="ts">
  import { listOf, sentenceCase } from '../../../../shared/basics/text.ts';
  import { isConcealed } from '../../../../shared/features/characters/access.ts';
  import { formatMoment } from '../../../../shared/features/clock/time.ts';
  import {
    AFFLICTIONS,
    harmPenalties,
    HIGHEST_LEVEL,
  } from '../../../../shared/games/chronicle/hazards/harm.ts';
  import type { Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import { inPlay } from '../../../features/characters/cast.ts';
  import type { CharacterProps } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';

  let { character, editable }: CharacterProps<Chronicle> = $props();
  const table = useTable<Chronicle>();
  const { id: characterId, sheet } = $derived(character);
  const { harm } = $derived(sheet);

  const LEVELS = Array.from({ length: HIGHEST_LEVEL + 1 }, (_, value) => ({
    value,
    label: String(value || 'None'),
  }));
  const lasting = $derived(
    harm.worstSunburn > Math.max(1, harm.sunburn) || (harm.blisteredUntil !== null && harm.sunburn < 2),
  );
  const healers = $derived(
    inPlay(table.view)
      .filter((each) => each.id !== characterId && !isConcealed(each))
      .filter(({ id, npc }) => table.isGm || !npc || id === harm.healerId)
      .map(({ id, name }) => ({ value: id, label: name })),
  );
</script>

<fieldset class="stack" disabled={!editable}>
  <legend class="display">Weather and healing</legend>
  {#if table.isGm}
    <div class="row">
      {#each AFFLICTIONS as affliction (affliction)}
        <Segmented
          label={sentenceCase(affliction)}
          options={LEVELS}
          value={harm[affliction]}
          onchange={(level) => table.send('setAffliction', { characterId, [affliction]: level })}
        />
      {/each}
    </div>
  {/if}
  {#each harmPenalties(harm) as { name, abilities, tags } (name)}
    <p class="small">
      <strong>{name}:</strong> −1D on {listOf([
        ...abilities,
        ...tags.map((tag) => sentenceCase(tag).toLowerCase()),
      ])}.
    </p>
  {/each}
  {#if harm.blisteredUntil !== null}
    <p class="muted small">
      Sunburn hinders fighting and concentration until {formatMoment(harm.blisteredUntil)}.
    </p>
  {/if}
  <div class="row bottom">
    <Select
      label="Healer"
      options={[{ value: null, label: 'None' }, ...healers]}
      value={harm.healerId}
      onchange={(healerId) => table.send('setHealer', { characterId, healerId })}
    />
    {#if table.isGm && lasting}
      <button type="button" onclick={() => table.send('setAffliction', { characterId, clearLasting: true })}>
        Clear old sunburn
      </button>
    {/if}
  </div>
</fieldset>

<style>
  legend {
    color: var(--text);
    font-size: 1.0625rem;
  }
</style>
