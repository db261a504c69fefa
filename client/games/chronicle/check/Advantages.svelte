<script lang="ts">
  import { ABILITIES, HIGHEST_RANK, type Ability } from '../../../../shared/games/chronicle/abilities.ts';
  import { TEST_USES, type TestUse } from '../../../../shared/games/chronicle/destiny.ts';
  import { obstacleOf } from '../../../../shared/games/chronicle/obstacle.ts';
  import { isDead, rankOf } from '../../../../shared/games/chronicle/sheet.ts';
  import type { Choice, Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import type { CheckFormProps } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import Select from '../../../ui/Select.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { optionsOf, orNone } from '../options.ts';
  import { advantageMarks } from './marks.ts';

  // The other uses can wait until the dice are seen.
  const BEFOREHAND: TestUse[] = ['BONUS_DIE', 'CANCEL_PENALTY_DIE'];

  interface Props extends Pick<CheckFormProps<Chronicle>, 'check' | 'roller' | 'target' | 'mode' | 'terms'> {
    edit: (parts: Partial<Choice>) => void;
    ability: Ability | null;
  }
  let { check, edit, ability, roller, target, mode, terms }: Props = $props();
  const table = useTable<Chronicle>();

  const helpers = $derived(
    table.view.characters.filter(
      ({ id, sheet, status, hidden, numbersHidden }) =>
        roller &&
        id !== roller.id &&
        id !== target?.id &&
        status === 'ACTIVE' &&
        sheet &&
        !isDead(sheet) &&
        numbersHidden === roller.numbersHidden &&
        (!hidden || roller.hidden),
    ),
  );
  const mayUseDestiny = $derived(mode !== 'ASK' && (roller?.sheet.destiny ?? 0) > 0);
  // With the difficulty hidden there are no terms, and the server says if there is no penalty die to cancel.
  const uses = $derived(
    BEFOREHAND.filter(
      (use) => use !== 'CANCEL_PENALTY_DIE' || use === check.destiny || terms?.penaltyDice !== 0,
    ),
  );
  const mostTime = $derived(roller && check.ability ? rankOf(roller.sheet, check.ability) : HIGHEST_RANK);

  const setHelper = (id: string, helps: boolean) =>
    edit({ helperIds: helps ? [...check.helperIds, id] : check.helperIds.filter((other) => other !== id) });
</script>

{#if !check.dice}
  <Fold title="Help, time and Destiny" marks={advantageMarks(check, table.view)} open={mode === 'ANSWER'}>
    <div class="stack">
      {#if helpers.length > 0}
        <div class="row tight" role="group" aria-label="Who assists">
          {#each helpers as { id, name } (id)}
            <Chip pressed={check.helperIds.includes(id)} onchange={(helps) => setHelper(id, helps)}>
              <span><bdi>{name}</bdi> assists</span>
            </Chip>
          {/each}
        </div>
      {/if}
      {#if mayUseDestiny}
        <div class="row tight" role="group" aria-label="Spend Destiny">
          {#each uses as use (use)}
            <Chip pressed={check.destiny === use} onchange={(on) => edit({ destiny: on ? use : null })}>
              Destiny: {TEST_USES[use].name}
            </Chip>
          {/each}
        </div>
        <p class="muted small">Destiny's other uses are offered after the roll.</p>
      {/if}
      {#if mode !== 'ANSWER'}
        <div class="row bottom">
          <Stepper
            whenLeft={false}
            name="check.extraTime"
            label="Extra time (+1D each)"
            min={0}
            max={mostTime}
            value={check.extraTime}
            onchange={(extraTime) => edit({ extraTime })}
          />
          {#if mode === 'ASK' || !check.underPressure}
            <label>
              <input
                type="checkbox"
                checked={check.underPressure}
                onchange={() => edit({ underPressure: !check.underPressure })}
              /> Under pressure
            </label>
          {/if}
          {#if obstacleOf(check, ability, target !== null) === 'INTRIGUE_DEFENSE' || check.influenceAbility}
            <Select
              label="Influence from"
              options={orNone('The technique', optionsOf<string>(ABILITIES))}
              value={check.influenceAbility}
              onchange={(influenceAbility) => edit({ influenceAbility })}
            />
          {/if}
        </div>
      {/if}
    </div>
  </Fold>
{/if}
