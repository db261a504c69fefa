<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sentenceCase } from '../../../shared/basics/text.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import Fold from '../../ui/Fold.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { optionMarks } from './options.ts';

  /** `marks` name the settings among `children` that are on. */
  let { marks, children }: { marks: (string | false)[]; children: Snippet } = $props();
  const { composition } = useDesk();
  const { options } = $derived(composition.form);
  const { visibility, hideDifficulty } = $derived(composition.choicesFor(null));
</script>

<Fold
  title="Modifiers and options"
  marks={[
    visibility !== 'PUBLIC' && sentenceCase(visibility),
    hideDifficulty && 'Hidden difficulty',
    ...optionMarks(options),
    ...marks,
  ]}
>
  <Lazy load={() => import('./OptionFields.svelte')} props={{ children }} />
</Fold>
