<script lang="ts">
  import type { Snippet } from 'svelte';
  import { sentenceCase } from '../../../shared/text.ts';
  import Fold from '../../ui/Fold.svelte';
  import Lazy from '../../ui/Lazy.svelte';
  import { useDesk } from '../desk.svelte.ts';

  /** `marks` name the settings among `children` that are on. */
  let { marks, children }: { marks: (string | false)[]; children: Snippet } = $props();
  const { composition } = useDesk();
  const { visibility, hideDifficulty } = $derived(composition.options);
</script>

<Fold
  title="Modifiers and options"
  marks={[
    visibility !== 'PUBLIC' && sentenceCase(visibility),
    hideDifficulty && 'Hidden difficulty',
    ...marks,
  ]}
>
  <Lazy load={() => import('./OptionFields.svelte')} props={{ children }} />
</Fold>
