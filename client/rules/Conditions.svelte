<script lang="ts">
  import { ENDING_NAMES } from '../../shared/conditions/endings.ts';
  import type { ConditionDefinition } from '../../shared/conditions/schema.ts';
  import type { GameRules } from '../../shared/game.ts';
  import { describeCondition } from '../play/conditions/describe.ts';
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
