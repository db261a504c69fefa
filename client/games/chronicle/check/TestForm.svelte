<script lang="ts">
  import { untrack } from 'svelte';
  import { isSame } from '../../../../shared/basics/changes.ts';
  import { isSocial } from '../../../../shared/games/chronicle/choices.ts';
  import { obstacleOf } from '../../../../shared/games/chronicle/obstacle.ts';
  import type { Choice, Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import type { CheckFormProps } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';
  import AbilityChoice from './AbilityChoice.svelte';
  import Advantages from './Advantages.svelte';
  import Against from './Against.svelte';
  import Disposition from './Disposition.svelte';
  import { abilityTested, fit } from './fit.ts';
  import { DEFAULT_TEST, usualAttack } from './named-tests.ts';
  import Needs from './Needs.svelte';
  import PoolFields from './PoolFields.svelte';
  import SpecialtySelect from './SpecialtySelect.svelte';

  let { check, onchange, roller, target, mode, terms, asked }: CheckFormProps<Chronicle> = $props();
  const table = useTable();
  const ability = $derived(abilityTested(check, roller?.sheet ?? null));
  const edit = (parts: Partial<Choice>) => onchange(fit({ ...check, ...parts }, { roller, target, mode }));
  const specialtyIsFree = $derived(asked?.specialty === null);

  $effect(() => {
    const fitted = fit(check, { roller, target, mode });
    if (!isSame(fitted, check)) onchange(fitted);
  });

  // Facing a new opponent while turns are taken sets up an attack. A form that is only reloaded keeps its test.
  const conflict = $derived(table.view.turns?.kind);
  const matchup = $derived(
    mode === 'ROLL' && conflict && roller && target && roller.npc !== target.npc
      ? [conflict, roller.id, target.id].join()
      : null,
  );
  let faced = untrack(() => (check === DEFAULT_TEST ? null : matchup));
  $effect(() => {
    if (matchup === faced) return;
    faced = matchup;
    untrack(() => {
      if (matchup && roller && obstacleOf(check, ability, true) !== `${conflict}_DEFENSE`)
        onchange(usualAttack(roller.sheet, conflict === 'INTRIGUE'));
    });
  });
</script>

<div class="form stack">
  {#if mode !== 'ANSWER'}
    {#if check.dice}
      <PoolFields pool={check.dice} onchange={(dice) => edit({ dice })} />
    {:else}
      <AbilityChoice {check} {edit} sheet={roller?.sheet ?? null} />
    {/if}
    <Against {check} {edit} {ability} {target} />
    {#if roller && target && isSocial(ability)}<Disposition {roller} {target} />{/if}
    <Needs {check} {edit} {ability} {roller} {target} asking={mode === 'ASK'} />
  {:else if specialtyIsFree && check.ability && roller}
    <SpecialtySelect
      sheet={roller.sheet}
      ability={check.ability}
      value={check.specialty}
      onchange={(specialty) => edit({ specialty })}
    />
  {/if}
  {#if terms && (mode === 'ANSWER' ? terms.automatic : terms.automaticWithoutPressure)}
    <div class="row tight">
      {#if mode !== 'ANSWER' && !(terms.automatic && check.underPressure)}
        <Chip pressed={!check.underPressure} onchange={(calm) => edit({ underPressure: !calm })}>
          No pressure
        </Chip>
      {/if}
      {#if terms.automatic && mode !== 'ASK'}
        <Chip pressed={check.automatic} onchange={(automatic) => edit({ automatic })}>
          Pass without rolling
        </Chip>
      {:else if !terms.automatic}
        <span class="muted small">Without pressure, this needs no roll.</span>
      {/if}
    </div>
  {/if}
  <Advantages {check} {edit} {ability} {roller} {target} {mode} {terms} />
</div>

<style>
  .form {
    gap: var(--space-2);
  }
</style>
