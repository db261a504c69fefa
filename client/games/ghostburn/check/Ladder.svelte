<script lang="ts">
  import { plural } from '../../../../shared/basics/text.ts';
  import type { CheckView } from '../../../../shared/features/rolls/check-schema.ts';
  import { blowFor, hitOn } from '../../../../shared/games/ghostburn/damage.ts';
  import { levelName, LEVELS, TARGETS, type OutcomeCode } from '../../../../shared/games/ghostburn/ladder.ts';
  import type { Attack, Terms } from '../../../../shared/games/ghostburn/schema.ts';
  import { termOf } from '../../../../shared/games/ghostburn/vocabulary.ts';

  interface Props {
    check: Pick<CheckView, 'adjustments'> & { terms: Terms };
    secret?: boolean;
  }
  let { check, secret = false }: Props = $props();
  const { kind, baseLevel, level, offLadder, ruling, attack, actionCost } = $derived(check.terms);

  /** How far across the ladder a rung's middle is, in per cent. Past either end is the edge. */
  const across = (place: number) => Math.min(Math.max(((place + 0.5) / LEVELS.length) * 100, 0), 100);

  const arrows = $derived.by(() => {
    let place = LEVELS.indexOf(baseLevel);
    return check.adjustments
      .filter(({ kind, waived, amount }) => kind === 'STEP' && !waived && amount !== 0)
      .map(({ id, source, effect, amount }) => {
        const ends = [across(place), across((place += amount))];
        const [left, right] = [Math.min(...ends), Math.max(...ends)];
        return { id, title: `${source}: ${effect}`, harder: amount > 0, left, width: right - left };
      });
  });

  const spoken = $derived.by(() => {
    if (ruling) return `No difficulty: ruled ${ruling.toLowerCase()}`;
    const moved = LEVELS.indexOf(level) - LEVELS.indexOf(baseLevel);
    const way = `${plural(Math.abs(moved), 'step')} ${moved > 0 ? 'harder' : 'easier'}`;
    return `Difficulty ${levelName(level)}${moved ? `, ${way} than ${termOf(baseLevel)}` : ''}`;
  });

  function describeDamage(attack: Attack): string {
    const at = (outcome: OutcomeCode) => {
      const blow = blowFor(attack, outcome);
      return blow?.kills ? 'kills' : blow && hitOn(null, attack, check.terms, blow).amount;
    };
    const unlike = (outcome: OutcomeCode, when: string) =>
      at(outcome) === at('SUCCESS') ? '' : `, ${at(outcome)} ${when}`;
    const each = attack.targets > 1 ? ' each' : '';
    return `${attack.weapon ?? 'Unarmed'}: ${at('SUCCESS')} damage${each}${unlike('FADE', 'on a Fade')}${unlike('COOL_SUCCESS', 'if Cool')}`;
  }

  const notes = $derived(
    [
      attack && describeDamage(attack),
      secret ? kind === 'TRICK' && 'Costs no AP in secret' : actionCost > 0 && `Costs ${actionCost} AP`,
      offLadder && `${ruling ? 'Ruled' : 'Off the ladder: the GM may rule it'} ${offLadder.toLowerCase()}`,
    ].filter(Boolean),
  );
</script>

{#if kind !== 'INJURY'}
  <div class="stack tight">
    <div role="img" aria-label={spoken}>
      <div class="rungs">
        {#each LEVELS as rung (rung)}
          <div class={['rung', { base: rung === baseLevel, final: rung === level && !ruling }]}>
            <span class="display number">{TARGETS[rung]}</span>
            <span>{termOf(rung)}</span>
          </div>
        {/each}
      </div>
      {#each arrows as { id, title, harder, left, width } (id)}
        <div
          class={['arrow', { harder }]}
          data-tone={harder ? 'bad' : 'good'}
          {title}
          style:margin-left="min({left}%, 100% - 0.6rem)"
          style:width="{width}%"
        ></div>
      {/each}
    </div>
    {#if notes.length > 0}<p class="muted small">{notes.join(' · ')}</p>{/if}
  </div>
{/if}

<style>
  .rungs {
    display: grid;
    grid-template-columns: repeat(5, minmax(0, 1fr));
    gap: 2px;
  }
  .rung {
    padding-block: 0.15rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: var(--sunken);
    color: var(--muted);
    font-size: 0.68rem;
    line-height: 1.15;
    text-align: center;
  }
  .rung .number {
    display: block;
    font-size: 1rem;
  }
  .base {
    border: 1px dashed var(--accent);
    color: var(--text);
  }
  .final {
    background: var(--accent);
    color: var(--on-accent);
  }
  .arrow {
    --head: 0.55rem;
    min-width: 0.6rem;
    height: 0.6rem;
    margin-top: 2px;
    background: var(--tone);
    clip-path: polygon(
      100% 35%,
      var(--head) 35%,
      var(--head) 0,
      0 50%,
      var(--head) 100%,
      var(--head) 65%,
      100% 65%
    );
  }
  .harder {
    scale: -1 1;
  }
</style>
