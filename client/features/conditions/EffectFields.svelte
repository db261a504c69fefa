<!-- A kind of effect and its amount, as in an extra modifier or a condition's rule. -->
<script lang="ts">
  import { FORBID } from '../../../shared/features/conditions/influence.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';

  interface Props {
    kind: string;
    amount: number;
    mayForbid?: boolean;
    /** The path of the input that it fills, such as "extras.0". */
    name?: string;
    onchange: (edits: { kind?: string; amount?: number }) => void;
  }
  let { kind, amount, mayForbid = false, name, onchange }: Props = $props();
  const { effects } = useTable().ui.rules;
  const kinds = $derived([
    ...Object.entries(effects).map(([value, { name }]) => ({ value, label: name })),
    ...(mayForbid ? [{ value: FORBID, label: 'Forbids the roll' }] : []),
  ]);
</script>

<div class="effect row tight nowrap">
  <Select label="Effect" hideLabel options={kinds} value={kind} onchange={(kind) => onchange({ kind })} />
  {#if kind !== FORBID}
    <Stepper
      whenLeft={false}
      label="Amount"
      name={name && `${name}.amount`}
      hideLabel
      min={-99}
      max={99}
      value={amount}
      onchange={(amount) => onchange({ amount })}
    />
  {/if}
</div>

<style>
  .effect > :global(select) {
    width: 0;
    flex: 1;
  }
</style>
