<script lang="ts">
  import { plural } from '../../../../shared/basics/text.ts';
  import { isConcealed } from '../../../../shared/features/characters/access.ts';
  import { isRoll } from '../../../../shared/features/rolls/entries.ts';
  import { choose } from '../../../../shared/games/chronicle/choices.ts';
  import { bodyOf } from '../../../../shared/games/chronicle/hazards/body.ts';
  import {
    describeFall,
    softenedFall,
    SOFTENING_DIFFICULTY,
    type HeightUnit,
  } from '../../../../shared/games/chronicle/hazards/fall.ts';
  import { isKilled } from '../../../../shared/games/chronicle/hazards/harm.ts';
  import { afterHurt } from '../../../../shared/games/chronicle/hazards/toll.ts';
  import { healthOf, isDead } from '../../../../shared/games/chronicle/sheet.ts';
  import type { Chronicle } from '../../../../shared/games/chronicle/types.ts';
  import { useDraft } from '../../../table/draft.svelte.ts';
  import type { CharacterProps } from '../../../table/game-ui.ts';
  import { useTable } from '../../../table/table.svelte.ts';
  import Dialog from '../../../ui/Dialog.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import HeightFields from './HeightFields.svelte';

  let { character, onclose }: Pick<CharacterProps<Chronicle>, 'character'> & { onclose: () => void } =
    $props();
  const table = useTable<Chronicle>();

  // svelte-ignore state_referenced_locally
  const draft = useDraft(`fall.${character.id}`, () => ({
    height: 5,
    unit: 'YARDS' as HeightUnit,
    acrobaticsSeq: null as number | null,
    woundsSeq: null as number | null,
  }));
  const { height, unit, acrobaticsSeq, woundsSeq } = $derived(draft.value);
  // Its latest version, since the faller may use Destiny on it.
  const rollAt = (seq: number | null) =>
    table.entries.filter(isRoll).findLast(({ firstSeq }) => firstSeq === seq);
  const acrobatics = $derived(rollAt(acrobaticsSeq));
  const woundRoll = $derived(rollAt(woundsSeq));
  let degrees = $derived(
    acrobatics?.__typename === 'CheckRoll' ? (acrobatics.verdict?.outcome.degrees ?? 0) : 0,
  );

  const row = $derived(softenedFall(height, unit, degrees));
  const rolled = $derived(woundRoll?.__typename === 'DiceRoll' ? woundRoll.total : null);
  const harm = $derived(
    row.woundDice && rolled ? { ...row, wounds: row.wounds + rolled, woundDice: 0 } : row,
  );
  // A fall that rolls for wounds has enough to kill anyone before its dice are counted.
  const after = $derived(afterHurt(bodyOf(character.sheet), harm));
  const alive = $derived(!isDead(character.sheet));
  const deadly = $derived(alive && isKilled(after));
  const result = $derived(`The fall does ${describeFall(harm)}.`);

  async function rollAcrobatics() {
    const check = choose({ ability: 'Agility', specialty: 'Acrobatics', difficulty: SOFTENING_DIFFICULTY });
    const input = { characterId: character.id, check, label: 'Breaking a fall' };
    draft.value.acrobaticsSeq = (await table.roll('rollChronicleTest', input))?.seq ?? acrobaticsSeq;
  }

  async function rollWounds() {
    const visibility = isConcealed(character) ? 'SECRET' : 'PUBLIC';
    const input = { expression: `${harm.woundDice}d6`, label: 'Falling wounds', visibility } as const;
    draft.value.woundsSeq = (await table.roll('rollDice', input))?.seq ?? null;
  }

  function finish() {
    draft.clear();
    onclose();
  }

  async function apply() {
    const rollSeq = row.woundDice ? woundsSeq : null;
    const input = {
      characterId: character.id,
      height,
      unit,
      degrees,
      acrobaticsSeq,
      rollSeq,
      confirmDeath: deadly,
    };
    if (await table.send('applyFall', input)) finish();
  }
</script>

<Dialog title="{character.name} falls" {onclose}>
  <HeightFields bind:height={draft.value.height} bind:unit={draft.value.unit} />
  <div class="row bottom">
    <Stepper label="Yards saved by Acrobatics" name="degrees" min={0} max={4} bind:value={degrees} />
    <button type="button" onclick={rollAcrobatics}>Roll Acrobatics</button>
  </div>
  <p class="notice" data-tone={deadly ? 'bad' : 'neutral'} role="status">
    <strong>{result}</strong>
    {#if deadly}
      {#if harm.injuries > 0}Injuries past the cap become wounds.{/if}
      That kills {character.name}.
    {:else if harm.damage > 0}
      Armour does not help.
      {#if alive && harm.damage >= healthOf(character.sheet)}Taken in full, it defeats {character.name}.{/if}
    {:else if harm.injuries + harm.wounds > 0 && !harm.woundDice}
      That leaves {plural(after.injuries, 'injury', 'injuries')} and {plural(after.wounds, 'wound')}.
    {/if}
  </p>
  {#snippet footer()}
    <button type="button" onclick={finish}>Cancel</button>
    {#if harm.woundDice}
      <button type="button" class="primary" onclick={rollWounds}>Roll {harm.woundDice}d6</button>
    {:else}
      <button type="button" class={deadly ? 'danger' : 'primary'} onclick={apply}>
        {deadly ? 'Confirm the death' : 'Apply'}
      </button>
    {/if}
  {/snippet}
</Dialog>
