<script lang="ts">
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Sparkles from '@lucide/svelte/icons/sparkles';
  import Swords from '@lucide/svelte/icons/swords';
  import { INTRIGUE } from '../../shared/chronicle/conditions.ts';
  import { SPENT, TEST_USES, type TestUse } from '../../shared/chronicle/destiny.ts';
  import type { Chronicle } from '../../shared/chronicle/types.ts';
  import { controls } from '../../shared/session/access.ts';
  import type { CheckRollEntry } from '../../shared/session/view/schema.ts';
  import { inPlay } from '../play/cast.ts';
  import { rollStanding } from '../play/roll-standing.svelte.ts';
  import { usePalette } from '../table/palette.svelte.ts';
  import { useTable } from '../table/table.svelte.ts';
  import PickerButton from '../ui/PickerButton.svelte';
  import DestinyUses from './DestinyUses.svelte';
  import { amountOn, usefulDestiny } from './roll-offers.ts';

  let { roll }: { roll: CheckRollEntry } = $props();
  const table = useTable<Chronicle>();
  let choosing = $state(false);

  const seq = $derived(roll.seq);
  const cast = $derived(inPlay(table.view));
  const own = $derived(cast.filter((each) => controls(table.viewer, each)));
  const roller = $derived(own.find(({ id }) => id === roll.characterId));
  const standing = rollStanding(useTable(), () => roll);
  const fresh = $derived(standing.latest);

  const kind = $derived(roll.check?.tags.includes(INTRIGUE) ? 'INFLUENCE' : 'DAMAGE');
  const mayDeal = $derived(
    Boolean(roll.verdict?.damage) &&
      standing.open &&
      own.some(({ id }) => id === roll.characterId || id === roll.targetId),
  );
  const hitOn = (id: string | null) =>
    `${amountOn(
      cast.find((each) => each.id === id),
      roll,
      kind,
    )} ${kind.toLowerCase()}`;
  const deal = (targetId: string | null = null) => table.send('dealChronicleHit', { seq, targetId });

  const uses = $derived(fresh && roller?.sheet?.destiny ? usefulDestiny(roll, table.view.houseRules) : []);
  const cancellable = $derived(
    fresh &&
      roll.check?.adjustments.some(
        ({ source, waived, kind }) => source === SPENT && !waived && kind !== 'UNCAPPED_DICE',
      ),
  );
  const rival = $derived(own.find(({ id, sheet }) => id === roll.targetId && sheet?.destiny));

  const useDestiny = (use: TestUse) => table.send('useChronicleDestinyOnRoll', { seq, use });
  usePalette(() => [
    ...(fresh && mayDeal && roll.targetId
      ? [{ label: `Deal ${hitOn(roll.targetId)} to ${roll.targetName}`, group: 'Hits', run: () => deal() }]
      : []),
    ...(uses.length > 0
      ? [
          {
            label: `Use Destiny on ${roller?.name}'s ${roll.check?.title}…`,
            group: 'Destiny',
            run: () => (choosing = true),
          },
        ]
      : []),
  ]);
</script>

{#if mayDeal && roll.targetId}
  {const hit = $derived(hitOn(roll.targetId))}
  <button type="button" class="primary small" onclick={() => deal()}>
    {#if kind === 'DAMAGE'}<Swords />{:else}<MessageCircle />{/if}
    Deal {hit}{hit.startsWith('0 ') ? ` after ${kind === 'DAMAGE' ? 'armour' : 'disposition'}` : ''}
  </button>
{:else if mayDeal && table.isGm}
  <PickerButton
    class="small"
    label="Who is hit"
    items={cast}
    name={({ name }) => name}
    detail={({ id }) => hitOn(id)}
    onpick={({ id }) => deal(id)}
  >
    <Swords /> Deal {hitOn(null)} to…
  </PickerButton>
{/if}
{#if roller && uses.length > 0}
  <button type="button" class="small" aria-haspopup="dialog" onclick={() => (choosing = true)}>
    <Sparkles /> Use Destiny
  </button>
  {#if choosing}
    <DestinyUses
      name={roller.name}
      uses={TEST_USES}
      offered={uses}
      onuse={useDestiny}
      onclose={() => (choosing = false)}
    />
  {/if}
{/if}
{#if cancellable && rival}
  <button
    type="button"
    class="small"
    onclick={() => table.send('cancelChronicleDestiny', { seq, characterId: rival.id })}
  >
    <Sparkles /> <span>Cancel it with <bdi>{rival.name}</bdi>'s Destiny</span>
  </button>
{/if}
