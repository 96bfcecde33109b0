// The colours of the sky, the light and the haze, for each time of day and weather.
import type { Egg, Hour, Sky, SkyHue, TimeOfDay, Weather } from '@podbay/formats';
import { aimedRay, DEGREE, visibilityOf } from '@podbay/sim';
import { Color, Vector3 } from 'three';
import { brightnessOf, colorOf } from './color';

export interface Climate extends Record<SkyHue, Color> {
  weather: Weather;
  sky: Sky;
  /** What feet and hits kick up, before any light falls on it. */
  dust: Color;
  /** Toward the sun, or by night the moon. */
  sun: Vector3;
  /** In metres: where the haze hides the plain. */
  visibility: number;
  /** From 1 under a clear sky to 0 under one that hides the sun. */
  clarity: number;
  /** From 0 by day to 1 by night: how much lamps and stars show. */
  darkness: number;
  /** What settles on level ground, and how thickly. */
  cover: { color: Color; share: number };
}

const HOURS: Record<TimeOfDay, Hour> = {
  day: {
    zenith: '#2a6fd0',
    horizon: '#bfe0f0',
    sunHaze: '#fff4d6',
    sunlight: '#b8a682',
    skylight: '#8496b4',
    bounce: '#62664e',
    cloud: '#ffffff',
    sunYaw: 118,
    sunPitch: 38,
    darkness: 0,
  },
  dusk: {
    zenith: '#262a66',
    horizon: '#c8789a',
    sunHaze: '#ffb858',
    sunlight: '#ffa858',
    skylight: '#6c70ac',
    bounce: '#4e3c48',
    cloud: '#ffb490',
    sunYaw: 62,
    sunPitch: 14,
    darkness: 0.55,
  },
  night: {
    zenith: '#050a1e',
    horizon: '#1c3458',
    sunHaze: '#3c6290',
    sunlight: '#4c6894',
    skylight: '#42547e',
    bounce: '#1c2638',
    cloud: '#38507a',
    sunYaw: -130,
    sunPitch: 27,
    darkness: 1,
  },
};

/** `tint` is the colour of its air by day. */
const WEATHERS: Record<Weather, { clarity: number; tint: string; cover: string; share: number }> = {
  clear: { clarity: 1, tint: '#ffffff', cover: '#000000', share: 0 },
  rain: { clarity: 0.22, tint: '#8494a2', cover: '#27453c', share: 0.3 },
  snow: { clarity: 0.2, tint: '#d2dce8', cover: '#eef4fa', share: 0.85 },
  dust: { clarity: 0.25, tint: '#dca468', cover: '#c09a5c', share: 0.55 },
  fog: { clarity: 0.12, tint: '#ccd6d8', cover: '#7c9884', share: 0.15 },
};

export function climateOf(egg: Pick<Egg, 'time' | 'weather'>, sky: Sky): Climate {
  const hour = { ...HOURS[egg.time], ...sky.hours[egg.time] };
  const { clarity, tint, cover, share } = WEATHERS[egg.weather];
  const horizon = colorOf(hour.horizon);
  const murk = colorOf(tint)
    .clone()
    .multiplyScalar(brightnessOf(horizon) / brightnessOf(colorOf(HOURS.day.horizon)))
    .lerp(horizon, 0.15 + 0.25 * hour.darkness);
  const veiled = (hue: SkyHue, shade: number): Color =>
    murk.clone().multiplyScalar(shade).lerp(colorOf(hour[hue]), clarity);
  const sunlight = colorOf(hour.sunlight);
  const { sunYaw: yaw, sunPitch: pitch } = hour;

  return {
    weather: egg.weather,
    sky,
    dust: colorOf(sky.dust).clone().lerp(colorOf(cover), share),
    zenith: veiled('zenith', 0.8),
    horizon: veiled('horizon', 1),
    sunHaze: veiled('sunHaze', 1.08),
    cloud: veiled('cloud', 0.8),
    sunlight: sunlight.clone().multiplyScalar(0.35 + 0.65 * clarity),
    // What the weather takes from the sun, it scatters over the sky.
    skylight: new Color()
      .copy(sunlight)
      .multiplyScalar(0.25 * (1 - clarity))
      .add(colorOf(hour.skylight)),
    bounce: colorOf(hour.bounce),
    sun: new Vector3().copy(aimedRay(new Vector3(), yaw * DEGREE, pitch * DEGREE).direction),
    visibility: visibilityOf(egg),
    clarity,
    darkness: hour.darkness,
    cover: { color: colorOf(cover), share },
  };
}

/** How much of a thing the haze hides at this distance. The shaders use the same curve. */
export function hazeAt({ visibility }: Climate, metres: number): number {
  const reach = Math.min(1, metres / visibility);
  return reach * (0.4 + reach * (1.8 - 1.2 * reach));
}
