<script lang="ts">
  import type { CheckView } from '../../../shared/features/rolls/check-schema.ts';
  import Chip from '../../ui/Chip.svelte';

  interface Props {
    check: CheckView;
    waive?: readonly string[];
    /** Given for a GM, who may set adjustments aside. */
    onwaive?: (waive: string[]) => void;
  }
  let { check, waive = [], onwaive }: Props = $props();

  const toggle = (id: string, on: boolean) =>
    onwaive?.(on ? [...waive, id] : waive.filter((each) => each !== id));
</script>

<ul class="plain small" aria-label="What counts">
  {#if check.base}<li><span class="muted">Base</span> <strong>{check.base}</strong></li>{/if}
  {#each check.adjustments as { id, source, effect, waived, condition }, place (place)}
    <li class={{ usual: !condition }}>
      <bdi class="muted">{source}</bdi>
      <strong>
        {#if waived}<s>{effect}</s> <span class="visually-hidden">waived</span>{:else}{effect}{/if}
      </strong>
      {#if onwaive}
        <Chip
          pressed={waived}
          disabled={waived && !waive.includes(id)}
          aria-label="Waive {source}, {effect}"
          onchange={(on) => toggle(id, on)}
        >
          Waive
        </Chip>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-direction: column;
  }
  /* The sheet's own numbers are no news, so they come last. */
  .usual {
    order: 1;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding-block: 0.125rem;
    overflow-wrap: break-word;
  }
  li + li {
    border-top: 1px dotted var(--line);
  }
  bdi {
    min-width: 0;
  }
  strong {
    margin-inline-start: auto;
    text-align: end;
  }
  li > :global(button) {
    flex: none;
    font-size: 0.75rem;
  }
</style>
