// A patch: samples laid out in zones by key range. Some zones are known only once its assets are loaded.
import type { Assets } from '../assets/assets';
import type { AssetCard } from '../assets/card';
import {
  overlapOf,
  type KeyZone,
  type LoopPoints,
  type RecordedSample,
} from '../assets/sound/sound';
import type { Place } from '../input-error';
import type { Recipe } from './patch-recipe';
import { NATURAL_NOTE, NOTES, shaped, type Shaping } from './patch-shaping';

export { NATURAL_NOTE, NOTES };
export const MAX_LAYERS = 25;

export type PatchZone = KeyZone<Recipe | RecordedSample>;

export type PatchSource =
  | { kind: 'recipe'; recipe: Recipe }
  | { kind: 'wav'; card: AssetCard<'sound'>; loop: LoopPoints | null }
  | {
      kind: 'preset';
      card: AssetCard<'bank'>;
      /** Its place in the bank. */
      index: number;
      /** The preset's note that the natural note plays. */
      note: number;
      velocity: number;
    };

/** One line of a patch. */
export interface PatchPart {
  source: PatchSource;
  /** Each is laid over the source's zones in turn. */
  shapings: readonly Shaping[];
}

export interface Patch {
  name: string;
  place: Place;
  parts: readonly PatchPart[];
}

export function isRecipe(sample: PatchZone['sample']): sample is Recipe {
  return 'strands' in sample;
}

/** A part whose asset is not loaded has none. */
export function zonesOf({ parts }: Patch, assets?: Assets): PatchZone[] {
  return parts.flatMap(({ source, shapings }) =>
    shapings.reduce(
      (zones, shaping) => zones.flatMap((zone) => shaped(zone, shaping) ?? []),
      sourceZonesOf(source, assets),
    ),
  );
}

/** The zones that a note plays together. */
export function layersOf(zones: readonly PatchZone[], note: number): PatchZone[] {
  const key = Math.round(note);
  return zones.filter(({ keys }) => overlapOf(keys, [key, key])).slice(0, MAX_LAYERS);
}

/** How many times faster than it was made a zone's sample plays at a note. */
export function pitchOf({ rootNote, centsPerKey, tuneCents }: PatchZone, note: number): number {
  return 2 ** (((note - rootNote) * centsPerKey + tuneCents) / 1200);
}

export function isLooped({ parts }: Patch): boolean {
  return parts.some(
    ({ source, shapings }) =>
      shapings.findLast(({ loops }) => loops !== undefined)?.loops ?? loopsOfItself(source),
  );
}

/** Its recordings all loop, or all play once through, but for those whose lines say which. */
export function withRecordingsLooped(patch: Patch, loops: boolean): Patch {
  const parts = patch.parts.map((part) =>
    part.source.kind === 'recipe' || loopsOfItself(part.source) === loops
      ? part
      : { ...part, shapings: [{ loops }, ...part.shapings] },
  );
  return { ...patch, parts };
}

function loopsOfItself(source: PatchSource): boolean {
  switch (source.kind) {
    case 'recipe':
      return source.recipe.isSeamless;
    case 'wav':
      return source.loop !== null || source.card.facts.hasLoop;
    case 'preset':
      return source.card.facts.plays[source.index] === 'looped';
  }
}

function sourceZonesOf(source: PatchSource, assets: Assets | undefined): PatchZone[] {
  const loops = loopsOfItself(source);
  switch (source.kind) {
    case 'recipe':
      return [{ ...PLAIN_ZONE, sample: source.recipe, loops, attackSeconds: loops ? 0.02 : 0 }];
    case 'wav': {
      const wave = assets?.get(source.card);
      if (!wave) return [];
      const sample = { ...wave, loop: source.loop ?? wave.loop };
      return [{ ...PLAIN_ZONE, sample, loops, rootNote: wave.rootNote ?? NATURAL_NOTE }];
    }
    case 'preset': {
      const zones = assets?.get(source.card)?.presets[source.index]?.zones ?? [];
      const hardest = zones.reduce((most, { velocities }) => Math.max(most, velocities[1]), 0);
      const [velocity, shift] = [Math.min(hardest, source.velocity), NATURAL_NOTE - source.note];
      return zones
        .filter(({ velocities }) => overlapOf(velocities, [velocity, velocity]))
        .map((zone) => ({
          ...zone,
          keys: [zone.keys[0] + shift, zone.keys[1] + shift],
          rootNote: zone.rootNote + shift,
        }));
    }
  }
}

const PLAIN_ZONE = {
  keys: [NOTES.min, NOTES.max],
  rootNote: NATURAL_NOTE,
  tuneCents: 0,
  centsPerKey: 100,
  gain: 1,
  pan: 0,
  leavesLoop: false,
  attackSeconds: 0,
  decay: null,
  releaseSeconds: 0.15,
  releaseCurve: 'gain',
  lowPass: null,
} as const;
