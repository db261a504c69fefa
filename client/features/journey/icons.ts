import Car from '@lucide/svelte/icons/car';
import ChessKnight from '@lucide/svelte/icons/chess-knight';
import CloudFog from '@lucide/svelte/icons/cloud-fog';
import CloudRain from '@lucide/svelte/icons/cloud-rain';
import CloudSnow from '@lucide/svelte/icons/cloud-snow';
import CloudSun from '@lucide/svelte/icons/cloud-sun';
import Flame from '@lucide/svelte/icons/flame';
import Footprints from '@lucide/svelte/icons/footprints';
import Sailboat from '@lucide/svelte/icons/sailboat';
import Snowflake from '@lucide/svelte/icons/snowflake';
import Sun from '@lucide/svelte/icons/sun';
import ThermometerSnowflake from '@lucide/svelte/icons/thermometer-snowflake';
import Wind from '@lucide/svelte/icons/wind';
import type { Weather } from '../../../shared/features/journey/weather.ts';

export const TRAVEL_ICONS = { FOOT: Footprints, MOTOR: Car, HORSE: ChessKnight, WATER: Sailboat };

const SKY_ICONS = { RAINING: CloudRain, FOGGY: CloudFog, WINDY: Wind };

export const TEMPERATURE_ICONS = {
  EXTREME_COLD: ThermometerSnowflake,
  HARSH_COLD: Snowflake,
  MILD: CloudSun,
  HARSH_HEAT: Sun,
  EXTREME_HEAT: Flame,
};

/** The one icon that says most about a day. */
export function weatherIcon({
  conditions,
  temperature,
}: Pick<Weather, 'conditions' | 'temperature'>): typeof Sun {
  if (conditions.includes('RAINING')) return temperature.endsWith('COLD') ? CloudSnow : CloudRain;
  return temperature === 'MILD' && conditions[0] ? SKY_ICONS[conditions[0]] : TEMPERATURE_ICONS[temperature];
}
