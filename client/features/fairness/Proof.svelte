<script lang="ts">
  import { STANDINGS, type Finding } from '../../../shared/features/fairness/verify.ts';
  import type { RollEntry } from '../../../shared/features/rolls/entry-schema.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { fairDice } from './fair-dice.ts';

  let { roll, finding }: { roll: RollEntry; finding: Finding } = $props();
  const table = useTable();
  const { witnessed } = fairDice(table);
  const tone = $derived({ FAILED: 'bad', VERIFIED: 'good' }[finding.standing as string] ?? 'neutral');
  const parts = $derived(
    roll.proof && {
      Commitment: roll.proof.commitment,
      Secret: roll.proof.secret,
      "Roller's randomness": roll.proof.nonce,
      Asked: roll.proof.asked,
    },
  );
</script>

<p class="notice" data-tone={tone}>
  {finding.standing === 'FAILED' ? finding.fault : STANDINGS[finding.standing]}
</p>
{#if finding.standing === 'VERIFIED'}
  {#if witnessed.value.includes(roll.firstSeq)}
    <p>This browser pinned the commitment first and then added the randomness, so nobody picked the faces.</p>
  {:else}
    <p>
      This browser redid the arithmetic. Only the device that <bdi>{roll.rollerName}</bdi> rolled on knows that
      the randomness was its own, and a host could pick the faces of their own rolls.
    </p>
  {/if}
{/if}
{#if parts}
  <dl class="small">
    {#each Object.entries(parts) as [name, value] (name)}
      <dt class="label">{name}</dt>
      <dd><code>{value}</code></dd>
    {/each}
  </dl>
{/if}

<style>
  dd {
    margin-bottom: var(--space-2);
    overflow-wrap: anywhere;
  }
  code {
    display: block;
    /* Half of a hash to a line. */
    max-width: 32.5ch;
  }
</style>
