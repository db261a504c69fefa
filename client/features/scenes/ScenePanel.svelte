<script lang="ts">
  import Clapperboard from '@lucide/svelte/icons/clapperboard';
  import Play from '@lucide/svelte/icons/play';
  import Plus from '@lucide/svelte/icons/plus';
  import Swords from '@lucide/svelte/icons/swords';
  import type { PreparedScene } from '../../../shared/features/scenes/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import { EVENING, NOTES, PREPARATION } from '../../table/tool-list.ts';
  import ToolButton from '../../table/ToolButton.svelte';
  import Panel from '../../ui/Panel.svelte';
  import ConditionBadges from '../afflictions/ConditionBadges.svelte';
  import { startScene } from './scenes.ts';

  const SCENES_SHOWN = 4;

  const table = useTable();
  const desk = useDesk();
  const { sceneName, sceneConditions, scenes, turns } = $derived(table.view);

  const startTurns = $derived(
    (turns ? [] : table.ui.rules.turnKinds).map(({ code, name, initiative }) => ({
      label: `Start ${name.toLowerCase()}`,
      // Initiative rolls dice for those who join, which can't be undone. Without it, the NPCs share the GM's turn.
      run: () =>
        initiative ? desk.open({ kind: 'turns', code, name }) : table.send('startTurns', { kind: code }),
    })),
  );
  const upcoming = $derived(scenes.slice(scenes.findIndex(({ playing }) => playing) + 1));
  const start = (scene: PreparedScene) => startScene(table, desk, scene);
  const end = () => table.send('endScene', {});
  const afflict = () => desk.open({ kind: 'condition', characterIds: [], scene: true });

  usePalette(() =>
    (table.isGm
      ? [
          ...startTurns,
          ...scenes
            .filter(({ playing }) => !playing)
            .map((scene) => ({ label: `Start the scene ${scene.name}`, run: () => start(scene) })),
          { label: 'Put a condition on the scene…', run: afflict },
          { label: 'End the scene', run: end },
        ]
      : []
    ).map((command) => ({ ...command, group: 'Scene' })),
  );
</script>

<Panel title="Scene" icon={Clapperboard}>
  {#snippet actions()}
    <ToolButton tool={NOTES} />
    {#if table.isGm}<ToolButton tool={PREPARATION} label="Prepare" />{/if}
  {/snippet}
  {#if sceneName}<p class="name display" dir="auto">{sceneName}</p>{/if}
  <ConditionBadges applied={sceneConditions} bearer="the scene" removable={table.isGm} />
  {#if table.isGm}
    {const notes = $derived(scenes.find(({ playing }) => playing)?.notes)}
    {#if notes}
      <details class="small">
        <summary>Your notes</summary>
        <p class="notes" dir="auto">{notes}</p>
      </details>
    {/if}
    <div class="row tight">
      {#each startTurns as { label, run } (label)}
        <button type="button" class="small" onclick={run}><Swords /> {label}</button>
      {/each}
      <button type="button" class="small" aria-label="Put a condition on the scene" onclick={afflict}>
        <Plus /> Condition
      </button>
      {#if table.ui.SceneActions}<table.ui.SceneActions />{/if}
      {#each upcoming.slice(0, SCENES_SHOWN) as scene (scene.id)}
        {const { name } = $derived(scene)}
        <button type="button" class="small" aria-label="Start the scene {name}" onclick={() => start(scene)}>
          <Play /> <span class="truncate">{name}</span>
        </button>
      {/each}
      <button type="button" class="small" onclick={end}>End the scene</button>
      <ToolButton tool={EVENING} label="End the evening…" />
    </div>
  {:else if !sceneName && sceneConditions.length === 0}
    <p class="muted small">Evening {table.view.evening.number}. Turns and the GM's requests appear here.</p>
  {/if}
</Panel>

<style>
  .name,
  .notes {
    overflow-wrap: anywhere;
    white-space: pre-wrap;
  }
  button {
    max-width: 100%;
  }
</style>
