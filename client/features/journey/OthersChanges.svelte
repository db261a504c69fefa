<!-- Brings another GM's changes to the plan into the planner, and asks whose stay where they collide. -->
<script lang="ts">
  import { isSame } from '../../../shared/basics/changes.ts';
  import { listOf } from '../../../shared/basics/text.ts';
  import { mergePlans } from '../../../shared/features/journey/merge-plans.ts';
  import type { JourneyPlan } from '../../../shared/features/journey/plan-schema.ts';
  import { planOf, sketchOf, type Sketch } from './sketch.ts';

  interface Props {
    /** The plan as it now is. */
    theirs: JourneyPlan;
    /** The plan that the sketches are changes to. */
    basedOn: JourneyPlan;
    sketches: Sketch[];
  }
  let { theirs, basedOn = $bindable(), sketches = $bindable() }: Props = $props();

  const base = $derived($state.snapshot(basedOn));
  const outdated = $derived(!isSame(base, theirs));
  const mine = $derived(outdated ? $state.snapshot(sketches).map(planOf) : []);
  const collisions = $derived([
    ...new Set(mine.flatMap((plan) => mergePlans(base, plan, theirs).collisions)),
  ]);

  function merge(winner: 'mine' | 'theirs') {
    const merged = mine.map((plan) =>
      winner === 'mine' ? mergePlans(base, plan, theirs) : mergePlans(base, theirs, plan),
    );
    sketches = merged.map(({ plan }) => sketchOf(plan));
    basedOn = theirs;
  }

  $effect(() => {
    if (outdated && collisions.length === 0) merge('mine');
  });
</script>

{#if collisions.length > 0}
  <div
    class="notice stack tight"
    data-tone="mixed"
    role="alert"
    {@attach (notice) => notice.scrollIntoView({ block: 'nearest' })}
  >
    <p>Someone else has also changed {listOf(collisions)}. Your other changes and theirs both stay.</p>
    <div class="row tight">
      <button type="button" class="small" onclick={() => merge('theirs')}>Use theirs</button>
      <button type="button" class="small" onclick={() => merge('mine')}>Keep mine</button>
    </div>
  </div>
{/if}
