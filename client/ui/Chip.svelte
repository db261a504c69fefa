<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    /** Bind it, or pass it with `onchange` to keep the truth elsewhere, such as on the server. */
    pressed: boolean;
    onchange?: (pressed: boolean) => void;
    disabled?: boolean;
    title?: string;
    'aria-label'?: string;
    children: Snippet;
  }
  let { pressed = $bindable(), onchange, disabled, title, 'aria-label': label, children }: Props = $props();

  function toggle() {
    if (onchange) onchange(!pressed);
    else pressed = !pressed;
  }
</script>

<button
  type="button"
  class="small"
  aria-pressed={pressed}
  aria-label={label}
  {title}
  {disabled}
  onclick={toggle}
>
  {@render children()}
</button>

<style>
  button {
    border-radius: var(--radius-chip);
  }
</style>
