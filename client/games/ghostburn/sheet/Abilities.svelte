<script lang="ts">
  import { plural, signed } from '../../../../shared/basics/text.ts';
  import {
    abilityScore,
    maxHitPoints,
    reactionsLeft,
    totalBonus,
  } from '../../../../shared/games/ghostburn/sheet.ts';
  import {
    ABILITIES,
    ABILITY_OF,
    fieldOf,
    SKILLS,
    termOf,
  } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsUntil } from '../choices.ts';
  import type { SheetPart } from './edit.ts';
  import Score from './Score.svelte';

  let { sheet, edit }: SheetPart = $props();
  const points = $derived(ABILITIES.reduce((sum, ability) => sum + sheet[fieldOf(ability)], 0));
  const trained = $derived(SKILLS.filter((skill) => sheet[fieldOf(skill)] > 0).length);
</script>

<p class="muted small">
  <strong>{points} of 17</strong> ability points, with at most one 5, and <strong>{trained} of 4</strong>
  skills at 1 make a new character. Now {maxHitPoints(sheet)} hit points and {plural(
    reactionsLeft(sheet),
    'reaction',
  )} left.
</p>
<div class="grid abilities">
  {#each ABILITIES as ability (ability)}
    {const score = $derived(abilityScore(sheet, ability))}
    <div class="card stack tight">
      <Score
        strong
        label={termOf(ability)}
        note={score > sheet[fieldOf(ability)] ? `→ ${score}` : ''}
        scores={[1, 2, 3, 4, 5]}
        value={sheet[fieldOf(ability)]}
        onchange={(value) => edit({ [fieldOf(ability)]: value })}
      />
      {#each SKILLS.filter((skill) => ABILITY_OF[skill] === ability) as skill (skill)}
        <Score
          label={termOf(skill)}
          note={signed(totalBonus(sheet, ability, skill))}
          scores={[0, 1, 2, 3]}
          value={sheet[fieldOf(skill)]}
          onchange={(value) => edit({ [fieldOf(skill)]: value })}
        />
      {/each}
    </div>
  {/each}
</div>
<div class="row bottom">
  <Select
    label="Favored skill"
    options={optionsUntil(sheet.favoredSkill, SKILLS.toSorted())}
    value={sheet.favoredSkill}
    onchange={(favoredSkill) => edit({ favoredSkill })}
  />
  <Stepper
    label="Luck each evening"
    min={1}
    max={3}
    value={sheet.maxLuck}
    onchange={(maxLuck) => edit({ maxLuck })}
  />
  <Stepper
    label="Luck spent"
    min={0}
    max={Math.max(sheet.maxLuck, sheet.luckSpent)}
    value={sheet.luckSpent}
    onchange={(luckSpent) => edit({ luckSpent })}
  />
  <Stepper
    label="Reactions used"
    min={0}
    max={99}
    value={sheet.reactionsUsed}
    onchange={(reactionsUsed) => edit({ reactionsUsed })}
  />
  {#if sheet.marks > 0}
    <Stepper label="Marks" min={1} max={9} value={sheet.marks} onchange={(marks) => edit({ marks })} />
  {/if}
  {#if sheet.criticalMarks > 0}
    <Stepper
      label="Critical marks"
      name="criticalMarks"
      min={0}
      max={9}
      value={sheet.criticalMarks}
      onchange={(criticalMarks) => edit({ criticalMarks })}
    />
  {/if}
</div>

<style>
  .abilities {
    --column: 18rem;
  }
</style>
