<script lang="ts">
  import { signed } from '../../../../shared/basics/text.ts';
  import { idOfName, withItem, withoutItem } from '../../../../shared/engine/edits/items.ts';
  import { findAbility, HIGHEST_RANK } from '../../../../shared/games/chronicle/abilities.ts';
  import { abilityOf, passiveResult, specialtyOf } from '../../../../shared/games/chronicle/sheet.ts';
  import { RANKS } from '../../../../shared/games/chronicle/tables.ts';
  import type { Sheet, SheetAbility, Specialty } from '../../../../shared/games/chronicle/types.ts';
  import AddByName from '../../../features/characters/AddByName.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsOf, specialtyNames } from '../options.ts';

  interface Props {
    characterId: string;
    sheet: Sheet;
    name: string;
    onchange: (ability: SheetAbility) => unknown;
    onremove: () => void;
  }
  let { characterId, sheet, name, onchange, onremove }: Props = $props();
  let open = $state(false);

  const ability = $derived(abilityOf(sheet, name));
  const specialties = $derived(specialtyNames(sheet, name));
  const withModifier = (text: string, modifier: number) =>
    modifier ? `${text} (${signed(modifier)})` : text;

  function setSpecialty(specialty: Specialty) {
    const blank = specialty.rank === 0 && specialty.modifier === 0;
    const specialties = blank
      ? withoutItem(ability.specialties, specialty.id)
      : withItem(ability.specialties, specialty);
    onchange({ ...ability, specialties });
  }
</script>

<div class={['ability', { open }]}>
  <details bind:open>
    <summary>
      <span>
        {withModifier(name, ability.modifier)}
        <small class="muted">
          {ability.specialties
            .map((each) => withModifier(`${each.name} ${each.rank}B`, each.modifier))
            .join(', ')}
        </small>
      </span>
    </summary>
    {#if open}
      <div class="well stack tight">
        <div class="specialties">
          {#each specialties as each (each)}
            {const specialty = $derived(specialtyOf(sheet, name, each))}
            <Stepper
              label={each}
              min={0}
              max={HIGHEST_RANK}
              value={specialty.rank}
              onchange={(rank) => setSpecialty({ ...specialty, rank })}
            />
          {/each}
        </div>
        <AddByName
          noun="specialty"
          of="{characterId}.{name}"
          taken={specialties}
          onadd={(name) => setSpecialty({ id: idOfName(name), name, rank: 1, modifier: 0 })}
        />
        <details>
          <summary class="small">Flat modifiers</summary>
          <div class="specialties">
            <Stepper
              label="{name} modifier"
              min={-99}
              max={99}
              value={ability.modifier}
              onchange={(modifier) => onchange({ ...ability, modifier })}
            />
            {#each ability.specialties as specialty (specialty.id)}
              <Stepper
                label="{specialty.name} modifier"
                min={-99}
                max={99}
                value={specialty.modifier}
                onchange={(modifier) => setSpecialty({ ...specialty, modifier })}
              />
            {/each}
          </div>
        </details>
        <p class="row spread muted small">
          Passive result {passiveResult(sheet, name, null)}, plus the specialty's rank
          {#if findAbility(name) !== name}<button type="button" class="small" onclick={onremove}>
              Remove language
            </button>{/if}
        </p>
      </div>
    {/if}
  </details>
  <div class="rank">
    <Select
      label="{name} rank"
      hideLabel
      options={optionsOf(RANKS)}
      value={ability.rank}
      onchange={(rank) => onchange({ ...ability, rank })}
    />
  </div>
</div>

<style>
  .ability {
    position: relative;
    border-bottom: 1px solid var(--line);
  }
  .open {
    grid-column: 1 / -1;
  }
  .ability > details > summary {
    min-height: calc(var(--tap) + 4px);
    align-content: center;
    margin-inline-end: 4rem;
    line-height: 1.2;
  }
  small {
    font-weight: 400;
  }
  .rank {
    position: absolute;
    top: 2px;
    inset-inline-end: 0;
    display: grid;
    width: 3.75rem;
  }
  .specialties {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(8rem, 1fr));
    gap: var(--space-1);
  }
</style>
