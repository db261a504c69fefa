<script lang="ts">
  import { sameName } from '../../../shared/chronicle/abilities.ts';
  import { TEXT_LIMITS } from '../../../shared/limits.ts';
  import { cleanLine } from '../../../shared/text.ts';
  import { toast } from '../../ui/messages.svelte.ts';

  interface Props {
    noun: string;
    taken: readonly string[];
    onadd: (name: string) => void;
  }
  let { noun, taken, onadd }: Props = $props();
  let typed = $state('');

  function add(event: SubmitEvent & { currentTarget: HTMLFormElement }) {
    event.preventDefault();
    const name = cleanLine(typed);
    if (taken.some((each) => sameName(each, name))) return toast(`"${name}" is on the sheet already.`, 'bad');
    if (name) onadd(name);
    // Merely emptied, a required field would turn red.
    event.currentTarget.reset();
  }
</script>

<form class="row tight nowrap" onsubmit={add}>
  <input
    class="grow"
    aria-label="New {noun}"
    placeholder="New {noun}"
    required
    maxlength={TEXT_LIMITS.name}
    bind:value={typed}
  />
  <button aria-label="Add {noun}">Add</button>
</form>

<style>
  form {
    max-width: 22rem;
  }
  form:has(:disabled) {
    display: none;
  }
</style>
