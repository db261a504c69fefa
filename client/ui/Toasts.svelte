<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount } from 'svelte';
  import { messages } from './messages.svelte.ts';

  const outlet = Symbol();
  const list = $derived(messages.outlets.at(-1) === outlet ? messages.list : []);

  onMount(() => {
    messages.setOutlets([...messages.outlets, outlet]);
    return () => messages.setOutlets(messages.outlets.filter((other) => other !== outlet));
  });
</script>

<div class="toasts stack tight" aria-live="polite">
  {#each list as { id, text, tone, visible, action } (id)}
    {#if visible}
      <div class="toast notice row nowrap" data-tone={tone}>
        <p class="grow">{text}</p>
        {#if action}
          <button
            type="button"
            class="small"
            onclick={() => {
              action.run();
              messages.dismiss(id);
            }}
          >
            {action.label}
          </button>
        {/if}
        <button type="button" class="icon small" aria-label="Dismiss" onclick={() => messages.dismiss(id)}>
          <X />
        </button>
      </div>
    {:else}
      <p class="visually-hidden">{text}</p>
    {/if}
  {/each}
</div>

<style>
  .toasts {
    position: fixed;
    z-index: 10;
    inset: var(--space-2) var(--space-2) auto;
    max-width: 28rem;
    margin-inline: auto;
  }
  /* In the middle of a wide header they would cover the weather's buttons. */
  @media (min-width: 78rem) {
    .toasts {
      max-width: 21rem;
      margin-inline: 0;
    }
  }
  .toast {
    box-shadow: var(--shadow-high);
    animation: drop 160ms ease-out;
  }
  @keyframes drop {
    from {
      translate: 0 -0.5rem;
    }
  }
</style>
