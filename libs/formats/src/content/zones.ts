// A vehicle's damage zones, and the table that picks one for a hit that was not aimed.
import { InputError } from '../input-error';
import type { NotationReader, Value } from '../notation/reader';
import { DAMAGE_TYPES, MAX_ZONES, type DamageType } from '../wire/packets';

export interface Zone {
  name: string;
  title: string;
  /** Destroying it kills the mech. */
  vital: boolean;
  leg: 'left' | 'right' | null;
  /** The damage level that one unit of each type adds. */
  scales: Record<DamageType, number>;
}

export interface HitLayer {
  /** It takes hits from this height above the feet, up to the next layer. */
  fromHeight: number;
  /** Whether its slices turn with the torso. */
  twists: boolean;
  /** Equal slices of the circle: the first is centred dead ahead, and the rest follow leftward. */
  slices: { zone: number; weight: number }[][];
}

export function readZones(file: NotationReader): Zone[] {
  const zones = file.ofKind('zone').map((page): Zone => {
    const scales = DAMAGE_TYPES.map((type) => [type, page.get(type).number({ min: 0, max: 1 })]);
    return {
      name: page.label,
      title: page.get('title').text,
      vital: page.optional('vital')?.flag() ?? false,
      leg: page.optional('leg')?.choice(['left', 'right']) ?? null,
      scales: Object.fromEntries(scales) as Zone['scales'],
    };
  });
  if (!zones.some(({ vital }) => vital) || zones.length > MAX_ZONES) {
    throw file.get('model').fault(`expected up to ${MAX_ZONES} [zone] pages, with a vital one`);
  }
  return zones;
}

/** From the lowest layer up. */
export function readHitTable(file: NotationReader, zones: readonly Zone[]): HitLayer[] {
  const layers = file.ofKind('hitlayer').map((page): HitLayer => {
    page.get('slice');
    return {
      fromHeight: page.get('fromHeight').number({ min: 0 }),
      twists: page.optional('twists')?.flag() ?? false,
      slices: page.all('slice').map((slice) => readSlice(slice, zones)),
    };
  });
  if (layers.length === 0) throw file.get('model').fault('expected at least one [hitlayer] page');
  return layers.sort((a, b) => a.fromHeight - b.fromHeight);
}

function readSlice(slice: Value, zones: readonly Zone[]): HitLayer['slices'][number] {
  const draws = slice.words().map((word) => {
    const [, name, weight] = /^(.+):(\d*\.?\d+)$/.exec(word) ?? [];
    if (!name) throw slice.expected('zone:weight pairs, such as torso:0.7 head:0.3');
    return { zone: slice.indexIn(zones, name), weight: Number(weight) };
  });
  const total = draws.reduce((sum, { weight }) => sum + weight, 0);
  if (Math.abs(total - 1) > 1e-6) {
    throw new InputError(
      `slice: expected weights that sum to 1, not ${total.toFixed(3)}`,
      slice.place,
    );
  }
  return draws;
}
