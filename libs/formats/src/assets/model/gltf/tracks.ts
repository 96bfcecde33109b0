// A glTF's animation channels as tracks. Curves become short straight runs; morphs are left out.
import type { AnimationChannel } from '@gltf-transform/core';
import type { Accessors } from './accessors';
import type { Refuse } from './outline';
import type { ModelTrack } from '../model';

const RUNS_IN_A_CURVE = 6;

export function readTrack(
  channel: AnimationChannel,
  node: number,
  accessors: Accessors,
  refuse: Refuse,
): ModelTrack | null {
  const [path, sampler] = [channel.getTargetPath(), channel.getSampler()];
  if (path !== 'translation' && path !== 'rotation' && path !== 'scale') return null;
  const times = accessors.floats(sampler?.getInput() ?? null, 1, 'key times');
  if (times.length === 0 || times.some((time, key) => time < (times[key - 1] ?? -Infinity))) {
    throw refuse('the key times of a clip are missing or out of order');
  }
  const width = path === 'rotation' ? 4 : 3;
  const isCubic = sampler?.getInterpolation() === 'CUBICSPLINE';
  const count = times.length * (isCubic ? 3 : 1);
  const values = accessors.floats(sampler?.getOutput() ?? null, width, 'key values', count);
  const track = { node, path, isStepped: sampler?.getInterpolation() === 'STEP', times, values };
  if (!isCubic) return track;
  accessors.spend(RUNS_IN_A_CURVE * times.length * width);
  return straightened(track, width);
}

/** Each key of a cubic track is its tangent in, its value, and its tangent out. */
function straightened(track: ModelTrack, width: number): ModelTrack {
  const count = RUNS_IN_A_CURVE * (track.times.length - 1) + 1;
  const [times, values] = [new Float32Array(count), new Float32Array(count * width)];
  for (let sample = 0; sample < count; sample++) {
    const key = Math.floor(sample / RUNS_IN_A_CURVE);
    const t = (sample % RUNS_IN_A_CURVE) / RUNS_IN_A_CURVE;
    const start = track.times[key] ?? 0;
    const span = (track.times[key + 1] ?? start) - start;
    const point = Array.from({ length: width }, (_, part) => {
      const at = (slot: number): number => track.values[(3 * key + slot) * width + part] ?? 0;
      const eased = t * t * (3 - 2 * t);
      const pull = span * t * (1 - t) * ((1 - t) * at(2) - t * at(3));
      return at(1) + eased * (at(4) - at(1)) + pull;
    });
    const length = (track.path === 'rotation' && Math.hypot(...point)) || 1;
    times[sample] = start + t * span;
    values.set(
      point.map((part) => part / length),
      sample * width,
    );
  }
  return { ...track, times, values };
}
