<!-- Which rolls a part of a condition touches. -->
<script lang="ts">
  import type { ConditionRule } from '../../../shared/features/conditions/schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import NameList from '../../ui/NameList.svelte';
  import Select from '../../ui/Select.svelte';

  const SIDES = [
    { value: 'OWN', label: 'On their own rolls' },
    { value: 'AGAINST', label: 'On rolls against them' },
  ] as const;

  let { match = $bindable() }: { match: Omit<ConditionRule, 'kind' | 'amount'> } = $props();
  const { tags } = useTable().ui.rules;
</script>

<Select label="Whose rolls" hideLabel options={SIDES} bind:value={match.on} />
<div class="row tight">
  <NameList label="With any of these tags" names={tags} bind:value={match.any} />
  <NameList label="With all of these" names={tags} bind:value={match.all} />
  <NameList label="With none of these" names={tags} bind:value={match.none} />
</div>
