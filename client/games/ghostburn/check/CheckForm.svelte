<script lang="ts">
  import Search from '@lucide/svelte/icons/search';
  import { untrack } from 'svelte';
  import { isSame } from '../../../../shared/basics/changes.ts';
  import { taskOf } from '../../../../shared/games/ghostburn/check/task.ts';
  import { LADDER_ENDS, LEVELS, type LadderEnd } from '../../../../shared/games/ghostburn/ladder.ts';
  import type { Check, Ghostburn } from '../../../../shared/games/ghostburn/schema.ts';
  import { CIRCUMSTANCE_TAGS, TELLING_TAGS } from '../../../../shared/games/ghostburn/tags.ts';
  import { ABILITIES, termOf } from '../../../../shared/games/ghostburn/vocabulary.ts';
  import { inPlay } from '../../../features/characters/cast.ts';
  import { useDesk } from '../../../table/desk.svelte.ts';
  import type { CheckFormProps } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Chip from '../../../ui/Chip.svelte';
  import ChipSet from '../../../ui/ChipSet.svelte';
  import Fold from '../../../ui/Fold.svelte';
  import PickerButton from '../../../ui/PickerButton.svelte';
  import Segmented from '../../../ui/Segmented.svelte';
  import Select from '../../../ui/Select.svelte';
  import type { Choice } from '../../../ui/types.ts';
  import {
    likelyTricks,
    needsAid,
    offersFor,
    optionsOf,
    optionsUntil,
    skillOrAbility,
    SKILLS_AND_ABILITIES,
    trickCheck,
    usualAttack,
  } from '../choices.ts';
  import Actions from '../sheet/Actions.svelte';
  import { fitted } from './fit.ts';
  import ShiftChips from './ShiftChips.svelte';
  import WeaponChoice from './WeaponChoice.svelte';

  const HIDING_WEATHER = ['RAINING', 'FOGGY', 'DARK'];
  const RULINGS: Choice<LadderEnd | 'OFF_LADDER' | null>[] = [
    { value: null, label: 'Roll it' },
    { value: 'OFF_LADDER', label: 'No roll for anyone off the ladder' },
    { value: 'TRIVIAL', label: 'Trivial: it succeeds' },
    { value: 'IMPOSSIBLE', label: 'Impossible: it fails' },
  ];

  let { check: given, onchange, roller, target, terms, mode }: CheckFormProps<Ghostburn> = $props();
  const table = useTable<Ghostburn>();
  const { composition } = useDesk();

  const sheet = $derived(roller?.sheet ?? null);
  const check = $derived(fitted(given, sheet, target, table.isGm));
  const task = $derived(taskOf(check, sheet));
  const has = (tag: string) => task.tags.includes(tag);
  const weather = $derived(table.view.environment.conditions);
  const rangeMatters = $derived(
    has('Attack') ||
      task.shifts.some(({ atRange }) => atRange) ||
      (has('Visual') && (weather.includes('DARK') || weather.includes('FOGGY'))),
  );
  const mayReplaceLevel = $derived(table.isGm && Boolean(task.trick?.level));
  const levelMatters = $derived(check.level !== null || (mayReplaceLevel && mode === 'ASK'));
  const rulingMatters = $derived(table.isGm && Boolean(terms?.offLadder));
  const ruling = $derived(check.ruling ?? (check.decideOffLadder ? 'OFF_LADDER' : null));
  const patients = $derived(
    task.trick?.treats && !(target && needsAid(target)) ? inPlay(table.view).filter(needsAid) : [],
  );
  /** Weather hinders a Search only if it is by sight, which is easy to miss inside the fold. */
  const sightMatters = $derived(
    task.trick?.name === 'Search' && weather.some((each) => HIDING_WEATHER.includes(each)),
  );
  const tags = $derived(
    task.trick ? (has('Visual') && !has('Attack') ? CIRCUMSTANCE_TAGS : []) : TELLING_TAGS,
  );
  const marks = $derived([
    ...task.shifts.filter(({ code }) => check.shifts.includes(code)).map(({ name }) => name),
    ...check.tags,
    !rulingMatters && ruling !== null && `Ruled ${check.ruling?.toLowerCase() ?? 'if off the ladder'}`,
    !rangeMatters && check.range !== null && termOf(check.range),
    task.skill !== null && check.ability !== null && termOf(check.ability),
  ]);

  const edit = (edits: Partial<Check>) => onchange(fitted({ ...check, ...edits }, sheet, target, table.isGm));
  const start = (next: Check) => edit({ ...next, range: target && rangeMatters ? check.range : null });

  $effect(() => {
    if (mode !== 'ANSWER' && !isSame(check, given)) onchange(check);
  });

  // Facing an opponent in combat sets up an attack, in place of the trick that the form starts on.
  const matchup = $derived(
    mode === 'ROLL' && table.view.turns && roller && target && roller.npc !== target.npc
      ? `${roller.id} ${target.id}`
      : null,
  );
  $effect(() => {
    if (!matchup) return;
    untrack(() => sheet && check.trick === table.ui.defaultCheck.trick && onchange(usualAttack(sheet)));
  });
