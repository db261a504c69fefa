<!-- A button often goes once it has done its work. The focus then moves to what held it, and isn't lost. -->
<script lang="ts">
  import { useTable } from './table.svelte.ts';

  const table = useTable();
  /** What last had the focus, and all around it from the inside out. */
  let path: EventTarget[] = [];

  function rescue() {
    const [lost, ...around] = path.filter((each) => each instanceof HTMLElement);
    if (!lost || lost.isConnected) return;
    for (const element of [...around, document.getElementById(table.area)])
      if (document.activeElement === document.body) element?.focus({ preventScroll: true });
  }

  $effect(() => {
    void table.view;
    rescue();
  });
</script>

<svelte:document onfocusin={(event) => (path = event.composedPath())} />
