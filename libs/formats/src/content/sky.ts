// A map's own sky: the `[sky]` page, and a `[sky TIME]` page for each time of day.
import { TIMES, type TimeOfDay } from '../egg/egg';
import type { NotationReader, PageReader } from '../notation/reader';
import { readColor } from './paints';

export const SKY_HUES = [
  'zenith',
  'horizon',
  'sunHaze',
  'sunlight',
  'skylight',
  'bounce',
  'cloud',
] as const;
export type SkyHue = (typeof SKY_HUES)[number];

/** The sky at one time of day, in clear weather. */
export interface Hour extends Record<SkyHue, string> {
  /** In degrees. */
  sunYaw: number;
  sunPitch: number;
  /** From 0 to 1: how much lamps and stars show. */
  darkness: number;
}

export interface Sky {
  /** What these leave out is the renderer's default. */
  hours: Partial<Record<TimeOfDay, Partial<Hour>>>;
  /** From 0 to 1: how much of a clear sky they cover. */
  clouds: number;
  planet: boolean;
  aurora: string | null;
  /** Embers, spores or glitter, which drift in any weather. */
  motes: string | null;
  /** What feet and hits kick up. */
  dust: string;
  roofed: boolean;
}

const HOUR_LIMITS = {
  sunYaw: { min: -360, max: 360 },
  sunPitch: { min: 1, max: 90 },
  darkness: { min: 0, max: 1 },
};

export function readSky(mapFile: NotationReader): Sky {
  const page = mapFile.optional('sky');
  const color = (key: string): string | null => {
    const value = page?.optional(key);
    return value ? readColor(value) : null;
  };
  const hours = mapFile
    .ofKind('sky')
    .filter(({ label }) => label !== '')
    .map((hour) => [timeOf(hour), readHour(hour)] as const);

  return {
    hours: Object.fromEntries(hours),
    clouds: page?.optional('clouds')?.number({ min: 0, max: 1 }) ?? 0.5,
    planet: page?.optional('planet')?.flag() ?? true,
    aurora: color('aurora'),
    motes: color('motes'),
    dust: color('dust') ?? '#b8a47c',
    roofed: page?.optional('roofed')?.flag() ?? false,
  };
}

function timeOf(page: PageReader): TimeOfDay {
  const time = TIMES.find((candidate) => candidate === page.label);
  if (!time) throw page.fault(`expected a time of day, one of: ${TIMES.join(', ')}`);
  return time;
}

function readHour(page: PageReader): Partial<Hour> {
  const hour: Partial<Hour> = {};
  for (const hue of SKY_HUES) {
    const value = page.optional(hue);
    if (value) hour[hue] = readColor(value);
  }
  for (const key of ['sunYaw', 'sunPitch', 'darkness'] as const) {
    const value = page.optional(key);
    if (value) hour[key] = value.number(HOUR_LIMITS[key]);
  }
  return hour;
}
