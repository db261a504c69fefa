<!-- A person's own roll. While it is one that they have been asked for, the answer to that request takes its place. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { isPlayersOwn } from '../../../shared/features/requests/tally.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { allColumns } from '../../table/screen.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Lazy from '../../ui/Lazy.svelte';
  import Select from '../../ui/Select.svelte';
  import { characterChoices, editable, inPlay } from '../characters/cast.ts';
  import { doesAsAsked } from '../requests/answers.ts';
  import CheckFields from './CheckFields.svelte';
  import FacesField from './FacesField.svelte';
  import GoForm from './GoForm.svelte';
  import { linesNow, livePreview } from './live-preview.svelte.ts';
  import MoreOptions from './MoreOptions.svelte';
  import RealDice from './RealDice.svelte';
  import Repeats from './Repeats.svelte';
  import { rollPreviewed } from './roll.ts';
  import RollerReserves from './RollerReserves.svelte';
  import TargetSelect from './TargetSelect.svelte';

  /** `beside` shares the line of the repeats. */
  let { beside }: { beside?: Snippet } = $props();
  const table = useTable();
  const { composition } = useDesk();

  const { roller, target, check, form } = $derived(composition);
  const characterId = $derived(roller?.id ?? null);
  const preview = livePreview(table, () => composition.choicesFor(characterId));
  const entering = $derived(composition.realDice && preview.value?.check.diceCount !== 0);
  const title = $derived(preview.value?.check.title ?? `the ${table.ui.words.check}`);

  /** The requests that were open when this person last chose to roll something else. */
  let setAside = $state.raw<string[]>([]);
  /** Whoever has been asked for this very check means to answer, and not to roll on their own terms. */
  const request = $derived(
    table.view.requests.find(
      (each) =>
        each.waitingFor.includes(characterId ?? '') &&
        (target === null || target.id === each.targetId) &&
        !setAside.includes(each.id) &&
        (!isPlayersOwn(each) || preview.forbidden) &&
        doesAsAsked(table.ui.rules, each, check),
    ),
  );

  /** Everyone sees it asked for, so it is offered only for a roll that everyone would see. */
  const mayAsk = $derived(
    preview.forbidden && !table.isGm && roller !== null && form.options.visibility === 'PUBLIC',
  );
  const label = $derived(`${mayAsk ? 'Ask the GM to allow' : entering ? 'Enter' : 'Roll'} ${title}`);

  async function askToRoll() {
    const sent = form;
    const { targetId, extras } = preview.choices;
    const input = { characterId, check, targetId, extras, label: sent.options.label };
    if (await table.send(table.ui.operations.askToRoll, input as never)) sent.end('TASK');
  }

  async function roll() {
    const sent = form;
    const { label, faces } = sent.options;
    // A repeat has none of what lasts one roll, so it is held to a preview of its own.
    const choices = composition.choicesFor(characterId, sent.after('TASK'));
    const lines = linesNow(table, choices);
    const name = `${title}${target ? ` on ${target.name}` : ''}`;
    if (!(await rollPreviewed(table, preview, { label, typedFaces: entering ? faces : null }))) return;
    sent.end('TASK');
    composition.addRecent({ name, choices, previewed: await lines });
  }

  const go = () => (mayAsk ? askToRoll() : roll());

  usePalette(() =>
    preview.value && !preview.pending && !request ? [{ label, group: 'Roll', run: go }] : [],
  );
</script>

{#if roller && !allColumns.current}<RollerReserves {roller} />{/if}
{#if request && roller}
  {#key `${request.id} ${roller.id}`}
    <Lazy
      load={() => import('../requests/AnswerInPlace.svelte')}
      props={{ request, roller, onleave: () => (setAside = table.view.requests.map(({ id }) => id)) }}
    />
  {/key}
{:else}
  <GoForm {label} {form} {preview} pleads={mayAsk} ongo={go}>
    {#if inPlay(table.view).length > 0}
      <div class="who">
        <Select
          label="Who rolls"
          hideLabel
          options={characterChoices(editable(table), 'No character')}
          value={characterId}
          onchange={(characterId) => composition.edit({ characterId })}
        />
        <span class="muted small" aria-hidden="true">on</span>
        <TargetSelect />
      </div>
    {/if}
    <CheckFields mode="ROLL" {preview} />
    {#snippet options()}
      <MoreOptions marks={[composition.realDice && 'Real dice']}>
        <RealDice />
      </MoreOptions>
      {#if entering && preview.value}<FacesField {form} check={preview.value.check} />{/if}
    {/snippet}
  </GoForm>
{/if}
<!-- Under an answer, a repeat of one's own roll would pass for answering again. -->
<Repeats offered={!request} {beside} />

<style>
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1);
  }
</style>
