<!-- The answer to a request, where the roller's own form would have stood. -->
<script lang="ts">
  import type { RequestView } from '../../../shared/features/requests/schema.ts';
  import { isPlayersOwn } from '../../../shared/features/requests/tally.ts';
  import type { OpenCharacter } from '../../table/game-ui.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import AnswerForm from './AnswerForm.svelte';
  import { describeRequest } from './words.ts';

  let { request, roller, onleave }: { request: RequestView; roller: OpenCharacter; onleave: () => void } =
    $props();
  const table = useTable();
  const own = $derived(isPlayersOwn(request));
</script>

<AnswerForm {request} {roller} label={own ? undefined : `Answer the request for ${request.title}`}>
  {#snippet heading()}
    <div class="row nowrap spread small">
      <p>
        <bdi>{roller.name}</bdi>
        {own ? 'has asked to roll' : 'is asked for'}
        <strong>{describeRequest(table.view, request)}</strong>
      </p>
      <button type="button" class="small" onclick={onleave}>Roll something else</button>
    </div>
  {/snippet}
</AnswerForm>

<style>
  p {
    overflow-wrap: anywhere;
  }
  button {
    flex: none;
  }
</style>
