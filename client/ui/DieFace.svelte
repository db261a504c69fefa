<script lang="ts">
  interface Props {
    sides: number;
    /** What it shows; null for a die whose face is hidden. */
    value: number | null;
    kept?: boolean;
    /** Where successes are counted: 1 for a success, -1 for a failure. */
    score?: number | null;
    /** Tumbles in. The number is there from the first frame. */
    landing?: boolean;
  }
  let { sides, value, kept = true, score, landing = false }: Props = $props();

  const SQUARE = 'M8 3h24q5 0 5 5v24q0 5-5 5H8q-5 0-5-5V8q0-5 5-5z';
  const SHAPES: Record<number, string> = {
    4: 'M20 1 39 35H1z',
    8: 'M20 1 39 20 20 39 1 20z',
    10: 'M20 1 38 16v10L20 39 2 26V16z',
    12: 'M20 1 39 15 32 38H8L1 15z',
    20: 'M20 1 37 10v20L20 39 3 30V10z',
    100: 'M12 2h16l10 10v16L28 38H12L2 28V12z',
  };
  const text = $derived(value === null ? '?' : String(value).replace('-', '−'));
  const scored = $derived(score ? (score > 0 ? 'success' : 'failure') : undefined);
</script>

<span
  class={['die display number', scored, { dropped: !kept, landing, long: text.length > 2 }]}
  role="img"
  aria-label="d{sides}: {value ?? 'hidden'}{kept ? '' : ', dropped'}{scored ? `, ${scored}` : ''}"
>
  <svg viewBox="0 0 40 40" aria-hidden="true"><path d={SHAPES[sides] ?? SQUARE} /></svg>
  <span>{text}</span>
</span>

<style>
  .die {
    display: inline-grid;
    width: var(--die-size, 2rem);
    height: var(--die-size, 2rem);
    flex: none;
    place-items: center;
    font-size: calc(var(--die-size, 2rem) * 0.48);
    font-size-adjust: cap-height 0.75;
    line-height: 1;
  }
  .die > * {
    grid-area: 1 / 1;
  }
  .long {
    font-size: calc(var(--die-size, 2rem) * 0.34);
  }
  svg {
    width: 100%;
    overflow: visible;
    fill: var(--accent-soft);
    stroke: var(--accent);
    stroke-linejoin: round;
    stroke-width: 1.75;
  }
  .dropped {
    color: var(--muted);
    text-decoration: line-through;
  }
  .dropped svg {
    fill: none;
    stroke: var(--edge);
    stroke-dasharray: 3 3;
  }
  .success,
  .failure {
    color: var(--surface);
  }
  .success svg {
    fill: var(--good);
    stroke: var(--good);
  }
  .failure {
    text-decoration: underline;
  }
  .failure svg {
    fill: var(--bad);
    stroke: var(--bad);
  }
  .landing {
    animation: land 420ms cubic-bezier(0.2, 0.9, 0.3, 1.2);
  }
  .landing:nth-child(even) {
    --spin: 110deg;
    animation-duration: 520ms;
  }
  @keyframes land {
    from {
      transform: translate(-0.75rem, -0.6rem) rotate(var(--spin, -140deg)) scale(1.25);
    }
  }
</style>
