<script lang="ts">
  import Flag from '@lucide/svelte/icons/flag';
  import Tent from '@lucide/svelte/icons/tent';
  import type { Leg } from '../../../shared/features/journey/plan-schema.ts';
  import { MODE_TABLE, TERRAIN_TABLE } from '../../../shared/features/journey/tables.ts';
  import {
    DISTANCE_UNIT_NAMES,
    formatDistance,
    fromLeagues,
  } from '../../../shared/features/journey/units.ts';
  import { describeWeather } from '../../../shared/features/journey/weather.ts';
  import { TRAVEL_ICONS, weatherIcon } from './icons.ts';
  import {
    landscapeOf,
    layOut,
    scaleMarks,
    SCENERY,
    SKYLINE_HEIGHT,
    spacedOut,
    type Stop,
  } from './scenery.ts';

  interface Props {
    legs: Leg[];
    /** The party's leg, and the leagues that it has covered of it. */
    place?: { leg: number; leagues: number };
    /** The end of each day, past and planned. */
    waypoints: Stop[];
    /** The route stops at the party, and mist lies beyond. */
    unknownAhead?: boolean;
    camped?: boolean;
    night?: boolean;
    /** Leagues that the full width stands for, to draw two routes to one scale. */
    span?: number;
  }
  let {
    legs,
    place = { leg: 0, leagues: 0 },
    waypoints,
    unknownAhead = false,
    camped = false,
    night = false,
    span,
  }: Props = $props();
  const id = $props.id();

  const [MARGIN, GROUND, ROAD, BOTTOM, HEIGHT] = [16, 76, 94, 104, 122];
  /** For a picture that has yet to be laid out, as in a dialog that is opening. */
  const USUAL_WIDTH = 300;
  let measured = $state(0);
  const width = $derived(measured || USUAL_WIDTH);

  const route = $derived(layOut(legs));
  const covered = $derived((route.legs[place.leg]?.start ?? route.leagues) + place.leagues);
  const leagues = $derived(span ?? (unknownAhead ? Math.max(covered / 0.7, 4) : route.leagues));
  const x = (at: number) => MARGIN + (at / leagues) * (width - 2 * MARGIN);
  const unit = $derived(legs[0]?.unit ?? 'LEAGUES');

  const bands = $derived(
    route.legs.map(({ leg, start, end }, index) => {
      const [from, to] = [x(start), x(end)];
      const last = index === route.legs.length - 1;
      const left = index === 0 ? 0 : from;
      const right = last ? (unknownAhead ? width : to + MARGIN) : to;
      return { leg, from, to, left, width: right - left, landscape: landscapeOf(leg) };
    }),
  );
  const landscapes = $derived([...new Set(bands.map((band) => band.landscape))]);
  const camps = $derived(
    spacedOut(
      waypoints.filter((stop) => stop.camped).map((stop) => ({ ...stop, x: x(stop.at) })),
      14,
    ),
  );
  const skies = $derived(
    spacedOut(
      waypoints.flatMap(({ day, at, weather }, index) =>
        weather ? [{ day, weather, x: x(((waypoints[index - 1]?.at ?? 0) + at) / 2) }] : [],
      ),
      19,
    ),
  );
  const marks = $derived(scaleMarks(fromLeagues(unknownAhead ? leagues : route.leagues, unit), width / 70));

  const here = $derived(legs[place.leg] ?? legs.at(-1));
  const Marker = $derived(camped ? Tent : TRAVEL_ICONS[MODE_TABLE[here?.mode ?? 'WALKING'].by]);
  const summary = $derived(
    `The route: ${formatDistance(covered, unit)} covered${unknownAhead ? '; the road ahead is unknown' : ` of ${formatDistance(route.leagues, unit)}`}.`,
  );
</script>

