<script lang="ts">
  import type { Sheet } from '../../../../shared/games/ghostburn/schema.ts';
  import { slowsWearer } from '../../../../shared/games/ghostburn/sheet.ts';
  import { SKILLS, WEAPON_GROUPS } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import Chip from '../../../ui/Chip.svelte';
  import ChipSet from '../../../ui/ChipSet.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsOf, skillOrAbility, SKILLS_AND_ABILITIES } from '../choices.ts';
  import type { SheetPart } from './edit.ts';
  import Entries from './Entries.svelte';

  const part: SheetPart = $props();
  const { sheet, edit } = $derived(part);
  const skill = $derived(sheet.favoredSkill ?? 'ATHLETICS');
  const armour: Omit<Sheet['armour'][number], 'id'>[] = [
    { name: 'Armour', against: ['SMALL_ARMS'], slows: null },
  ];
</script>

<Entries label="Armour" entries={sheet.armour} starters={armour} {part} list="armour">
  {#snippet fields(worn, change)}
    <ChipSet
      label="Reduces damage from"
      options={optionsOf(WEAPON_GROUPS)}
      bind:value={() => worn.against, (against) => change({ against })}
    />
    <Chip pressed={slowsWearer(worn)} onchange={(slows) => change({ slows })}>Slows: Movement Impaired</Chip>
  {/snippet}
</Entries>

{#if sheet.threat === null}
  <Entries
    label="Gear with a bonus"
    entries={sheet.gear}
    starters={[{ name: 'Gear', skill, bonus: 1 }]}
    {part}
    list="gear"
  >
    {#snippet fields({ skill, bonus }, change)}
      <Select
        label="Helps"
        options={optionsOf(SKILLS.toSorted())}
        value={skill}
        onchange={(skill) => change({ skill })}
      />
      <Stepper label="Bonus" min={1} max={3} value={bonus} onchange={(bonus) => change({ bonus })} />
    {/snippet}
  </Entries>
  <Entries
    label="Augmentations"
    entries={sheet.augments}
    starters={[{ name: 'Augmentation', skill, ability: null, bonus: 1 }]}
    {part}
    list="augments"
  >
    {#snippet fields({ skill, ability, bonus }, change)}
      <Select
        label="Helps"
        options={optionsOf(SKILLS_AND_ABILITIES)}
        value={skill ?? ability}
        onchange={(code) => change(skillOrAbility(code))}
      />
      <Stepper label="Bonus" min={1} max={3} value={bonus} onchange={(bonus) => change({ bonus })} />
    {/snippet}
  </Entries>
{/if}
<label class="row nowrap">
  <input type="checkbox" bind:checked={() => sheet.clearview, (clearview) => edit({ clearview })} />
  Clearview eyes: sees through rain and fog
</label>
