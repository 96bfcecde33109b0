// Where each node of a model is: at rest, or at moments of its clips, blended.
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import type { Model, ModelNode, ModelTrack } from './model';

type ModelClip = Model['clips'][number];

class Local {
  readonly translation = new Vector3();
  readonly rotation = new Quaternion();
  readonly scale = new Vector3();

  rest({ translation, rotation, scale }: ModelNode): void {
    this.translation.fromArray(translation);
    this.rotation.set(...rotation).normalize();
    this.scale.fromArray(scale);
  }

  follow({ path, times, values, isStepped }: ModelTrack, seconds: number): void {
    const key = keyAt(times, seconds);
    const next = Math.min(key + 1, times.length - 1);
    const [start, end] = [itemAt(times, key), itemAt(times, next)];
    const share = isStepped || end <= start ? 0 : Math.max(0, (seconds - start) / (end - start));
    if (path === 'rotation') {
      turn.fromArray(values, 4 * next).normalize();
      this.rotation
        .fromArray(values, 4 * key)
        .normalize()
        .slerp(turn, share);
    } else {
      this[path].fromArray(values, 3 * key).lerp(vector.fromArray(values, 3 * next), share);
    }
  }

  approach({ translation, rotation, scale }: Local, share: number): void {
    this.translation.lerp(translation, share);
    this.rotation.slerp(rotation, share);
    this.scale.lerp(scale, share);
  }
}

const vector = /* @__PURE__ */ new Vector3();
const turn = /* @__PURE__ */ new Quaternion();

export class Posture {
  /** Each node's frame in the model's own, as last settled. */
  readonly worlds: readonly Matrix4[];
  private readonly blended: readonly Local[];
  private readonly sampled: readonly Local[];
  private weight = 0;

  constructor(private readonly model: Model) {
    this.worlds = model.nodes.map(() => new Matrix4());
    this.blended = model.nodes.map(() => new Local());
    this.sampled = model.nodes.map(() => new Local());
    this.add(undefined, 0).settle();
  }

  /** Blends in the pose at a share of a clip's length, or with no clip the pose at rest. */
  add(clip: ModelClip | undefined, share: number, weight = 1): this {
    if (weight <= 0) return this;
    const locals = this.weight === 0 ? this.blended : this.sampled;
    this.model.nodes.forEach((node, index) => itemAt(locals, index).rest(node));
    if (clip) {
      const start = startOf(clip);
      const seconds = start + share * (clip.seconds - start);
      for (const track of clip.tracks) itemAt(locals, track.node).follow(track, seconds);
    }
    this.weight += weight;
    if (locals === this.sampled) {
      const part = weight / this.weight;
      this.blended.forEach((local, index) => local.approach(itemAt(locals, index), part));
    }
    return this;
  }

  /** Takes up what has been blended in since the last time. */
  settle(): this {
    this.model.nodes.forEach(({ parent }, index) => {
      const { translation, rotation, scale } = itemAt(this.blended, index);
      const world = itemAt(this.worlds, index).compose(translation, rotation, scale);
      if (parent !== null) world.premultiply(itemAt(this.worlds, parent));
    });
    this.weight = 0;
    return this;
  }
}

/** A clip's first key may come after 0, and a loop must not wait for it. */
function startOf({ tracks, seconds }: ModelClip): number {
  let start = seconds;
  for (const { times } of tracks) if (times.length > 1) start = Math.min(start, itemAt(times, 0));
  return start;
}

/** The last that is not after that time, or else the first. */
function keyAt(times: Float32Array, seconds: number): number {
  let [low, high] = [0, times.length - 1];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (itemAt(times, middle) <= seconds) low = middle;
    else high = middle - 1;
  }
  return low;
}
