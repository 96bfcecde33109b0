// One mesh of quads that is refilled for each frame. Their colour is premultiplied, so light that
// adds and smoke that covers share a single draw call.
import {
  BufferAttribute,
  BufferGeometry,
  DoubleSide,
  DynamicDrawUsage,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  Mesh,
  ShaderMaterial,
  type Color,
  type Vector3,
} from 'three';
import { ORDER } from '../shading/air';

/** Any more in one frame are left out. */
const MAX_QUADS = 6000;
const FLOATS_PER_VERTEX = 10;

/** How a quad fades toward its edges. A `line` fades only from side to side. */
export const PROFILES = { soft: 0, billow: 1, ring: 2, line: 3 } as const;

export interface Ink {
  profile: number;
  /** What it adds, and how much of the picture behind it hides. */
  color: Color;
  cover: number;
}

const VERTEX_SHADER = /* glsl */ `
  attribute vec3 spot;
  attribute vec4 ink;
  varying vec3 vSpot;
  varying vec4 vInk;

  void main() {
    vSpot = spot;
    vInk = ink;
    gl_Position = projectionMatrix * (viewMatrix * vec4(position, 1.0));
  }
`;

const FRAGMENT_SHADER = /* glsl */ `
  varying vec3 vSpot;
  varying vec4 vInk;

  void main() {
    float inside = max(1.0 - dot(vSpot.xy, vSpot.xy), 0.0);
    if (vSpot.z < 0.5) {
      gl_FragColor = vInk * inside * inside * (0.35 + 0.65 * inside * inside);
    } else if (vSpot.z < 1.5) {
      vec2 edge = abs(vSpot.xy);
      // Lopsided, so that no two turns of it look alike.
      float rim = max(max(edge.y, edge.x), 0.72 * (edge.x + edge.y)) + 0.14 * vSpot.x * vSpot.y;
      float shade = 0.86 + 0.14 * step(0.0, vSpot.y + 0.3 * edge.x) + 0.1 * vSpot.x;
      gl_FragColor = vec4(vInk.rgb * shade, vInk.a) * (1.0 - smoothstep(0.66, 0.92, rim));
    } else if (vSpot.z < 2.5) {
      gl_FragColor = vInk * smoothstep(0.0, 0.05, inside) * (1.0 - smoothstep(0.05, 0.45, inside));
    } else {
      gl_FragColor = vInk * (1.0 - smoothstep(0.25, 1.0, abs(vSpot.x)));
    }
  }
`;

export class Quads {
  readonly mesh: Mesh;
  private readonly floats = new Float32Array(MAX_QUADS * 4 * FLOATS_PER_VERTEX);
  private readonly buffer = new InterleavedBuffer(this.floats, FLOATS_PER_VERTEX);
  private filled = 0;

  constructor() {
    const corners = Uint16Array.from(
      { length: MAX_QUADS * 6 },
      (_, index) => 4 * Math.floor(index / 6) + (index % 6 < 3 ? index % 6 : ((index % 6) - 1) % 4),
    );
    const geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(corners, 1))
      .setAttribute('position', new InterleavedBufferAttribute(this.buffer, 3, 0))
      .setAttribute('spot', new InterleavedBufferAttribute(this.buffer, 3, 3))
      .setAttribute('ink', new InterleavedBufferAttribute(this.buffer, 4, 6));
    this.buffer.setUsage(DynamicDrawUsage);
    const material = new ShaderMaterial({
      vertexShader: VERTEX_SHADER,
      fragmentShader: FRAGMENT_SHADER,
      transparent: true,
      premultipliedAlpha: true,
      depthWrite: false,
      side: DoubleSide,
      forceSinglePass: true,
    });
    this.mesh = new Mesh(geometry, material);
    Object.assign(this.mesh, { renderOrder: ORDER.sprites, frustumCulled: false });
  }

  /** From `near` to `far`, reaching `nearSide` and `farSide` either side of each. */
  add(near: Vector3, nearSide: Vector3, far: Vector3, farSide: Vector3, ink: Ink): void {
    if (this.filled === this.floats.length) return;
    this.addCorner(near, nearSide, -1, -1, ink);
    this.addCorner(near, nearSide, 1, -1, ink);
    this.addCorner(far, farSide, 1, 1, ink);
    this.addCorner(far, farSide, -1, 1, ink);
  }

  /** Hands over what has been added, and starts afresh. */
  flush(): void {
    this.mesh.geometry.setDrawRange(0, (this.filled / FLOATS_PER_VERTEX / 4) * 6);
    this.mesh.visible = this.filled > 0;
    this.buffer.clearUpdateRanges();
    this.buffer.addUpdateRange(0, this.filled);
    this.buffer.needsUpdate = true;
    this.filled = 0;
  }

  private addCorner(end: Vector3, side: Vector3, u: number, v: number, ink: Ink): void {
    const { floats } = this;
    floats[this.filled++] = end.x + side.x * u;
    floats[this.filled++] = end.y + side.y * u;
    floats[this.filled++] = end.z + side.z * u;
    floats[this.filled++] = u;
    floats[this.filled++] = v;
    floats[this.filled++] = ink.profile;
    ink.color.toArray(floats, this.filled);
    floats[this.filled + 3] = ink.cover;
    this.filled += 4;
  }
}
