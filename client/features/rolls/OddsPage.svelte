<script lang="ts">
  import { parseDice } from '../../../shared/dice/notation.ts';
  import { addressInputs } from '../../rules/address.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import DiceOdds from './DiceOdds.svelte';
  import NotationField from './NotationField.svelte';
  import NotationHelp from './NotationHelp.svelte';
  import QuickDice from './QuickDice.svelte';

  const options = { poolNotation: true };
  const inputs = addressInputs({ dice: '2d6+3', atLeast: '' });
  const parsed = $derived(parseDice(inputs.dice, options));
  const target = $derived(/^-?\d{1,10}$/.test(inputs.atLeast) ? Number(inputs.atLeast) : null);
</script>

<div class="columns">
  <Panel title="Odds">
    <div class="row"><NotationField bind:text={inputs.dice} {parsed} placeholder="2d6+3" /></div>
    <QuickDice bind:text={inputs.dice} {options} />
    <DiceOdds
      expression={parsed.ok ? parsed.value : null}
      bind:target={() => target, (total) => (inputs.atLeast = String(total))}
      onretype={(dice) => (inputs.dice = dice)}
      full
    />
  </Panel>
  <Panel title="Notation">
    <NotationHelp poolNotation onpick={(dice) => Object.assign(inputs, { dice, atLeast: '' })} />
  </Panel>
</div>

<style>
  .columns {
    display: grid;
    align-items: start;
    gap: var(--space-3);
  }
  @media (min-width: 64rem) {
    .columns {
      grid-template-columns: minmax(0, 1fr) 19rem;
    }
  }
</style>
