<script lang="ts">
  import CircleHelp from '@lucide/svelte/icons/circle-question-mark';
  import Dices from '@lucide/svelte/icons/dices';
  import Star from '@lucide/svelte/icons/star';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { parseDice } from '../../../shared/dice/notation.ts';
  import { notationAt } from '../../../shared/features/rolls/notation.ts';
  import type { Visibility } from '../../../shared/features/rolls/vocabulary.ts';
  import { parts } from '../../net/parts.svelte.ts';
  import { Stored } from '../../stored.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Chip from '../../ui/Chip.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import Panel from '../../ui/Panel.svelte';
  import VisibilityPicker from '../../ui/VisibilityPicker.svelte';
  import Shortcuts, { type Shortcut } from '../favourites/Shortcuts.svelte';
  import NotationField from './NotationField.svelte';
  import QuickDice, { QUICK_DICE } from './QuickDice.svelte';
  import { realRoll } from './real-roll.ts';

  const table = useTable();
  const options = $derived(notationAt(table.ui.rules, table.view));
  const kept = <Value,>(name: string, initial: Value) =>
    new Stored(`dice.${table.view.id}.${name}`, initial, sessionStorage);
  const text = kept('text', '');
  const label = kept('label', '');
  const visibility = kept<Visibility>('visibility', 'PUBLIC');

  let field: NotationField;
  let facesField = $state<HTMLInputElement>();
  let faces = $state('');
  let facesTried = $state(false);
  let target = $state<number | null>(null);
  let wantsRealDice = $state(false);
  let helping = $state(false);

  const parsed = $derived(parseDice(text.value, options));
  const realDiceAllowed = $derived(table.view.settings.realDice || table.isGm);
  const realDice = $derived(wantsRealDice && realDiceAllowed);
  const real = $derived(realDice && parsed.ok ? realRoll(parsed.value, faces) : undefined);
  const facesNote = $derived(real && ('refusal' in real ? real.refusal : `That makes ${real.total}.`));

  function clear() {
    [text.value, label.value, faces, facesTried, target] = ['', '', '', false, null];
  }

  async function roll(event: SubmitEvent) {
    event.preventDefault();
    if (!parsed.ok) return field.pointAtError();
    if (real && 'refusal' in real) {
      facesTried = true;
      return facesField?.focus();
    }
    const input = {
      expression: text.value,
      label: label.value,
      visibility: visibility.value,
      faces: real?.faces,
    };
    const sent = await table.roll('rollDice', input);
    if (sent && text.value === input.expression) clear();
  }

  function rollShortcut(shortcut: Shortcut) {
    const input = {
      expression: shortcut.expression,
      label: shortcut.label,
      visibility: shortcut.visibility ?? visibility.value,
    };
    if (!realDice) return table.roll('rollDice', input);
    [text.value, label.value, visibility.value] = [input.expression, input.label ?? '', input.visibility];
    table.area = 'roll';
    facesField?.focus();
  }

  function save() {
    if (parsed.ok) table.send('saveFavourite', { expression: text.value, label: label.value });
    else field.pointAtError();
  }

  function tryExample(dice: string) {
    [text.value, target, helping] = [dice, null, false];
  }

  usePalette(() =>
    QUICK_DICE.map((die) => ({
      label: `Roll a ${die}`,
      group: 'Dice',
      run: () => rollShortcut({ expression: die, label: null }),
    })),
  );
</script>

<Panel title="Dice" icon={Dices}>
  {#snippet actions()}
    {#if text.value}<button type="button" class="quiet small" onclick={clear}>Clear</button>{/if}
    {#if realDiceAllowed}<Chip bind:pressed={wantsRealDice}>Real dice</Chip>{/if}
    <button type="button" class="icon small" aria-label="Dice notation" onclick={() => (helping = true)}>
      <CircleHelp />
    </button>
  {/snippet}

  <form class="stack" aria-label="Roll dice" onsubmit={roll}>
    <QuickDice bind:text={text.value} {options} />
    <div class="fields">
      <NotationField
        bind:this={field}
        bind:text={text.value}
        {parsed}
        placeholder={options.poolNotation ? '2d6+3 or 4D+1B' : '2d6+3'}
      />
      <Field label="Label" name="label">
        <input
          bind:value={label.value}
          maxlength={TEXT_LIMITS.label}
          placeholder="Optional"
          autocomplete="off"
        />
      </Field>
    </div>
    {#if realDice}
      <Field
        label="Faces you rolled"
        name="faces"
        hint={facesNote}
        error={facesTried && real && 'refusal' in real ? facesNote : null}
      >
        <input
          bind:this={facesField}
          bind:value={faces}
          oninput={() => (facesTried = false)}
          placeholder="4 6"
          autocomplete="off"
        />
      </Field>
    {/if}
    <div class="row nowrap tight">
      <VisibilityPicker bind:value={visibility.value} />
      <button
        type="button"
        class="icon"
        aria-label="Save as a favourite"
        title="Save as a favourite"
        onclick={save}
      >
        <Star />
      </button>
      <button class="primary grow" aria-label={realDice ? 'Enter dice' : 'Roll dice'}>
        {realDice ? 'Enter' : 'Roll'}
      </button>
    </div>
  </form>
  <Shortcuts onpick={rollShortcut} />
  {#if text.value}
    {#await import('./DiceOdds.svelte')}
      {#if parts.stalled > 0}<p class="muted small">The odds will appear when the connection is back.</p>{/if}
    {:then { default: DiceOdds }}
      <DiceOdds expression={parsed.ok ? parsed.value : null} bind:target onretype={tryExample} />
    {:catch}
      <p class="muted small">The odds didn't load, but you can still roll. Reload to get them back.</p>
    {/await}
  {/if}
</Panel>

{#if helping}
  <Dialog title="Dice notation" onclose={() => (helping = false)}>
    <Lazy
      load={() => import('./NotationHelp.svelte')}
      props={{ poolNotation: table.ui.rules.poolNotation, onpick: tryExample }}
    />
    <p class="small muted">In chat, type <code>/r 2d6+3 # label</code>.</p>
  </Dialog>
{/if}

<style>
  form {
    gap: var(--space-2);
  }
  .fields {
    display: grid;
    grid-template-columns: minmax(0, 3fr) minmax(0, 2fr);
    gap: var(--space-2);
  }
</style>
