// The colours of the sky, the light and the haze, for each time of day and weather.
import type { Egg, Hour, Sky, SkyHue, TimeOfDay, Weather } from '@podbay/formats';
import { aimedRay, DEGREE, visibilityOf } from '@podbay/sim';
import { Vector3, type Color } from 'three';
import { brightnessOf, colorOf } from './color';

export interface Climate extends Record<SkyHue, Color> {
  weather: Weather;
  sky: Sky;
  /** What feet and hits kick up, before any light falls on it. */
  dust: Color;
  /** Toward the sun, or by night the moon. */
  sun: Vector3;
  /** In metres: where the haze hides the plain. The air sets it for each frame's eye. */
  visibility: number;
  /** The share by which that grows for each metre of height, so that peaks stand out. */
  thinning: number;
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

interface Veil {
  clarity: number;
  /** How far its air takes on the hues of dusk and night. */
  yielding: number;
  /** The colours of its air by day: at the horizon, overhead, and of its clouds. */
  tints: Record<'horizon' | 'zenith' | 'cloud', string>;
  /** How much of the hour's own sky shows overhead. */
  openness: number;
  /** What it multiplies the light by. */
  filter: string;
  /** The haze thins by its own thickness for each this many metres of height. */
  depthMetres: number;
  cover: string;
  share: number;
}

const VEILS: Record<Weather, Veil> = {
  clear: {
    clarity: 1,
    yielding: 1,
    tints: { horizon: '#ffffff', zenith: '#ffffff', cloud: '#ffffff' },
    openness: 1,
    filter: '#ffffff',
    depthMetres: 95,
    cover: '#000000',
    share: 0,
  },
  rain: {
    clarity: 0.2,
    yielding: 0.6,
    tints: { horizon: '#7f9aa6', zenith: '#5a7088', cloud: '#242e44' },
    openness: 0.08,
    filter: '#c4dcec',
    depthMetres: 170,
    cover: '#1e4440',
    share: 0.3,
  },
  snow: {
    clarity: 0.24,
    yielding: 0.6,
    tints: { horizon: '#dfe6f4', zenith: '#8a9cc8', cloud: '#e4e8f8' },
    openness: 0.15,
    filter: '#f4f8ff',
    depthMetres: 130,
    cover: '#eef4fc',
    share: 0.86,
  },
  dust: {
    clarity: 0.3,
    yielding: 0.15,
    tints: { horizon: '#eeb068', zenith: '#a8583a', cloud: '#d88848' },
    openness: 0.1,
    filter: '#ffdcb0',
    depthMetres: 130,
    cover: '#cc9654',
    share: 0.55,
  },
  fog: {
    clarity: 0.14,
    yielding: 0.75,
    tints: { horizon: '#dce8e4', zenith: '#c4d8dc', cloud: '#eef4f0' },
    openness: 0.55,
    filter: '#f4fffa',
    depthMetres: 42,
    cover: '#7c9c8c',
    share: 0.15,
  },
};

/** The haze is evenly thick up to this height. */
export const HAZE_DEPTH_METRES = 30;

export function climateOf(egg: Pick<Egg, 'time' | 'weather'>, sky: Sky): Climate {
  const hour = { ...HOURS[egg.time], ...sky.hours[egg.time] };
  const { clarity, yielding, tints, openness, filter, depthMetres, cover, share } =
    VEILS[egg.weather];
  const horizon = colorOf(hour.horizon);
  // The weather's air is as bright as the hour's, and takes on some of its colour.
  const brightness = Math.min(
    1,
    0.08 + brightnessOf(horizon) / brightnessOf(colorOf(HOURS.day.horizon)),
  );
  const veiled = (hue: SkyHue, tint: string, shown: number): Color => {
    const own = colorOf(hour[hue]);
    // Lifted a little, so that black has a hue too.
    const cast = own
      .clone()
      .addScalar(0.04)
      .multiplyScalar(1 / (brightnessOf(own) + 0.04));
    cast.lerp(colorOf('#ffffff'), 1 - yielding * Math.sqrt(hour.darkness));
    return cast.multiply(colorOf(tint)).multiplyScalar(brightness).lerp(own, shown);
  };
  const filtered = (hue: SkyHue): Color => colorOf(hour[hue]).clone().multiply(colorOf(filter));
  const { direction } = aimedRay(new Vector3(), hour.sunYaw * DEGREE, hour.sunPitch * DEGREE);

  return {
    weather: egg.weather,
    sky,
    dust: colorOf(sky.dust)
      .clone()
      .lerp(colorOf(cover), sky.roofed ? 0 : share),
    zenith: veiled('zenith', tints.zenith, openness),
    horizon: veiled('horizon', tints.horizon, clarity ** 2),
    sunHaze: veiled('sunHaze', tints.horizon, Math.min(1, clarity + 0.2)),
    cloud: veiled('cloud', tints.cloud, clarity ** 2),
    sunlight: filtered('sunlight').multiplyScalar(0.35 + 0.65 * clarity),
    // What the weather takes from the sun, it scatters over the sky.
    skylight: filtered('sunlight')
      .multiplyScalar(0.25 * (1 - clarity))
      .add(filtered('skylight')),
    bounce: colorOf(hour.bounce),
    sun: new Vector3().copy(direction),
    visibility: visibilityOf(egg),
    thinning: 1 / depthMetres,
    clarity,
    darkness: hour.darkness,
    cover: { color: colorOf(cover), share: sky.roofed ? 0.2 * share : share },
  };
}

/** How far off the haze hides what stands this high. The shaders work it out alike. */
export function reachAt({ visibility, thinning }: Climate, height: number): number {
  return visibility * (1 + thinning * Math.max(0, height - HAZE_DEPTH_METRES));
}

/** How much of a thing the haze hides at this distance. The shaders use the same curve. */
export function hazeAt({ visibility }: Climate, metres: number): number {
  const reach = Math.min(1, metres / visibility);
  return reach * (0.4 + reach * (1.8 - 1.2 * reach));
}
