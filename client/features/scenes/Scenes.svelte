<script lang="ts">
  import { listOf } from '../../../shared/basics/text.ts';
  import type { PreparedScene, SceneFields } from '../../../shared/features/scenes/schema.ts';
  import { describeEnvironment } from '../../../shared/features/weather/reach.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { useDraft } from '../../table/draft.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import ConfirmButton from '../../ui/ConfirmButton.svelte';
  import Empty from '../../ui/Empty.svelte';
  import SceneEditor, { fieldsOf, type SceneDraft } from './SceneEditor.svelte';
  import { describeMember, startScene } from './scenes.ts';

  let { onclose }: { onclose?: () => void } = $props();
  const table = useTable();
  const desk = useDesk();
  const draft = useDraft<SceneDraft | null>('scene', () => null);

  const edit = (id: string | null, scene: SceneFields) =>
    (draft.value = { id, fields: fieldsOf(scene), from: fieldsOf(scene) });

  const outline = ({ cast, environment }: PreparedScene) =>
    [
      listOf(cast.map((member) => describeMember(table.view, member))),
      environment && describeEnvironment(environment),
    ]
      .filter(Boolean)
      .join(' · ');
</script>

{#if draft.value}
  <SceneEditor bind:draft={draft.value} ondone={() => draft.clear()} />
{:else}
  {#each table.view.scenes as scene (scene.id)}
    {const { id, name, playing } = $derived(scene)}
    <article class="card row" aria-label={name}>
      <p class="stack tight">
        <strong>
          <bdi>{name}</bdi>
          {#if playing}<span class="badge" data-tone="good">Playing</span>{/if}
        </strong>
        <small class="muted">{outline(scene)}</small>
      </p>
      <button type="button" class="small" onclick={() => edit(id, scene)}>Edit</button>
      <ConfirmButton
        class="small danger"
        action="Delete"
        warning="{name} is deleted. Its NPCs and templates stay."
        onconfirm={() => table.send('deleteScene', { id })}
      />
      <button
        type="button"
        class="primary small"
        disabled={playing}
        onclick={async () => (await startScene(table, desk, scene)) && onclose?.()}
      >
        Start
      </button>
    </article>
  {:else}
    <Empty title="No scenes prepared yet">
      <p>
        Set up a cast, their {table.ui.words.attitude}s and the weather. Players see none of it until you
        start it.
      </p>
    </Empty>
  {/each}
  <div class="row end">
    <button
      type="button"
      class="primary"
      onclick={() => edit(null, { name: '', notes: '', cast: [], environment: null })}
    >
      New scene
    </button>
  </div>
{/if}

<style>
  article p {
    flex: 1 1 12rem;
    overflow-wrap: anywhere;
  }
</style>
