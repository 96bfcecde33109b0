// The options that a line of a `.pch` lays over the zones that it names.
import { overlapOf, type KeyRange, type KeyZone } from '../assets/sound/sound';
import type { PageReader } from '../notation/reader';
import { readSpan } from './patch-options';

export const NATURAL_NOTE = 60;
export const NOTES = { min: 0, max: 127 };

/** Keys narrow a zone's, gain multiplies, and tuning and pan add. The rest replace. */
export type Shaping = Partial<
  Pick<
    KeyZone<unknown>,
    | 'keys'
    | 'rootNote'
    | 'tuneCents'
    | 'gain'
    | 'pan'
    | 'loops'
    | 'attackSeconds'
    | 'releaseSeconds'
    | 'lowPass'
  >
>;

/** All but the root, which a preset has one of for each zone. */
export function readShaping(options: PageReader): Shaping {
  const number = (key: string, min: number, max: number): number | undefined =>
    options.optional(key)?.number({ min, max });
  const hertz = number('lowpass', 100, 8000);
  return {
    keys: readKeys(options),
    tuneCents: number('tune', -4800, 4800),
    gain: number('level', 0, 4),
    pan: number('pan', -1, 1),
    loops: options.optional('loop')?.flag(),
    attackSeconds: number('attack', 0, 10),
    releaseSeconds: number('release', 0.01, 10),
    lowPass: hertz ? { hertz, resonanceDecibels: number('resonance', 0, 24) ?? 0 } : undefined,
  };
}

export function readSampleShaping(options: PageReader): Shaping {
  return { ...readShaping(options), rootNote: options.optional('root')?.number(NOTES) };
}

/** Null when that leaves it no key. */
export function shaped<Sample>(zone: KeyZone<Sample>, shaping: Shaping): KeyZone<Sample> | null {
  const keys = overlapOf(zone.keys, shaping.keys ?? [NOTES.min, NOTES.max]);
  if (!keys) return null;
  return {
    ...zone,
    keys,
    rootNote: shaping.rootNote ?? zone.rootNote,
    tuneCents: zone.tuneCents + (shaping.tuneCents ?? 0),
    gain: zone.gain * (shaping.gain ?? 1),
    pan: Math.max(-1, Math.min(1, zone.pan + (shaping.pan ?? 0))),
    loops: shaping.loops ?? zone.loops,
    attackSeconds: shaping.attackSeconds ?? zone.attackSeconds,
    releaseSeconds: shaping.releaseSeconds ?? zone.releaseSeconds,
    releaseCurve: shaping.releaseSeconds === undefined ? zone.releaseCurve : 'gain',
    lowPass: shaping.lowPass ?? zone.lowPass,
  };
}

function readKeys(options: PageReader): KeyRange | undefined {
  const value = options.optional('keys');
  if (!value) return undefined;
  const keys = readSpan(value, NOTES);
  if (keys[0] > keys[1]) throw value.expected('the lower key first');
  return keys;
}
