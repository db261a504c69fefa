<script lang="ts">
  import type { GameRules } from '../../shared/engine/game.ts';
  import { ENDING_NAMES } from '../../shared/features/conditions/endings.ts';
  import type { ConditionDefinition } from '../../shared/features/conditions/schema.ts';
  import { describeCondition } from '../features/conditions/describe.ts';
  import Catalogue from './Catalogue.svelte';

  let { rules }: { rules: Pick<GameRules, 'conditions' | 'effects'> } = $props();

  const conditions = $derived(rules.conditions.toSorted((a, b) => a.name.localeCompare(b.name)));

  const lines = (condition: ConditionDefinition): string[] => [
    ...describeCondition(rules, condition),
    ...(condition.ending === 'REMOVED' ? [] : [`Lasts ${ENDING_NAMES[condition.ending]}`]),
    ...(condition.npcOnly ? ['NPCs only'] : []),
  ];
</script>

<Catalogue label="Search by name or effect" items={conditions} {lines} />