<div class={['picture', { night }]} bind:clientWidth={measured}>
  <svg viewBox="0 0 {width} {HEIGHT}" height={HEIGHT} role="img" aria-label={summary}>
    <defs>
      <linearGradient id="{id}-mist">
        <stop offset="0" class="mist" stop-opacity="0" />
        <stop offset="0.45" class="mist" />
      </linearGradient>
      {#each landscapes as landscape (landscape)}
        {const { width: tile, colour, far, near, snow } = $derived(SCENERY[landscape])}
        <pattern
          id="{id}-{landscape}"
          patternUnits="userSpaceOnUse"
          y={GROUND - SKYLINE_HEIGHT}
          width={tile}
          height={BOTTOM}
        >
          <path d={far} fill={colour} opacity="0.5" />
          <path d={near} fill={colour} />
          <rect y={SKYLINE_HEIGHT - 0.5} width={tile} height={BOTTOM} fill={colour} />
          {#if snow}<path d={snow} fill="#fff" />{/if}
        </pattern>
      {/each}
    </defs>

    <g class="land" shape-rendering="crispEdges">
      {#each bands as band, index (index)}
        <rect
          x={band.left}
          y={GROUND - SKYLINE_HEIGHT}
          width={band.width}
          height={BOTTOM - GROUND + SKYLINE_HEIGHT}
          fill="url(#{id}-{band.landscape})"
        >
          <title>
            {band.leg.name || (band.landscape === 'WATER' ? 'Water' : TERRAIN_TABLE[band.landscape].name)}
          </title>
        </rect>
      {/each}
    </g>
    {#each bands as { leg, from, to, landscape }, index (index)}
      <path class="road" data-path={landscape === 'WATER' ? 'TRACKLESS' : leg.path} d="M{from} {ROAD}H{to}" />
    {/each}
    <rect class="behind" x={MARGIN} y={ROAD - 2} height="4" rx="2" style:width="{x(covered) - MARGIN}px" />

    {#each camps as camp (camp.x)}
      <path
        class={['camp', { past: camp.at <= covered }]}
        d="M{camp.x - 6} {ROAD - 4}l6-11 6 11h-4l-2-5-2 5z"
      >
        <title>Camp, day {camp.day}</title>
      </path>
    {/each}
    {#each skies as sky (sky.x)}
      {const Icon = $derived(weatherIcon(sky.weather))}
      <g class="sky" transform="translate({sky.x - 8} 6)" data-temperature={sky.weather.temperature}>
        <title>Day {sky.day}: {describeWeather(sky.weather)}</title>
        <Icon />
      </g>
    {/each}

    {#if unknownAhead}
      <rect x={x(covered)} width={width - x(covered)} height={BOTTOM} fill="url(#{id}-mist)" />
      <text class="unknown" x={(x(covered) + 3 * width) / 4} y={GROUND - 12}>?</text>
    {:else}
      <g class="goal" transform="translate({x(route.leagues) - 3} {ROAD - 17})"><Flag /></g>
    {/if}

    <rect class="scale" y={BOTTOM} {width} height={HEIGHT - BOTTOM} />
    {#each marks as mark (mark)}
      {const at = $derived(x(mark / fromLeagues(1, unit)))}
      <path class="tick" d="M{at} {BOTTOM}v4" />
      <text x={mark ? at : at - 3} y={HEIGHT - 3} text-anchor={mark ? 'middle' : 'start'}>
        {mark || `0 ${DISTANCE_UNIT_NAMES[unit]}`}
      </text>
    {/each}

    <g class="party" style:transform="translate({x(covered)}px, {ROAD}px)">
      <path d="M0 0l-7-12a13 13 0 1 1 14 0z" />
      <g transform="translate(-8 -31)"><Marker /></g>
    </g>
  </svg>
</div>

<style>
  .picture {
    --sky-ink: light-dark(#2d4f6b, #d5e6f5);
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: linear-gradient(light-dark(#b5dcf5, #24435f), light-dark(#fbf3df, #6b7480) 70%);
  }
  .night {
    --sky-ink: #d5e6f5;
    background: linear-gradient(#0d1533, #3b3f6b 70%);
  }
  .picture > svg {
    display: block;
    width: 100%;
    height: auto;
  }
  .night .land {
    filter: brightness(0.7) saturate(0.7);
  }
  .road {
    stroke: #2b2114;
    stroke-width: 2;
    opacity: 0.7;
  }
  .road[data-path='TRAIL'] {
    stroke-dasharray: 6 3;
  }
  .road[data-path='TRACKLESS'] {
    stroke-dasharray: 2 5;
  }
  .behind,
  .party > path {
    fill: var(--accent);
    stroke: var(--on-accent);
  }
  .behind,
  .party {
    color: var(--on-accent);
    transition:
      width 0.9s ease-in-out,
      transform 0.9s ease-in-out;
  }
  .camp {
    fill: #fffaf0;
    stroke: #2b2114;
    stroke-linejoin: round;
  }
  .camp.past {
    fill: #2b2114;
    stroke: #fffaf0;
    stroke-width: 0.5;
  }
  .sky {
    color: var(--sky-ink);
  }
  .sky[data-temperature$='HEAT'] {
    color: light-dark(#c2410c, #fdba74);
  }
  .goal {
    color: #2b2114;
  }
  .goal :global(svg) {
    fill: #d6453d;
  }
  .mist {
    stop-color: var(--sunken);
  }
  .scale {
    fill: var(--sunken);
  }
  .tick {
    stroke: var(--edge);
  }
  text {
    fill: var(--muted);
    font-size: 11px;
  }
  .unknown {
    font: 28px var(--font-display);
    text-anchor: middle;
  }
  @media (prefers-reduced-motion: reduce) {
    .behind,
    .party {
      transition: none;
    }
  }
</style>
