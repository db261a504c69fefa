<script lang="ts">
  interface Props {
    poolNotation: boolean;
    onpick: (dice: string) => void;
  }
  let { poolNotation, onpick }: Props = $props();

  const POOL = ['4D+2B-1D+3', 'Test, bonus and penalty dice'] as const;
  const EXAMPLES = [
    ['2d6+3', 'Add and subtract'],
    ['(1d4+1)*10', 'Multiply, with brackets'],
    ['4d6kh3', 'Keep the highest 3; kl keeps the lowest'],
    ['4d6dl1', 'Drop the lowest; dh drops the highest'],
    ['3d6!', 'Each 6 adds a die; !>5 on 5 or more'],
    ['3d6!!kh1', 'Each 6 adds to the same die'],
    ['3d6!p', 'Each 6 adds a die that counts 1 less'],
    ['2d6r<2', 'Reroll 2 or less; ro rerolls once'],
    ['5d10>8f1', 'Count 8 or more, less each 1'],
    ['4dF', 'Fate dice'],
    ['d%', 'From 1 to 100'],
    ['1d20+5[STR]', 'Words in brackets, or after the dice, are a label'],
  ] as const;
</script>

<ul class="plain small">
  {#each poolNotation ? [POOL, ...EXAMPLES] : EXAMPLES as [dice, meaning] (dice)}
    <li>
      <button type="button" class="small" onclick={() => onpick(dice)}>{dice}</button>
      <span>{meaning}</span>
    </li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: var(--space-1) var(--space-2);
  }
  li {
    display: grid;
    grid-column: 1 / -1;
    grid-template-columns: subgrid;
    align-items: center;
  }
  button {
    font-family: var(--font-mono);
    font-variant-ligatures: none;
  }
</style>
