<script lang="ts">
  import { ABILITIES, testName } from '../../../../shared/games/chronicle/abilities.ts';
  import { SHEET_LIMITS, weaponDamage } from '../../../../shared/games/chronicle/sheet.ts';
  import AddByName from '../../../features/characters/AddByName.svelte';
  import ItemCard from '../../../features/characters/ItemCard.svelte';
  import { newItemId } from '../../../table/gathered.svelte.ts';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsOf, orNone, specialtyNames } from '../options.ts';
  import type { SectionProps } from './section.ts';

  const BLANK = { ability: 'Fighting', specialty: null, modifier: 0, damageAbility: 'Athletics', damage: 0 };

  const part: SectionProps = $props();
  const { sheet } = $derived(part);

  const attacks = $derived(
    new Map(
      [
        ...['Fighting', 'Marksmanship'].flatMap((ability) =>
          [null, ...specialtyNames(sheet, ability)].map((specialty) => ({ ability, specialty })),
        ),
        ...sheet.weapons,
      ].map(({ ability, specialty }) => [testName(ability, specialty), { ability, specialty }]),
    ),
  );

  const add = (name: string) =>
    part.edit({ weapons: [...sheet.weapons, { ...BLANK, id: newItemId(), name }] });
</script>

<div class="stack tight">
  {#each sheet.weapons as weapon (weapon.id)}
    <ItemCard {part} list="weapons" item={weapon}>
      {#snippet children(change)}
        <Select
          label="Attacks with"
          options={optionsOf([...attacks.keys()])}
          value={testName(weapon.ability, weapon.specialty)}
          onchange={(attack) => change({ ...attacks.get(attack) })}
        />
        <Select
          label="Damage from"
          options={orNone('No ability', optionsOf<string>(ABILITIES))}
          value={weapon.damageAbility}
          onchange={(damageAbility) => change({ damageAbility })}
        />
        <Stepper
          label="Damage plus"
          min={-99}
          max={99}
          value={weapon.damage}
          onchange={(damage) => change({ damage })}
        />
        <Stepper
          label="Result plus"
          min={-99}
          max={99}
          value={weapon.modifier}
          onchange={(modifier) => change({ modifier })}
        />
        <p class="muted small">{weaponDamage(sheet, weapon)} damage a degree</p>
      {/snippet}
    </ItemCard>
  {/each}
  {#if sheet.weapons.length < SHEET_LIMITS.weapons}
    <AddByName
      noun="weapon"
      of={part.characterId}
      taken={sheet.weapons.map(({ name }) => name)}
      onadd={add}
    />
  {/if}
</div>
