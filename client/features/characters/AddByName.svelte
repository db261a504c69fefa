<script lang="ts">
  import { untrack } from 'svelte';
  import { TEXT_LIMITS } from '../../../shared/basics/limits.ts';
  import { PROBLEMS } from '../../../shared/basics/problems.ts';
  import { cleanLine, foldName } from '../../../shared/basics/text.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import Field from '../../ui/Field.svelte';

  interface Props {
    noun: string;
    /** The id of what it adds to, under which a half-typed name is kept. */
    of: string;
    taken: readonly string[];
    placeholder?: string;
    onadd: (name: string) => unknown;
  }
  let { noun, of, taken, placeholder, onadd }: Props = $props();
  const typed = useDraft(
    untrack(() => `new-${noun}.${of}`),
    () => '',
  );
  let problem = $state<string>();

  function add(event: SubmitEvent) {
    event.preventDefault();
    const name = cleanLine(typed.value);
    const namesake = taken.find((each) => foldName(each) === foldName(name));
    if (!name) problem = PROBLEMS.empty;
    else if (namesake) problem = `there is already one called ${namesake}`;
    else {
      onadd(name);
      typed.clear();
    }
  }
</script>

<form onsubmit={add}>
  <Field label="New {noun}" hideLabel {problem}>
    <input
      placeholder={placeholder ?? `New ${noun}`}
      maxlength={TEXT_LIMITS.name}
      autocomplete="off"
      bind:value={typed.value}
      oninput={() => (problem = undefined)}
    />
  </Field>
  <button aria-label="Add {noun}">Add</button>
</form>

<style>
  form {
    display: grid;
    max-width: 22rem;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: start;
    gap: var(--space-1);
  }
  form:has(:disabled) {
    display: none;
  }
</style>
