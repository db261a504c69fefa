<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import House from '@lucide/svelte/icons/house';
  import MenuIcon from '@lucide/svelte/icons/menu';
  import { playDice } from '../features/rolls/sound.ts';
  import Credits from '../home/Credits.svelte';
  import { sound, theme } from '../preferences.ts';
  import { navigate } from '../router.svelte.ts';
  import Dialog from '../ui/Dialog.svelte';
  import Lazy from '../ui/Lazy.svelte';
  import ThemePicker from '../ui/ThemePicker.svelte';
  import { usePalette } from './palette.svelte.ts';
  import { useTable } from './table.svelte.ts';
  import { TOOLS, type Tool } from './tools.ts';

  const table = useTable();
  const tools = $derived(TOOLS.filter(({ gmOnly }) => !gmOnly || table.isGm));
  let menuOpen = $state(false);
  let tool = $state.raw<Tool>();

  function openTool(chosen: Tool) {
    menuOpen = false;
    tool = chosen;
  }

  function toggleSound() {
    sound.value = !sound.value;
    if (sound.value) playDice();
  }

  usePalette(() => [
    ...tools.map((each) => ({ label: each.label, group: 'Open', run: () => openTool(each) })),
    { label: 'Rules and odds', group: 'Open', run: () => open('/rules') },
    { label: 'Home page', group: 'Go to', run: () => navigate('/') },
    { label: `Sound: turn ${sound.value ? 'off' : 'on'}`, group: 'This device', run: toggleSound },
    { label: 'Light theme', group: 'This device', run: () => (theme.value = 'light') },
    { label: 'Dark theme', group: 'This device', run: () => (theme.value = 'dark') },
  ]);
</script>

<button type="button" class="small" aria-label="Menu" onclick={() => (menuOpen = true)}><MenuIcon /></button>

<Dialog title="Menu" bind:open={menuOpen}>
  <div class="tools grid">
    {#each tools as each (each.label)}
      <button type="button" onclick={() => openTool(each)}><each.icon /> {each.label}</button>
    {/each}
    <a class="button" href="/rules" target="_blank"><BookOpen /> Rules and odds</a>
    <a class="button" href="/"><House /> Home page</a>
  </div>
  <div class="row spread">
    <ThemePicker />
    <label><input type="checkbox" checked={sound.value} onchange={toggleSound} /> Sound</label>
  </div>
  <hr />
  <Credits />
</Dialog>

{#if tool}
  <Dialog title={tool.label} wide onclose={() => (tool = undefined)}>
    <Lazy load={tool.load} props={{ onclose: () => (tool = undefined) }} />
  </Dialog>
{/if}

<style>
  .tools {
    gap: var(--space-2);
  }
  .tools > * {
    min-height: 3rem;
    justify-content: flex-start;
    text-align: start;
  }
  .tools :global(svg) {
    color: var(--accent);
  }
</style>
