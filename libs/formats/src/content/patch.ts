// `.pch`: samples, and the patches that lay them out in zones by key range.
import type { PageReader, Value } from '../notation/reader';
import type { Content } from './content';
import { readOptions, readSpan } from './patch-options';
import { readRecipe, type Recipe } from './patch-recipe';

export const NATURAL_NOTE = 60;
export const MAX_LAYERS = 25;
export const NOTES = { min: 0, max: 127 };

export interface PatchZone {
  sample: Recipe;
  keys: readonly [lowest: number, highest: number];
  /** The note at which the sample plays as it was made. */
  rootNote: number;
  gain: number;
  /** From -1, left, to 1. */
  pan: number;
  loops: boolean;
  attackSeconds: number;
  releaseSeconds: number;
  lowPass: { hertz: number; resonanceDecibels: number } | null;
}

export interface Patch {
  name: string;
  zones: readonly PatchZone[];
}

/** The zones that a note plays together. */
export function layersOf({ zones }: Patch, note: number): PatchZone[] {
  const key = Math.round(note);
  return zones.filter(({ keys: [lowest, highest] }) => key >= lowest && key <= highest);
}

/** Every patch in the content. A sample is also a patch of one zone, unless a patch has its name. */
export function readPatches(content: Content): Patch[] {
  const files = content.list('.pch').map((name) => content.open(`${name}.pch`));
  const pagesOf = (kind: string): PageReader[] => {
    const pages = files.flatMap((file) => file.ofKind(kind));
    const twin = pages.find((page, at) => pages.findIndex((p) => p.label === page.label) < at);
    if (twin) throw twin.fault('is in another file too');
    return pages;
  };
  const samples = pagesOf('sample').map(readRecipe);
  const patches = pagesOf('patch').map((page) => readPatch(page, samples));
  const plain = samples.filter(({ name }) => !patches.some((patch) => patch.name === name));
  return [...patches, ...plain.map((sample) => ({ name: sample.name, zones: [zoneOf(sample)] }))];
}

function readPatch(page: PageReader, samples: readonly Recipe[]): Patch {
  const patch = { name: page.label, zones: page.all('zone').map((z) => readZone(z, samples)) };
  if (patch.zones.length === 0) throw page.fault('expected a value for zone');
  const crowded = patch.zones.find(({ keys }) => layersOf(patch, keys[0]).length > MAX_LAYERS);
  if (crowded) throw page.fault(`has over ${MAX_LAYERS} layers at note ${crowded.keys[0]}`);
  return patch;
}

function readZone(line: Value, samples: readonly Recipe[]): PatchZone {
  return readOptions(line, (first, options) => {
    const sample = samples.find(({ name }) => name === first.name);
    if (!sample) throw first.expected('the name of a sample');
    const plain = zoneOf(sample);
    const number = (key: string, min: number, max: number): number | undefined =>
      options.optional(key)?.number({ min, max });
    const [keys, hertz] = [options.optional('keys'), number('lowpass', 100, 8000)];
    const [lowest, highest] = keys ? readSpan(keys, NOTES) : plain.keys;
    if (keys && lowest > highest) throw keys.expected('the lower key first');
    return {
      sample,
      keys: [lowest, highest],
      rootNote: options.optional('root')?.number(NOTES) ?? plain.rootNote,
      gain: number('level', 0, 4) ?? plain.gain,
      pan: number('pan', -1, 1) ?? plain.pan,
      loops: options.optional('loop')?.flag() ?? plain.loops,
      attackSeconds: number('attack', 0, 10) ?? plain.attackSeconds,
      releaseSeconds: number('release', 0.01, 10) ?? plain.releaseSeconds,
      lowPass: hertz ? { hertz, resonanceDecibels: number('resonance', 0, 24) ?? 0 } : null,
    };
  });
}

function zoneOf(sample: Recipe): PatchZone {
  return {
    sample,
    keys: [NOTES.min, NOTES.max],
    rootNote: NATURAL_NOTE,
    gain: 1,
    pan: 0,
    loops: sample.isSeamless,
    attackSeconds: sample.isSeamless ? 0.02 : 0,
    releaseSeconds: 0.15,
    lowPass: null,
  };
}
