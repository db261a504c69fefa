<script lang="ts">
  import Hand from '@lucide/svelte/icons/hand';
  import type { RequestView } from '../../../shared/features/requests/schema.ts';
  import { useDesk } from '../../table/desk.svelte.ts';
  import { usePalette } from '../../table/palette.svelte.ts';
  import { useTable } from '../../table/table.svelte.ts';
  import Panel from '../../ui/Panel.svelte';
  import { nameOf, plays } from '../characters/cast.ts';
  import { rollCheck } from '../checks/roll.ts';
  import { answerChoices } from './answers.ts';
  import Tally from './Tally.svelte';

  const table = useTable();
  const { composition } = useDesk();
  const requests = $derived(table.view.requests.toReversed());

  /** A finished tally makes room once a turn or the clock has moved on. */
  function isFresh({ answers }: RequestView): boolean {
    const moved = table.entries.findLast(({ kind }) => kind === 'TURN' || kind === 'JOURNEY');
    return answers.some(({ seq }) => seq >= ((moved ?? table.entries[0])?.seq ?? Infinity));
  }

  const current = $derived(
    requests.filter((request, index) => request.waitingFor.length > 0 || (index === 0 && isFresh(request))),
  );
  const finished = $derived(requests.filter((request) => !current.includes(request)));

  function roll(request: RequestView, characterIds: string[]) {
    characterIds.forEach(async (characterId) => {
      const form = composition.answerTo(request.id, characterId);
      if (await rollCheck(table, answerChoices(request, characterId, form), null)) form.end('ROLL');
    });
  }

  usePalette(() =>
    requests
      .flatMap((request) => [
        ...request.waitingFor
          .filter((id) => table.isGm && !plays(table, id))
          .map((id) => ({
            label: `Roll ${request.title} for ${nameOf(table.view, id)}`,
            run: () => roll(request, [id]),
          })),
        ...(table.isGm
          ? [
              {
                label: `Close the request for ${request.title}`,
                run: () => table.send('closeRequest', { id: request.id }),
              },
            ]
          : []),
      ])
      .map((command) => ({ ...command, group: 'Requests' })),
  );
</script>

{#snippet tallies(list: RequestView[])}
  {#each list as request (request.id)}
    <Tally {request} onroll={table.isGm ? (ids) => roll(request, ids) : undefined} />
  {/each}
{/snippet}

{#if current.length > 0}
  <Panel title="Requests" icon={Hand}>
    {@render tallies(current)}
    {#if finished.length > 0}
      <details>
        <summary class="small">Finished earlier ({finished.length})</summary>
        <div class="stack">{@render tallies(finished)}</div>
      </details>
    {/if}
  </Panel>
{/if}
