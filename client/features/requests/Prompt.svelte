<script lang="ts">
  import SlidersHorizontal from '@lucide/svelte/icons/sliders-horizontal';
  import type { RequestView } from '../../../shared/features/requests/schema.ts';
  import { isPlayersOwn, successesOf } from '../../../shared/features/requests/tally.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import RemoveButton from '../../ui/RemoveButton.svelte';
  import { editable, nameOf } from '../characters/cast.ts';
  import { livePreview, previewHere } from '../checks/live-preview.svelte.ts';
  import { rollCheck, rollPreviewed } from '../checks/roll.ts';
  import { ruledOut, stakesOf } from '../checks/stakes.ts';
  import { answerChoices, answerMarks, askedCheck } from './answers.ts';
  import { describeRequest } from './words.ts';

  let { request, characterId }: { request: RequestView; characterId: string } = $props();
  const table = useTable();
  const desk = useDesk();
  const form = $derived(desk.composition.answerTo(request.id, characterId));
  const preview = livePreview(table, () => answerChoices(request, characterId, form));
  const marks = $derived(answerMarks(table, request, form));
  const name = $derived(nameOf(table.view, characterId));

  const unallowed = $derived(isPlayersOwn(request) && preview.forbidden);

  const note = $derived.by(() => {
    const { value, refusal } = preview;
    if (!value) return refusal;
    if (unallowed) return 'Waiting for a GM to allow it.';
    if (preview.forbidden) return `${ruledOut(value)}. A GM can allow it.`;
    const counted = request.successesNeeded && request.visibility !== 'BLIND';
    const progress =
      counted && `${successesOf(request, characterId)} of ${request.successesNeeded} successes`;
    return [stakesOf(value), progress].filter(Boolean).join(' · ');
  });

  const shortcut = $derived(
    preview.terms === null || preview.forbidden
      ? null
      : table.ui.shortcut?.(preview.terms, form.check ?? askedCheck(table, request)),
  );

  const openDetails = () => desk.open({ kind: 'answer', requestId: request.id, characterId });

  async function roll() {
    if (desk.composition.realDice) return openDetails();
    const sent = form;
    if (await rollPreviewed(table, preview)) sent.end('ROLL');
  }

  async function take(check: unknown) {
    const [sent, choices] = [form, { ...preview.choices, check }];
    const shown = previewHere(table, choices);
    if (await rollCheck(table, choices, shown && 'lines' in shown ? shown.lines : null)) sent.end('ROLL');
  }

  const label = $derived(`Roll ${request.title} for ${name}`);
  usePalette(() => (preview.pending ? [] : [{ label, group: 'Requests', run: roll }]));
</script>

<div class="notice row nowrap">
  <p class="grow">
    <strong>
      {#if editable(table).length > 1}<bdi>{name}</bdi>:{/if}
      {describeRequest(table.view, request)}
    </strong>
    <small class="muted">{note ?? '…'}</small>
    {#if marks.length > 0}<small class="toned" data-tone="accent">{marks.join(' · ')}</small>{/if}
    {#if shortcut}<button type="button" class="small" onclick={() => take(shortcut.check)}>
        {shortcut.label}
      </button>{/if}
  </p>
  {#if isPlayersOwn(request)}
    <RemoveButton
      label="Withdraw {request.title}"
      onclick={() => table.send('closeRequest', { id: request.id })}
    />
  {/if}
  <button
    type="button"
    class="icon"
    aria-label="Details and options for {request.title}"
    title="Details and options"
    onclick={openDetails}
  >
    <SlidersHorizontal />
  </button>
  <button
    type="button"
    class="primary"
    aria-label={label}
    disabled={preview.forbidden || preview.pending}
    onclick={roll}
  >
    Roll
  </button>
</div>

<style>
  p {
    display: grid;
    justify-items: start;
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
  .notice {
    gap: var(--space-1);
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
  }
  small {
    font-size: 0.75rem;
  }
  .primary {
    flex: none;
    min-width: 4.5rem;
  }
</style>
