<script lang="ts">
  import type { Figures, Weapon } from '../../../../shared/games/ghostburn/schema.ts';
  import {
    DAMAGE_STEPS,
    fieldOf,
    RANGES,
    termOf,
    WEAPON_GROUPS,
  } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import {
    figuresFrom,
    figuresOf,
    FIRING_MODES,
    isGun,
    MODE_FIELDS,
    MOST_DAMAGE,
    type FiringMode,
  } from '../../../../shared/games/ghostburn/weapons.ts';
  import Chip from '../../../ui/Chip.svelte';
  import NumberField from '../../../ui/NumberField.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsOf } from '../choices.ts';

  let { weapon, change }: { weapon: Weapon; change: (edits: Partial<Weapon>) => unknown } = $props();

  const STARTING_FIGURES = figuresFrom(4);
  const ranges = optionsOf(RANGES.slice(0, -1));
  const modes = $derived(FIRING_MODES.filter((mode) => figuresOf(weapon, mode, 0)));

  function setMode(mode: FiringMode, figures: Figures | null) {
    const { printed, base } = MODE_FIELDS[mode];
    change({ [printed]: figures, [base]: base === 'damage' ? 0 : null });
  }

  function setGroup(group: Weapon['group']) {
    const lacksModes = !FIRING_MODES.some((mode) => figuresOf({ ...weapon, group }, mode, 0));
    change({ group, ...(lacksModes && { figures: STARTING_FIGURES }) });
  }
</script>

{#snippet figureFields(title: string, figures: Figures, onchange: (figures: Figures) => void)}
  <div class="figures" role="group" aria-label={title}>
    <strong class="small">{title}</strong>
    {#each DAMAGE_STEPS as step (step)}
      <NumberField
        whenLeft
        label={termOf(step)}
        min={1}
        max={MOST_DAMAGE}
        value={figures[fieldOf(step)]}
        onchange={(amount) => onchange({ ...figures, [fieldOf(step)]: amount })}
      />
    {/each}
  </div>
{/snippet}

<Select label="Group" options={optionsOf(WEAPON_GROUPS)} value={weapon.group} onchange={setGroup} />
{#if isGun(weapon)}
  <Select
    label="Optimal range"
    options={ranges}
    value={weapon.range}
    onchange={(range) => change({ range })}
  />
  <Select
    label="Also optimal"
    options={[{ value: null, label: 'None' }, ...ranges]}
    value={weapon.secondRange}
    onchange={(secondRange) => change({ secondRange })}
  />
  <div class="row tight whole" role="group" aria-label="Firing modes">
    {#each FIRING_MODES as mode (mode)}
      <Chip
        pressed={modes.includes(mode)}
        disabled={modes.every((each) => each === mode)}
        onchange={(on) => setMode(mode, on ? STARTING_FIGURES : null)}
      >
        {termOf(mode)}
      </Chip>
    {/each}
  </div>
  {#each FIRING_MODES as mode (mode)}
    {const figures = $derived(figuresOf(weapon, mode, 0))}
    {#if figures}{@render figureFields(`${termOf(mode)} damage`, figures, (next) => setMode(mode, next))}{/if}
  {/each}
  <Stepper
    label="Gear bonus"
    min={0}
    max={3}
    value={weapon.gearBonus}
    onchange={(gearBonus) => change({ gearBonus })}
  />
  <Stepper
    label="Recoil ignored"
    min={0}
    max={2}
    value={weapon.recoilIgnored}
    onchange={(recoilIgnored) => change({ recoilIgnored })}
  />
  <div class="row tight whole">
    <Chip pressed={weapon.light} onchange={(light) => change({ light })}>Light: no Recoil</Chip>
    <Chip pressed={weapon.smg} onchange={(smg) => change({ smg })}>SMG</Chip>
    <Chip pressed={weapon.shotgun} onchange={(shotgun) => change({ shotgun })}>Shotgun</Chip>
    <Chip pressed={weapon.scope} onchange={(scope) => change({ scope })}>Scope</Chip>
  </div>
{:else}
  {#if !weapon.figures}
    <Stepper
      label="Added to Strength"
      min={0}
      max={99}
      value={weapon.damage}
      onchange={(damage) => change({ damage })}
    />
  {/if}
  <Chip
    pressed={weapon.figures !== null}
    onchange={(on) => change({ figures: on ? STARTING_FIGURES : null })}
  >
    Ignores Strength
  </Chip>
  {#if weapon.figures}{@render figureFields('Damage', weapon.figures, (figures) => change({ figures }))}{/if}
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 6rem));
    gap: var(--space-1) var(--space-2);
  }
  strong {
    grid-column: 1 / -1;
  }
  .figures,
  .whole {
    flex-basis: 100%;
  }
</style>
