<script lang="ts">
  import RotateCw from '@lucide/svelte/icons/rotate-cw';
  import type { Snippet } from 'svelte';
  import { seeksPermission } from '../../../shared/session/requests.ts';
  import { Stored } from '../../stored.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { allColumns } from '../../table/screen.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Select from '../../ui/Select.svelte';
  import { characterChoices, editable, inPlay } from '../cast.ts';
  import { useDesk } from '../desk.svelte.ts';
  import CheckFields from './CheckFields.svelte';
  import type { Options } from './composition.svelte.ts';
  import FacesField from './FacesField.svelte';
  import GoForm from './GoForm.svelte';
  import { livePreview } from './live-preview.svelte.ts';
  import MoreOptions from './MoreOptions.svelte';
  import RealDice from './RealDice.svelte';
  import { Roller } from './roller.ts';
  import RollerReserves from './RollerReserves.svelte';
  import TargetSelect from './TargetSelect.svelte';

  interface Recent {
    name: string;
    input: Options & { characterId: string | null; check: unknown; previewed: string[] | null };
  }
  const RECENT_KEPT = 30;
  const RECENT_SHOWN = 3;

  /** `beside` shares the line of the repeats. */
  let { beside }: { beside?: Snippet } = $props();
  const table = useTable();
  const { composition, open } = useDesk();
  const dice = new Roller(table);
  const history = new Stored<Recent[]>(`recent.${table.view.id}.${table.viewer.seatId}`, [], sessionStorage);

  const { roller, target, check, options } = $derived(composition);
  const characterId = $derived(roller?.id ?? null);
  const preview = livePreview(table, () => composition.choicesFor(characterId));
  let faces = $state('');
  const entering = $derived(composition.realDice && preview.value?.check.diceCount !== 0);
  const title = $derived(preview.value?.check.title ?? `the ${table.ui.words.check}`);
  const targetIds = $derived([null, ...inPlay(table.view).map(({ id }) => id)]);
  const recent = $derived(
    history.value
      .filter(({ input }) => input.characterId === characterId && targetIds.includes(input.targetId))
      .slice(0, RECENT_SHOWN),
  );

  /** Whoever has been asked for this very check means to answer, and not to roll on their own terms. */
  const request = $derived(
    table.view.requests.find(
      (each) =>
        each.title === title &&
        each.waitingFor.includes(characterId ?? '') &&
        (!seeksPermission(each) || preview.forbidden),
    ),
  );

  /** Everyone sees it asked for, so it is offered only for a roll that everyone would see. */
  const mayAsk = $derived(
    preview.forbidden && !table.isGm && roller !== null && options.visibility === 'PUBLIC',
  );

  const verb = $derived(mayAsk ? 'Ask the GM to allow' : entering ? 'Enter' : 'Roll');
  const action = $derived(
    request ? (seeksPermission(request) ? 'Your request…' : 'Answer the request…') : `${verb} ${title}`,
  );

  async function askToRoll() {
    const { targetId, extras, label } = options;
    const input = { characterId, check, targetId, extras, label };
    if (await table.send(table.ui.operations.askToRoll, input as never)) composition.spend();
  }

  async function roll() {
    if (request && characterId) return open({ kind: 'answer', requestId: request.id, characterId });
    if (mayAsk) return askToRoll();
    const input = { characterId, check, ...options, previewed: preview.lines };
    const name = `${title}${target ? ` on ${target.name}` : ''}`;
    if (!(await dice.roll(input, entering ? faces : null))) return preview.refresh();
    faces = '';
    const others = history.value.filter((old) => old.name !== name || old.input.characterId !== characterId);
    const repeatable = { ...input, check: table.ui.afterRoll?.(input.check) ?? input.check };
    history.value = [{ name, input: repeatable }, ...others].slice(0, RECENT_KEPT);
    composition.spend();
  }

  /** A repeat is held to its last preview. If things have changed, the roller is told and shown the new one. */
  async function repeat({ input: earlier }: Recent) {
    // It is never more open than the form now says.
    const visibility = options.visibility === 'PUBLIC' ? earlier.visibility : options.visibility;
    const input = {
      ...earlier,
      visibility,
      hideDifficulty: earlier.hideDifficulty || options.hideDifficulty,
    };
    if (!composition.realDice && (await dice.roll(input))) return;
    const { check, previewed, ...rest } = input;
    composition.show(rest);
    composition.check = check;
  }

  usePalette(() => [
    ...(preview.value ? [{ label: `${mayAsk ? verb : 'Roll'} ${title}`, group: 'Roll', run: roll }] : []),
    ...recent.map((each) => ({ label: `Repeat ${each.name}`, group: 'Roll', run: () => repeat(each) })),
  ]);
</script>

{#if roller && !allColumns.current}<RollerReserves {roller} />{/if}
<GoForm label={action} preview={request ? undefined : preview} pleads={mayAsk} ongo={roll}>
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
  <MoreOptions marks={[composition.realDice && 'Real dice']}>
    <RealDice />
  </MoreOptions>
  {#if entering && preview.value}<FacesField bind:faces check={preview.value.check} />{/if}
</GoForm>
{#if recent.length > 0 || beside}
  <div class="recent row tight nowrap">
    <div class="repeats row tight nowrap grow">
      {#each recent as each (each.name)}
        <button type="button" class="small" aria-label="Repeat {each.name}" onclick={() => repeat(each)}>
          <RotateCw /> <span class="truncate">{each.name}</span>
        </button>
      {/each}
    </div>
    {@render beside?.()}
  </div>
{/if}

<style>
  .who {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);
    align-items: center;
    gap: var(--space-1);
  }
  .recent {
    flex: none;
  }
  /* Squeezed to fit a phone, their names couldn't be told apart. */
  .repeats {
    margin: -0.25rem;
    padding: 0.25rem;
    overflow-x: auto;
    scrollbar-width: none;
  }
  @media (max-width: 46rem) {
    .repeats button {
      max-width: 75%;
      flex: none;
    }
  }
</style>
