<script lang="ts">
  import type { ConditionDefinition } from '../../../shared/features/conditions/schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { describeCondition } from './describe.ts';

  let { condition }: { condition: ConditionDefinition } = $props();
  const { rules } = useTable().ui;
</script>

<ul class="well plain small">
  {#each describeCondition(rules, condition) as line, index (index)}
    <li>{line}</li>
  {:else}
    <li class="muted">A marker, with no effect of its own.</li>
  {/each}
</ul>