</script>

{#snippet weaponChoice()}
  {#if roller}<WeaponChoice {check} {roller} onpick={(weapon) => edit({ weapon })} />{/if}
{/snippet}

{#snippet levelChoice()}
  {const lookUp = $derived(task.trick?.lookUp)}
  <Segmented
    label={lookUp ? `${termOf(lookUp)} level${target ? '' : ', with no target chosen'}` : 'Level'}
    options={optionsOf(LEVELS)}
    value={check.level ?? task.trick?.level ?? null}
    onchange={(level) => edit({ level })}
  />
{/snippet}

{#snippet rulingChoice()}
  <Select
    label="Ruling"
    options={RULINGS}
    value={ruling}
    onchange={(chosen) =>
      edit({
        ruling: LADDER_ENDS.find((end) => end === chosen) ?? null,
        decideOffLadder: chosen === 'OFF_LADDER',
      })}
  />
{/snippet}

{#snippet rangeChoice()}
  {#if task.ranges.length > 1}
    <Segmented
      label="Range"
      hideLabel={rangeMatters}
      options={optionsOf(task.ranges)}
      value={task.range}
      onchange={(range) => edit({ range })}
    />
  {/if}
{/snippet}

{#if mode === 'ANSWER'}
  {@render weaponChoice()}
{:else}
  {const likely = $derived(likelyTricks(sheet))}
  <div class="stack form">
    {#if mode === 'ROLL' && roller}<div class="phone"><Actions character={roller} editable /></div>{/if}
    <div class="row tight" role="group" aria-label="Trick">
      {#each likely as trick (trick.name)}
        <Chip pressed={trick === task.trick} onchange={() => start(trickCheck(trick))}>{trick.name}</Chip>
      {/each}
      {#if !likely.some((trick) => trick === task.trick)}
        <Chip pressed onchange={() => start(check)}>{task.title}</Chip>
      {/if}
      <PickerButton
        class="small"
        label="Tricks"
        items={offersFor(sheet)}
        name={({ label }) => label}
        detail={({ detail }) => detail}
        onpick={(offer) => start(offer.check)}
      >
        <Search /> All tricks
      </PickerButton>
    </div>

    {#if !task.trick}
      <Select
        label="Skill or ability"
        options={optionsUntil(check.skill ?? check.ability, SKILLS_AND_ABILITIES)}
        value={check.skill ?? check.ability}
        onchange={(code) => edit(skillOrAbility(code))}
      />
    {/if}
    {#each patients as { id, name } (id)}
      <button type="button" class="small" onclick={() => composition.edit({ targetId: id })}>
        Treat {name}
      </button>
    {/each}
    {#if sightMatters}
      <ChipSet
        label="In this weather"
        options={[{ value: 'Locating', label: 'Locating by sight' }]}
        bind:value={() => check.tags, (tags) => edit({ tags })}
      />
    {/if}
    {#if levelMatters}{@render levelChoice()}{/if}
    {@render weaponChoice()}
    {#if rangeMatters}{@render rangeChoice()}{/if}

    {#if task.trick?.splitDamage}
      <div class="row">
        <Chip pressed={check.twoTargets} onchange={(twoTargets) => edit({ twoTargets })}>Two targets</Chip>
      </div>
    {/if}
    {#if rulingMatters}{@render rulingChoice()}{/if}

    <Fold title="Circumstances" {marks}>
      <div class="stack">
        {#if mayReplaceLevel && !levelMatters}{@render levelChoice()}{/if}
        {#if table.isGm && !rulingMatters}{@render rulingChoice()}{/if}
        {#if !rangeMatters}{@render rangeChoice()}{/if}
        <ShiftChips offered={task.shifts} codes={check.shifts} onchange={(shifts) => edit({ shifts })} />
        {#if tags.length > 0}
          <ChipSet
            label={task.trick ? 'Tags: Locating counts cover, weather and darkness' : 'Tags'}
            options={tags.map((tag) => ({ value: tag, label: tag }))}
            bind:value={() => check.tags, (tags) => edit({ tags })}
          />
        {/if}
        {#if table.isGm && task.skill}
          <Select
            label="Ability"
            options={optionsOf(ABILITIES)}
            value={task.ability}
            onchange={(ability) => edit({ ability })}
          />
        {/if}
      </div>
    </Fold>
  </div>
{/if}

<style>
  .form {
    gap: var(--space-2);
  }
  .phone {
    display: contents;
  }
  /* A wider screen has these in view already, in the order of turns. */
  @media (min-width: 46rem) {
    .phone {
      display: none;
    }
  }
</style>
