<script lang="ts">
  import type { Risk } from '../../../shared/features/journey/outcome-schema.ts';
  import type { JourneyPlan } from '../../../shared/features/journey/plan-schema.ts';
  import type { ForecastOrder } from '../../../shared/features/journey/schema.ts';
  import { useAsked } from './asked.svelte.ts';
  import { JOURNEY_RISK } from './documents.ts';
  import RiskTable from './RiskTable.svelte';

  let { plans, forecast }: { plans: { name: string; plan: JourneyPlan }[]; forecast: ForecastOrder | null } =
    $props();
  const asked = useAsked<Risk>(JOURNEY_RISK, () => plans.map(({ plan }) => ({ plan, forecast })));
  const risks = $derived(
    asked.answers.slice(0, plans.length).map((risk, index) => ({ ...risk, name: plans[index]?.name })),
  );
</script>

<RiskTable title="Risk on arrival" {risks} problem={asked.problem} stale={asked.stale} />
