<script lang="ts">
  import { encode } from 'uqr';

  let { text }: { text: string } = $props();
  const { data, size } = $derived(encode(text, { border: 3 }));
  const path = $derived(data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))));
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code of the link" shape-rendering="crispEdges">
  <path d={path.join('')} />
</svg>

<style>
  svg {
    width: 9.5rem;
    border-radius: var(--radius);
    background: #fff;
    fill: #000;
  }
</style>
