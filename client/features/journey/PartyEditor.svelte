<script lang="ts">
  import { TRAVELLER_DEFAULTS } from '../../../shared/features/journey/defaults.ts';
  import type { Traveller } from '../../../shared/features/journey/plan-schema.ts';
  import { canTravel } from '../../../shared/features/journey/prospect.ts';
  import { isAfloat } from '../../../shared/features/journey/tables.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import PickerButton from '../../ui/PickerButton.svelte';
  import Select from '../../ui/Select.svelte';
  import { nameOf } from '../characters/cast.ts';
  import { BURDEN_CHOICES, modeChoices } from './choices.ts';
  import type { Sketch } from './sketch.ts';

  let { party = $bindable(), leftOut = $bindable() }: Pick<Sketch, 'party' | 'leftOut'> = $props();
  const table = useTable();

  const goes = (id: string) => party.some(({ characterId }) => characterId === id);
  const travels = $derived(canTravel(table.ui.rules, table.view));
  const active = $derived(table.view.characters.filter(({ id }) => travels(id)));
  const others = $derived(active.filter(({ id, npc }) => npc && !goes(id)));
  const offered = $derived([
    ...new Set([
      ...active.filter(({ npc }) => !npc).map(({ id }) => id),
      ...party.map((each) => each.characterId).filter(travels),
    ]),
  ]);

  function choose(characterId: string, going: boolean) {
    leftOut = [...leftOut.filter((id) => id !== characterId), ...(going ? [] : [characterId])];
    if (going) party.push({ characterId, ...TRAVELLER_DEFAULTS });
    else party = party.filter((each) => each.characterId !== characterId);
  }

  const ownModes = ({ mode }: Traveller) => [
    { value: null, label: "Each leg's" },
    ...modeChoices(table.ui.travel.modes, mode).filter(({ value }) => !isAfloat(value)),
  ];
  const mounts = ({ mountId }: Traveller) => [
    { value: null, label: 'None' },
    ...others.map(({ id, name }) => ({ value: id, label: name })),
    ...(mountId && !travels(mountId)
      ? [{ value: mountId, label: `${nameOf(table.view, mountId)} (lost)` }]
      : []),
  ];
</script>

<fieldset class="stack tight">
  <legend>Party</legend>
  <div class="row tight">
    {#each offered as id (id)}
      <Chip pressed={goes(id)} onchange={(going) => choose(id, going)}>{nameOf(table.view, id)}</Chip>
    {/each}
    {#if others.length > 0}
      <PickerButton
        label="Add an NPC"
        items={others}
        name={({ name }) => name}
        onpick={({ id }) => choose(id, true)}
      >
        Add an NPC
      </PickerButton>
    {/if}
  </div>
  {#if active.length === 0}
    <p class="muted small">There are no characters yet. Add one, then come back.</p>
  {:else if party.length > 0}
    <details>
      <summary class="small">Each traveller's pace, load and gear</summary>
      <div class="stack">
        {#each party.filter(({ characterId }) => travels(characterId)) as traveller (traveller.characterId)}
          <div class="well stack tight" role="group" aria-label={nameOf(table.view, traveller.characterId)}>
            <strong>{nameOf(table.view, traveller.characterId)}</strong>
            <div class="own">
              <Select label="Mode" options={ownModes(traveller)} bind:value={traveller.mode} />
              <Select label="Burden" options={BURDEN_CHOICES} bind:value={traveller.burden} />
              {#if table.view.journeysHarm}
                <Select label="Mount" options={mounts(traveller)} bind:value={traveller.mountId} />
                <Chip bind:pressed={traveller.equipped}>Clothing and water</Chip>
              {/if}
            </div>
          </div>
        {/each}
      </div>
    </details>
  {/if}
</fieldset>

<style>
  .own {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-2);
    align-items: end;
  }
</style>
