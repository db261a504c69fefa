<script lang="ts">
  import { sentenceCase } from '../../../../shared/basics/text.ts';
  import type { CharacterView } from '../../../../shared/features/characters/schema.ts';
  import { catalogueAt } from '../../../../shared/features/conditions/catalogue.ts';
  import type { Ability } from '../../../../shared/games/chronicle/abilities.ts';
  import { NEEDS, usualNeeds, type Need } from '../../../../shared/games/chronicle/choices.ts';
  import { hindrancesOf, needMatters } from '../../../../shared/games/chronicle/hindrances.ts';
  import { chronicleRules } from '../../../../shared/games/chronicle/rules.ts';
  import type { Choice, Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import { inPlay, isOpen } from '../../../features/characters/cast.ts';
  import type { OpenCharacter } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';

  interface Props {
    check: Choice;
    edit: (parts: Partial<Choice>) => void;
    ability: Ability | null;
    roller: OpenCharacter<Chronicle> | null;
    target: CharacterView | null;
    /** A request with no one roller may go to anyone. */
    asking: boolean;
  }
  let { check, edit, ability, roller, target, asking }: Props = $props();
  const table = useTable<Chronicle>();

  const needs = $derived(check.needs ?? usualNeeds(ability));
  const rollers = $derived(roller || !asking ? [roller] : inPlay(table.view).filter(isOpen));

  function matters(need: Need): boolean {
    const { view } = table;
    const tags = [...(ability ? [ability] : []), ...needs.map(sentenceCase)];
    const definitions = catalogueAt(chronicleRules, view);
    const targetConditions = target?.inForce ?? [];
    return rollers.some((roller) => {
      const rollerConditions = roller?.inForce ?? view.sceneConditions;
      const readings = { hindrances: hindrancesOf(view, roller) };
      return needMatters({ definitions, rollerConditions, targetConditions, readings }, tags, need);
    });
  }
  const asked = $derived(NEEDS.filter((need) => !(need === 'SIGHT' && check.weapon) && matters(need)));
</script>

{#if asked.length > 0}
  <div class="row tight">
    {#each asked as need (need)}
      <Chip
        pressed={needs.includes(need)}
        onchange={(on) => edit({ needs: on ? [...needs, need] : needs.filter((other) => other !== need) })}
      >
        Needs {sentenceCase(need).toLowerCase()}
      </Chip>
    {/each}
  </div>
{/if}
