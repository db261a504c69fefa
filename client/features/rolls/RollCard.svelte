<script lang="ts">
  import Eye from '@lucide/svelte/icons/eye';
  import EyeOff from '@lucide/svelte/icons/eye-off';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import Lines from '../../log/Lines.svelte';
  import Time from '../../log/Time.svelte';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import { findCharacter } from '../characters/cast.ts';
  import Adjustments from '../checks/Adjustments.svelte';
  import RollFooter from '../checks/RollFooter.svelte';
  import FairMark from '../fairness/FairMark.svelte';
  import { isLanding, toneOf } from './roll-look.ts';
  import RollResult from './RollResult.svelte';

  const DICE_DRAWN = 24;

  let { roll, revised = false }: { roll: RollEntry; revised?: boolean } = $props();
  const table = useTable();
  const checked = $derived(roll.__typename === 'CheckRoll' ? roll : null);
  const check = $derived(checked?.check);
  const seesResult = $derived(roll.total !== null || Boolean(checked?.verdict));
  const byHiddenCharacter = $derived(
    !roll.revision && findCharacter(table.view, checked?.characterId ?? null)?.hidden,
  );
  const mayReveal = $derived(
    (roll.visibility !== 'PUBLIC' || byHiddenCharacter) &&
      seesResult &&
      (table.isGm || roll.rollerId === table.viewer.seatId),
  );
  let open = $state(false);
  let allDice = $state(false);
</script>

<article class={['roll stack tight', { revised }]} data-tone={revised ? undefined : toneOf(roll)}>
  <header class="row nowrap spread">
    <div class="small">
      <bdi><strong>{checked?.characterName ?? roll.rollerName}</strong></bdi>
      {#if checked?.characterName}<bdi class="muted">({roll.rollerName})</bdi>{/if}
      {#if roll.visibility !== 'PUBLIC'}<span class="badge">
          <EyeOff />
          {sentenceCase(roll.visibility)}
        </span>{/if}
      {#if roll.revisionLabel}<span class="badge">{roll.revisionLabel}</span>{/if}
      {#if revised}<span class="badge">Replaced below</span>{/if}
      {#if roll.realDice}<span class="badge">Real dice</span>{/if}
      <FairMark {roll} />
    </div>
    <Time at={roll.at} />
  </header>
  {#if check || roll.expression}
    <p>
      <strong class="display">{check?.title ?? roll.expression}</strong>
      {#if checked?.targetName}on <bdi>{checked.targetName}</bdi>{/if}
      {#if roll.label}<q class="muted small" dir="auto">{roll.label}</q>{/if}
    </p>
  {/if}
  <RollResult {roll} most={allDice ? Infinity : DICE_DRAWN} landing={isLanding(roll)} />
  {#if (roll.dice?.length ?? 0) > DICE_DRAWN && !allDice}
    <button type="button" class="quiet small" data-unfolds onclick={() => (allDice = true)}>
      Show every die
    </button>
  {/if}
  {#if check}
    <details class="small" bind:open>
      <summary class="muted">
        {check.pool ?? 'Rolled'}
        {#if check.difficulty !== ''}against {check.difficulty ?? 'a hidden difficulty'}{/if}
        {#if check.difficultyHidden && check.difficulty}<span class="badge">Hidden difficulty</span>{/if}
      </summary>
      {#if open && check.terms !== null}<table.ui.Terms
          check={{ ...check, terms: check.terms }}
          secret={roll.visibility === 'SECRET'}
        />{/if}
      <Adjustments {check} />
    </details>
  {/if}
  <Lines lines={roll.details} />
  {#if !revised && table.canPlay}
    <div class="actions row tight">
      {#if checked}<RollFooter roll={checked} />{/if}
      {#if mayReveal}
        <ConfirmButton
          class="small"
          action="Reveal the roll"
          warning="Everyone will see this roll and its result. That can't be undone."
          onconfirm={() => table.send('revealRoll', { seq: roll.seq })}
        >
          <Eye /> Reveal
        </ConfirmButton>
      {/if}
    </div>
  {/if}
</article>

<style>
  .roll {
    gap: 0.125rem;
    padding: 0.375rem var(--space-2) 0.375rem var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: color-mix(in srgb, var(--tone, transparent) 6%, var(--surface));
    box-shadow: inset 3px 0 var(--tone, var(--edge));
    color: var(--text);
    font-size: var(--text-size);
    overflow-wrap: anywhere;
  }
  .revised {
    border-style: dashed;
  }
  .badge {
    color: var(--muted);
  }
  header {
    align-items: baseline;
  }
  summary {
    min-height: 1.5rem;
    font-weight: 400;
  }
  .actions:not(:has(*)) {
    display: none;
  }
</style>
