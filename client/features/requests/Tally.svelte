<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { listOf, sentenceCase } from '../../../shared/basics/text.ts';
  import type { RequestView } from '../../../shared/features/requests/schema.ts';
  import { leadersOf, successesOf } from '../../../shared/features/requests/tally.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import { nameOf } from '../characters/cast.ts';
  import { previewHere } from '../checks/live-preview.svelte.ts';
  import { answerMarks } from './answers.ts';
  import { describeRequest } from './words.ts';

  interface Props {
    request: RequestView;
    /** Given for a GM, who may roll for anyone. */
    onroll?: (characterIds: string[]) => void;
  }
  let { request, onroll }: Props = $props();
  const table = useTable();
  const desk = useDesk();
  const { id, characterIds, waitingFor, answers, successesNeeded } = $derived(request);
  const seesAll = $derived(answers.every(({ outcome }) => outcome !== null));
  const leaders = $derived(request.competition && seesAll ? leadersOf(request) : []);
  const successes = $derived(
    characterIds.filter((each) => successesOf(request, each) >= (successesNeeded ?? 1)).length,
  );
  /** A GM's view has all that it takes to tell. */
  function ruledOutBy(characterId: string): string[] {
    if (!onroll || !waitingFor.includes(characterId)) return [];
    const preview = previewHere(table, { characterId, answering: id });
    return preview && 'forbiddenBy' in preview ? preview.forbiddenBy : [];
  }
  const allow = (characterId: string) => table.send('allowRoll', { id, characterId });

  usePalette(() =>
    waitingFor
      .filter((each) => ruledOutBy(each).length > 0)
      .map((each) => ({
        label: `Allow ${nameOf(table.view, each)} to roll ${request.title}`,
        group: 'Requests',
        run: () => allow(each),
      })),
  );

  const marks = $derived(
    [
      request.askerName !== null && `${request.askerName} asks`,
      request.competition && 'Competition',
      successesNeeded && `Extended: ${successesNeeded}`,
      request.hideDifficulty && 'Hidden difficulty',
      request.visibility !== 'PUBLIC' && sentenceCase(request.visibility),
    ].filter(Boolean),
  );
</script>

<article class="stack tight" aria-label="Request for {request.title}">
  <header class="row nowrap spread">
    <p>
      <strong>{describeRequest(table.view, request)}</strong>
      {#each marks as mark (mark)}<span class="badge">{mark}</span>{/each}
    </p>
    {#if onroll}
      <RemoveButton
        label="Close the request for {request.title}"
        onclick={() => table.send('closeRequest', { id })}
      />
    {/if}
  </header>
  <ul class="plain small">
    {#each characterIds as characterId (characterId)}
      {const name = $derived(nameOf(table.view, characterId))}
      {const last = $derived(answers.findLast((answer) => answer.characterId === characterId))}
      {const reasons = $derived(ruledOutBy(characterId))}
      <li class="row nowrap tight">
        <div class="who grow">
          <bdi class="truncate">{name}</bdi>
          {#if onroll && waitingFor.includes(characterId)}
            {const form = $derived(desk.composition.answerTo(id, characterId))}
            <small class="toned" data-tone="accent">{answerMarks(table, request, form).join(' · ')}</small>
          {/if}
        </div>
        {#if leaders.includes(characterId)}
          <span class="badge" data-tone="great">
            <Trophy />
            {leaders.length > 1 ? 'Tied' : waitingFor.length > 0 ? 'Leads' : 'Wins'}
          </span>
        {/if}
        {#if last?.outcome}
          <strong class="toned" data-tone={last.outcome.tone}>{last.outcome.name}</strong>
          <span class="number">
            {successesNeeded ? `${successesOf(request, characterId)}/${successesNeeded}` : last.total}
          </span>
        {:else if reasons.length > 0}
          <span class="error">{listOf(reasons)}</span>
        {:else}
          <span class="muted">{last ? 'Rolled' : 'Waiting…'}</span>
        {/if}
        {#if reasons.length > 0}
          <button
            type="button"
            class="small primary"
            aria-label="Allow {name} to roll"
            onclick={() => allow(characterId)}
          >
            Allow
          </button>
        {:else if onroll && waitingFor.includes(characterId)}
          <button
            type="button"
            class="icon small"
            aria-label="Details and options for {name}"
            title="Details and options"
            onclick={() => desk.open({ kind: 'answer', requestId: id, characterId })}
          >
            <SlidersHorizontal />
          </button>
          <button
            type="button"
            class="small"
            aria-label="Roll for {name}"
            onclick={() => onroll([characterId])}
          >
            Roll
          </button>
        {/if}
      </li>
    {/each}
  </ul>
  {#if characterIds.length > 1}
    <footer class="row spread">
      <p class="muted small" role="status">
        {characterIds.length - waitingFor.length} of {characterIds.length} done{seesAll &&
        answers.length > 0 &&
        !request.cause
          ? `, ${successes} succeeded`
          : ''}
      </p>
      {#if onroll && waitingFor.length > 1}
        <button type="button" class="small" onclick={() => onroll(waitingFor)}>Roll for the rest</button>
      {/if}
    </footer>
  {/if}
</article>

<style>
  header p {
    overflow-wrap: anywhere;
  }
  header .badge {
    margin-inline-start: var(--space-1);
  }
  .who {
    display: grid;
  }
  li > button {
    flex: none;
  }
  li {
    min-height: calc(var(--tap-small) + 0.25rem);
    border-top: 1px dotted var(--line);
  }
</style>
