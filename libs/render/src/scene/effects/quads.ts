// One mesh of quads, which is refilled for each frame and drawn from the back to the front.
import {
  BufferAttribute,
  BufferGeometry,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  type Color,
  type Material,
  type Vector3,
} from 'three';
import { ORDER } from '../shading/air';
import { STAMP_COUNT } from './stamps';

/** Each rank has room of its own, so that no amount of smoke crowds out a beam. */
export const RANKS = { matter: 0, light: 1, beam: 2 } as const;
export const QUOTAS = [2400, 2400, 2600] as const;
const MAX_QUADS = QUOTAS[0] + QUOTAS[1] + QUOTAS[2];
const FLOATS_PER_VERTEX = 14;
/** Quads are sorted into this many layers, which are thinnest near the eye. */
const LAYERS = 2048;
const LAYERS_PER_ROOT_METRE = 48;
/** Half a texel is left at each side of a stamp. */
const STAMP_REACH = 0.496;

/** What one end of a quad looks like. */
export interface Nib {
  stamp: number;
  ink: number;
  color: Color;
  opacity: number;
  /** How much of the picture behind it hides. */
  cover: number;
  spent: number;
  /** Where its middle lies on the material's texture, and how far it reaches across, in metres. */
  across: number;
  along: number;
  halfWidth: number;
}

export class Quads {
  readonly mesh: Mesh;
  private readonly floats = new Float32Array(MAX_QUADS * 4 * FLOATS_PER_VERTEX);
  private readonly buffer = new InterleavedBuffer(this.floats, FLOATS_PER_VERTEX);
  private readonly corners = new Uint16Array(MAX_QUADS * 6);
  private readonly index = new BufferAttribute(this.corners, 1);
  /** Each layer is a chain of quads, in the order of their making. They are counted from 1. */
  private readonly firsts = new Uint16Array(LAYERS);
  private readonly lasts = new Uint16Array(LAYERS);
  private readonly nexts = new Uint16Array(MAX_QUADS + 1);
  private readonly room = Int32Array.from(QUOTAS);
  private count = 0;
  private filled = 0;

  constructor(material: Material) {
    const geometry = new BufferGeometry()
      .setIndex(this.index.setUsage(DynamicDrawUsage))
      .setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('spot', new InterleavedBufferAttribute(this.buffer, 4, 3))
      .setAttribute('tint', new InterleavedBufferAttribute(this.buffer, 4, 7))
      .setAttribute('state', new InterleavedBufferAttribute(this.buffer, 3, 11));
    this.buffer.setUsage(DynamicDrawUsage);
    this.mesh = new Mesh(geometry, material);
    Object.assign(this.mesh, { renderOrder: ORDER.sprites, frustumCulled: false });
  }

  /** Starts a quad this far from the eye, if its rank has room. Two calls of `end` finish it. */
  begin(rank: number, metres: number): boolean {
    const room = this.room[rank];
    if (!room) return false;
    this.room[rank] = room - 1;
    const layer = Math.min(LAYERS - 1, Math.sqrt(Math.max(0, metres)) * LAYERS_PER_ROOT_METRE) | 0;
    const last = this.lasts[layer];
    this.nexts[++this.count] = 0;
    if (last) this.nexts[last] = this.count;
    else this.firsts[layer] = this.count;
    this.lasts[layer] = this.count;
    return true;
  }

  /** Reaches `side` either side of `middle`. `height` is its place on the stamp, from -1 to 1. */
  end(middle: Vector3, side: Vector3, height: number, nib: Nib): void {
    const { floats } = this;
    let at = this.filled;
    for (let sign = -1; sign <= 1; sign += 2) {
      floats[at++] = middle.x + side.x * sign;
      floats[at++] = middle.y + side.y * sign;
      floats[at++] = middle.z + side.z * sign;
      floats[at++] = (nib.stamp + 0.5 + STAMP_REACH * sign) / STAMP_COUNT;
      floats[at++] = 0.5 + STAMP_REACH * height;
      floats[at++] = nib.across + nib.halfWidth * sign;
      floats[at++] = nib.along;
      floats[at++] = nib.color.r;
      floats[at++] = nib.color.g;
      floats[at++] = nib.color.b;
      floats[at++] = nib.opacity;
      floats[at++] = nib.ink;
      floats[at++] = nib.spent;
      floats[at++] = nib.cover;
    }
    this.filled = at;
  }

  /** Hands over what has been added, and starts afresh. */
  flush(): void {
    const { corners, firsts, nexts } = this;
    let at = 0;
    for (let layer = LAYERS - 1; layer >= 0; layer--) {
      for (let quad = firsts[layer]; quad; quad = nexts[quad]) {
        const corner = 4 * (quad - 1);
        corners[at++] = corner;
        corners[at++] = corner + 1;
        corners[at++] = corner + 3;
        corners[at++] = corner;
        corners[at++] = corner + 3;
        corners[at++] = corner + 2;
      }
    }
    this.mesh.geometry.setDrawRange(0, at);
    this.mesh.visible = at > 0;
    upload(this.buffer, this.filled);
    upload(this.index, at);
    this.room.set(QUOTAS);
    this.firsts.fill(0);
    this.lasts.fill(0);
    this.count = this.filled = 0;
  }
}

function upload(buffer: BufferAttribute | InterleavedBuffer, length: number): void {
  buffer.clearUpdateRanges();
  buffer.addUpdateRange(0, length);
  buffer.needsUpdate = true;
}
