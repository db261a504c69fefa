<!-- A character's answer to a request, with the choices that are left to them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { askedOf } from '../../../shared/features/checks/attempt.ts';
  import type { RequestView } from '../../../shared/features/requests/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import type { OpenCharacter } from '../../table/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { findCharacter } from '../characters/cast.ts';
  import Extras from '../checks/Extras.svelte';
  import FacesField from '../checks/FacesField.svelte';
  import GoForm from '../checks/GoForm.svelte';
  import { livePreview } from '../checks/live-preview.svelte.ts';
  import RealDice from '../checks/RealDice.svelte';
  import { rollPreviewed } from '../checks/roll.ts';
  import { answerChoices, answerMarks, askedCheck } from './answers.ts';

  interface Props {
    request: RequestView;
    roller: OpenCharacter;
    /** The button's words, if not "Roll" and the request's title. */
    label?: string;
    heading?: Snippet;
    onrolled?: () => void;
  }
  let { request, roller, label, heading, onrolled }: Props = $props();
  const table = useTable();
  const { composition } = useDesk();

  const asked = $derived(askedOf(table.ui.rules, { ...request, check: askedCheck(table, request) }, roller));
  const form = $derived(composition.answerTo(request.id, roller.id));
  const preview = livePreview(table, () => answerChoices(request, roller.id, form));
  const entering = $derived(composition.realDice && preview.value?.check.diceCount !== 0);

  async function roll() {
    // The last roll for a request takes this form off the screen before it is answered.
    const [sent, done] = [form, onrolled];
    if (!(await rollPreviewed(table, preview, { typedFaces: entering ? sent.options.faces : null }))) return;
    sent.end('ROLL');
    done?.();
  }
</script>

<GoForm label={label ?? `${entering ? 'Enter' : 'Roll'} ${request.title}`} {form} {preview} ongo={roll}>
  {@render heading?.()}
  {#if table.ui.rules.answer}
    <table.ui.CheckForm
      check={form.check ?? asked}
      onchange={form.choose}
      {roller}
      target={findCharacter(table.view, request.targetId) ?? null}
      terms={preview.terms}
      mode="ANSWER"
      asked={request.activity}
    />
  {/if}
  {#snippet options()}
    <Extras extras={form.options.extras} onchange={(extras) => form.edit({ extras })} />
    <RealDice />
    {#if entering && preview.value}<FacesField {form} check={preview.value.check} />{/if}
    {#if answerMarks(table, request, form).length > 0}
      <button type="button" class="quiet small" onclick={() => form.clear()}>Clear my choices</button>
    {/if}
  {/snippet}
</GoForm>
