<script lang="ts">
  import { listOf } from '../../../shared/basics/text.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ChipSet from '../../ui/ChipSet.svelte';
  import Empty from '../../ui/Empty.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import CheckFields from './CheckFields.svelte';
  import GoForm from './GoForm.svelte';
  import { livePreview, previewHere } from './live-preview.svelte.ts';
  import MoreOptions from './MoreOptions.svelte';
  import { REQUEST_KINDS } from './options.ts';
  import { successChance } from './stakes.ts';
  import TargetSelect from './TargetSelect.svelte';

  const KINDS = REQUEST_KINDS.map((value) => ({ value, label: value }));

  const table = useTable();
  const { composition, open } = useDesk();

  const { asked, askable, form } = $derived(composition);
  const { requestKind, successesNeeded } = $derived(form.options);
  const askedIds = $derived(asked.map(({ id }) => id));

  const choicesFor = (characterId: string | null) => ({
    ...composition.choicesFor(characterId),
    asking: true,
  });

  function outlookOf(characterId: string): string {
    const theirs = previewHere(table, choicesFor(characterId));
    if (!theirs || 'refusal' in theirs) return '';
    const outlook = theirs.forbiddenBy.length > 0 ? 'ruled out' : successChance(theirs);
    return outlook ? ` · ${outlook}` : '';
  }

  const preview = livePreview(table, () => choicesFor(askedIds[0] ?? null));
  const whom = $derived(
    asked.length > 1 && asked.length === askable.length ? 'everyone' : listOf(asked.map(({ name }) => name)),
  );
  const label = $derived(
    whom ? `Ask ${whom} for ${preview.value?.check.title ?? 'it'}` : 'Choose whom to ask',
  );

  async function ask() {
    // To the server, an empty list means everyone.
    if (askedIds.length === 0) return;
    const sent = form;
    const { characterId, asking, ...previewed } = preview.choices;
    const input = {
      ...previewed,
      label: sent.options.label,
      characterIds: askedIds,
      successesNeeded: requestKind === 'Extended' ? successesNeeded : null,
      competition: requestKind === 'Competition',
    };
    if (!(await table.send(table.ui.operations.request, input as never))) return;
    sent.end('TASK');
    table.area = 'scene';
  }

  function choose(ids: string[]) {
    const isParty = askable.every(({ id, npc }) => ids.includes(id) !== npc);
    composition.edit({ askedIds: isParty ? null : ids });
  }

  usePalette(() => (whom ? [{ label, group: 'Roll', run: ask }] : []));
</script>

{#if askable.length === 0}
  <Empty title="Nobody to ask yet">
    <p>Players make their characters when they join, or you can make some for them to take.</p>
    <button type="button" onclick={() => open({ kind: 'add', what: 'PLAYER' })}>Add a character</button>
  </Empty>
{:else}
  <GoForm
    {label}
    {form}
    {preview}
    of={asked.length > 1 ? asked[0]?.name : undefined}
    disabled={!whom}
    ongo={ask}
  >
    <ChipSet
      label="Who is asked, and their chance"
      all="Everyone"
      options={askable.map(({ id, name }) => ({ value: id, label: `${name}${outlookOf(id)}` }))}
      bind:value={() => askedIds, choose}
    />
    <TargetSelect />
    <CheckFields mode="ASK" {preview} />
    {#snippet options()}
      <MoreOptions marks={[requestKind !== 'One roll' && requestKind]}>
        <Segmented
          label="Kind of request"
          options={KINDS}
          value={requestKind}
          onchange={(requestKind) => form.edit({ requestKind })}
        />
        {#if requestKind === 'Extended'}
          <Stepper
            whenLeft={false}
            name="successesNeeded"
            label="Successes needed"
            min={1}
            max={99}
            value={successesNeeded}
            onchange={(successesNeeded) => form.edit({ successesNeeded })}
          />
        {/if}
      </MoreOptions>
    {/snippet}
  </GoForm>
{/if}
