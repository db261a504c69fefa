<script lang="ts">
  import { DAY, HOUR, isNight, type Daylight } from '../../../shared/features/clock/time.ts';
  import type { Environment } from '../../../shared/features/weather/schema.ts';

  interface Props {
    minute: number;
    daylight: Daylight;
    environment: Environment;
  }
  let { minute, daylight, environment }: Props = $props();
  const { conditions, temperature } = $derived(environment);
  const night = $derived(isNight(minute, daylight));

  /** How far the sun, or the moon, has come across the sky, from 0 to 1. */
  const progress = $derived.by(() => {
    const [rise, set] = night
      ? [daylight.duskHour, daylight.dawnHour]
      : [daylight.dawnHour, daylight.duskHour];
    return (((minute % DAY) / HOUR - rise + 24) % 24) / ((set - rise + 24) % 24 || 24);
  });
  const light = $derived.by(() => {
    if (night || conditions.includes('DARK')) return 'night';
    return conditions.includes('DIM') || Math.abs(progress - 0.5) > 0.4 ? 'twilight' : 'day';
  });
</script>

<div class={['sky', light, { overcast: conditions.includes('RAINING') }]} aria-hidden="true">
  {#if light === 'night'}<span class="stars"></span>{/if}
  <span class="orb" style:--progress={progress} style:top="{62 - 56 * Math.sin(Math.PI * progress)}%"></span>
  {#if temperature !== 'MILD'}<span class={temperature.endsWith('HEAT') ? 'heat' : 'cold'}></span>{/if}
  <span class="skyline"></span>
  {#if conditions.includes('FOGGY')}<span class="fog"></span>{/if}
  {#if conditions.includes('WINDY')}<span class="wind"></span>{/if}
  {#if conditions.includes('RAINING')}<span class="rain"></span>{/if}
</div>

<style>
  /* Every sky is dark enough for white text. Weather moves for a few seconds as it arrives, then rests. */
  .sky {
    position: absolute;
    z-index: -1;
    inset: 0;
    overflow: hidden;
    background: var(--sky-day);
  }
  .twilight {
    background: var(--sky-twilight);
  }
  .overcast {
    background: linear-gradient(#232c38, #46556a);
  }
  .night {
    background: var(--sky-night);
  }
  span {
    position: absolute;
    inset: 0;
  }
  .orb {
    left: calc(var(--orb-from, 30%) + var(--orb-way, 34%) * var(--progress));
    width: 1.25rem;
    height: 1.25rem;
    border-radius: 50%;
    background: #ffd774;
    box-shadow: 0 0 1.25rem 0.3rem #ffbe4d99;
    transition:
      left 0.8s,
      top 0.8s;
  }
  .night .orb {
    background: none;
    box-shadow: inset -0.3rem -0.15rem #e8ecff;
  }
  .overcast .orb {
    opacity: 0.35;
  }
  /* On a phone it passes behind the title. */
  @media (max-width: 59.99rem) {
    .orb {
      opacity: 0.3;
    }
  }
  .stars {
    background:
      radial-gradient(1px at 20px 9px, #fffc 99%, transparent) 0 0 / 137px 43px,
      radial-gradient(1px at 61px 22px, #fff7 99%, transparent) 0 0 / 89px 59px;
  }
  .skyline {
    background: #04030cb3;
    mask: var(--skyline) bottom left / auto 2.25rem repeat-x;
  }
  .heat {
    background: linear-gradient(#7a2a0055, #c2470ab3);
  }
  .cold {
    background:
      radial-gradient(1.5px at 9px 9px, #fffb 99%, transparent) 0 0 / 47px 31px,
      radial-gradient(1px at 25px 15px, #fff9 99%, transparent) 0 0 / 37px 23px,
      linear-gradient(transparent, #3d6f8c80);
  }
  .fog {
    background: linear-gradient(#6b748033, #6b7480d9);
    animation: gather 1.5s;
  }
  .wind {
    background:
      linear-gradient(90deg, transparent 60%, #fff6 95%, transparent) 0 22% / 240px 1px repeat-x,
      linear-gradient(90deg, transparent 55%, #fff5 95%, transparent) 70px 48% / 160px 1px repeat-x,
      linear-gradient(90deg, transparent 75%, #fff6 95%, transparent) 150px 76% / 480px 1px repeat-x;
    animation: blow 4s ease-out;
  }
  .rain {
    inset: 0 -2rem;
    background:
      radial-gradient(1px 7px at 5px 8px, #cfe6ffb3, transparent) 0 0 / 23px 31px,
      radial-gradient(1px 9px at 14px 24px, #cfe6ff80, transparent) 0 0 / 37px 47px;
    transform: skewX(-14deg);
    transform-origin: bottom;
    animation: fall 4s ease-out;
  }
  @keyframes gather {
    from {
      opacity: 0;
    }
  }
  @keyframes blow {
    from {
      background-position-x:
        -480px,
        -410px,
        -330px;
    }
  }
  @keyframes fall {
    from {
      background-position-y:
        -600px,
        -800px;
    }
  }
</style>
