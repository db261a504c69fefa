<script lang="ts">
  import { untrack } from 'svelte';
  import { LIMITS, TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Segmented from '../../ui/Segmented.svelte';
  import Select from '../../ui/Select.svelte';
  import Stepper from '../../ui/Stepper.svelte';
  import { characterChoices, findCharacter } from './cast.ts';
  import { readGroup } from './group.ts';
  import { seatChoices } from './seats.ts';

  const KINDS = [
    { value: 'PLAYER', label: 'Player character' },
    { value: 'NPC', label: 'NPC' },
    { value: 'TEMPLATE', label: 'Template' },
  ] as const;

  const props: { what: (typeof KINDS)[number]['value'] } = $props();
  const table = useTable();
  const desk = useDesk();
  const id = $props.id();

  let what = $state(untrack(() => props.what));
  const draft = useDraft('new-character', () => '');
  const typed = $derived(draft.value);
  const group = $derived(what === 'NPC' ? readGroup(typed) : null);
  const typedCount = $derived(group?.count ?? 1);
  let count = $derived(typedCount);
  let hidden = $state(false);
  let copyOf = $state<string | null>(null);
  let ownerId = $state<string | null>(null);

  const patterns = $derived(
    table.view.characters
      .filter(({ npc }) => npc)
      .toSorted((a, b) => Number(b.status === 'TEMPLATE') - Number(a.status === 'TEMPLATE')),
  );
  const original = $derived(what === 'PLAYER' ? undefined : findCharacter(table.view, copyOf));
  const several = $derived(what === 'NPC' && count > 1);
  const name = $derived(several && group ? group.name : typed.trim());
  const stem = $derived(name || original?.name || 'Guard');
  const hint = $derived(
    `${stem} 1 to ${stem} ${count}, hurt separately.${group ? ' For one with the name as typed, set How many to 1.' : ''}`,
  );

  async function add(event: SubmitEvent) {
    event.preventDefault();
    // Several who share a sheet begin as its template.
    const kind = event.submitter?.id === `${id}-sheet` ? 'TEMPLATE' : what;
    const details = { PLAYER: { ownerId }, NPC: { npc: true, count, hidden }, TEMPLATE: { template: true } }[
      kind
    ];
    const sent = await table.send('addCharacters', {
      name: name || null,
      copyOf: original?.id,
      ...details,
    });
    const [characterId] = sent?.addedIds ?? [];
    if (!characterId) return;
    if (kind === 'NPC' && (several || original)) desk.close();
    else desk.open({ kind: 'sheet', characterId, copies: several ? { count, hidden } : undefined });
    draft.clear();
  }
</script>

<Dialog title="Add a character" onclose={desk.close}>
  <form {id} class="stack" onsubmit={add}>
    <Field label="Name" name="name" hint={several ? hint : undefined}>
      <input
        bind:value={draft.value}
        required={!original}
        placeholder={original?.name ?? (what === 'NPC' ? 'A name, or three guards' : undefined)}
        maxlength={TEXT_LIMITS.name}
        autocomplete="off"
      />
    </Field>
    {#if table.isGm}
      <Segmented label="Kind" options={KINDS} bind:value={what} />
      {#if what === 'PLAYER'}
        <Select
          label="Played by"
          options={seatChoices(table.view, 'Whoever takes them')}
          bind:value={ownerId}
        />
      {:else if patterns.length > 0}
        <Select label="Copy of" options={characterChoices(patterns, 'A new sheet')} bind:value={copyOf} />
      {/if}
      {#if what === 'NPC'}
        <div class="row bottom spread">
          <Stepper label="How many" name="count" min={1} max={LIMITS.copies} bind:value={count} />
          <label><input type="checkbox" bind:checked={hidden} /> Hidden from players</label>
        </div>
      {:else if what === 'TEMPLATE'}
        <p class="muted small">A sheet that only GMs see, to copy into play or cast in a scene.</p>
      {/if}
    {/if}
  </form>
  {#if what !== 'TEMPLATE'}<hr />
    <Lazy
      load={() => import('../transfer/ImportCharacter.svelte')}
      props={{ npc: what === 'NPC', hidden: what === 'NPC' && hidden }}
    />{/if}
  {#snippet footer()}
    <button class="primary" form={id}>{several ? `Add ${count}` : 'Add'}</button>
    {#if several && !original}<button id="{id}-sheet" form={id}>Fill in their sheet first</button>{/if}
  {/snippet}
</Dialog>
