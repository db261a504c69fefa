<script lang="ts" module>
  export const QUICK_DICE = ['d4', 'd6', 'd8', 'd10', 'd12', 'd20', 'd100', 'dF'];
</script>

<script lang="ts">
  import { addDie, addModifier } from '../../../shared/dice/build.ts';
  import type { NotationOptions } from '../../../shared/dice/notation.ts';

  let { text = $bindable(), options }: { text: string; options: NotationOptions } = $props();
</script>

<div class="quick" role="group" aria-label="Add to the roll" data-repeats>
  {#each QUICK_DICE as die (die)}
    <button type="button" class="display" onclick={() => (text = addDie(text, `1${die}`, options))}>
      {die}
    </button>
  {/each}
  {#each [-1, 1] as amount (amount)}
    <button
      type="button"
      class="display"
      disabled={!text.trim()}
      onclick={() => (text = addModifier(text, amount, options))}
    >
      {amount > 0 ? '+1' : '−1'}
    </button>
  {/each}
</div>

<style>
  .quick {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    gap: var(--space-1);
  }
  button {
    padding-inline: 0;
  }
</style>
