<!-- Conditions at a glance. Each opens what it does, where it comes from and when it ends. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { catalogueAt } from '../../../shared/features/conditions/catalogue.ts';
  import type { AppliedCondition, ConditionInForce } from '../../../shared/features/conditions/schema.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import { nameOf } from '../characters/cast.ts';
  import { describeEnding } from '../conditions/describe.ts';
  import Effects from '../conditions/Effects.svelte';

  const FOLLOWING_SHOWN = 2;

  interface Props {
    bearer: string;
    applied: AppliedCondition[];
    inForce?: ConditionInForce[];
    removable: boolean;
  }
  let { bearer, applied, inForce = [], removable }: Props = $props();
  const table = useTable();
  let showingAll = $state(false);
  let openKey = $state<string>();

  const own = $derived(
    applied.map((condition) => ({
      key: condition.id,
      name: condition.name,
      aside: condition.observerId && `toward ${nameOf(table.view, condition.observerId)}`,
      about: [
        condition.source && `From ${condition.source}.`,
        condition.sourceId && `Caused by ${nameOf(table.view, condition.sourceId)}.`,
        `Lasts ${describeEnding(condition)}.`,
      ]
        .filter(Boolean)
        .join(' '),
      difficulty: condition.difficulty,
      remove: removable ? () => table.send('removeCondition', { id: condition.id }) : undefined,
    })),
  );
  const following = $derived(
    inForce
      .filter(({ name }) => !applied.some((each) => each.name === name && each.observerId === null))
      .map(({ name, source, impliedBy }, index) => {
        const onScene = table.view.sceneConditions.some((each) => each.name === name);
        const cause = impliedBy ?? (onScene ? 'the scene' : source);
        const about = `Follows from ${cause ?? 'their sheet'}, and lifts by itself.`;
        return {
          key: `${name} ${index}`,
          name,
          aside: cause && `from ${cause}`,
          about,
          difficulty: null,
          remove: undefined,
        };
      }),
  );
  const folded = $derived(!showingAll && following.length > FOLLOWING_SHOWN + 1);
  const badges = $derived([...own, ...(folded ? following.slice(0, FOLLOWING_SHOWN) : following)]);
  const opened = $derived(badges.find(({ key }) => key === openKey));

  usePalette(() =>
    own.flatMap(({ name, remove }) =>
      remove ? [{ label: `End ${name} on ${bearer}`, group: 'Conditions', run: remove }] : [],
    ),
  );
</script>

{#if badges.length > 0}
  <ul class="plain row tight" aria-label="Conditions on {bearer}">
    {#each badges as { key, name, aside, about, remove }, index (key)}
      <li class={['badge', { following: index >= own.length }]} data-tone="mixed">
        <button type="button" title={about} aria-haspopup="dialog" onclick={() => (openKey = key)}>
          <span>
            {name}
            {#if aside}<span class="aside muted">{aside}</span>{/if}
          </span>
        </button>
        {#if remove}<button type="button" aria-label="End {name} on {bearer}" onclick={remove}>
            <X />
          </button>{/if}
      </li>
    {/each}
    {#if following.length > FOLLOWING_SHOWN + 1}
      <li class="badge following">
        <button type="button" aria-expanded={showingAll} onclick={() => (showingAll = !showingAll)}>
          {folded ? `${following.length - FOLLOWING_SHOWN} more` : 'Fewer'}
        </button>
      </li>
    {/if}
  </ul>
{/if}
{#if opened}
  {const condition = $derived(catalogueAt(table.ui.rules, table.view).find(opened.name))}
  <Dialog title={opened.name} onclose={() => (openKey = undefined)}>
    <p>{opened.about}</p>
    {#if opened.difficulty !== null}<p>It is checked against {opened.difficulty}.</p>{/if}
    {#if condition}
      <Effects
        condition={{
          ...condition,
          save: condition.save === null ? null : (opened.difficulty ?? condition.save),
        }}
      />{/if}
  </Dialog>
{/if}

<style>
  .badge {
    gap: 0;
    padding: 0;
  }
  .following {
    border-style: dashed;
    background: none;
  }
  .badge button {
    min-width: 1.5rem;
    min-height: 1.5rem;
    padding: 0 0.4rem;
    border: 0;
    background: none;
    color: inherit;
    overflow-wrap: anywhere;
    text-align: start;
  }
  .aside {
    font-weight: 400;
  }
</style>
