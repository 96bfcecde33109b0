// One mech or wreck, as a frame is to show it. Each piece has its own frame and damage.
import { itemAt, type DamageLook, type Material } from '@podbay/formats';
import { clamp, lerp, type Point } from '@podbay/sim';
import { Matrix4, Vector2, Vector3 } from 'three';
import type { Range } from '../batch';
import type { Moment } from '../moment';
import type { Air } from '../shading/air';
import { colorOf } from '../shading/color';
import { FOOTINGS, measureSlope, type Footing } from './footing';
import type { Limb } from './limbs';
import type { Livery } from './livery';
import type { Model } from './model';
import { Packing } from './packing';
import type { Rig } from './rig';
import { Sketch } from './sketch';
import type { Troop } from './troop';

/** How tall it must be drawn to show its near parts, toward the least detail and at the most. */
const NEAR_PIXELS = [130, 80] as const;
const SHADOW_PIXELS = 30;
const SHADOW_DETAIL = 0.3;

export class Figure {
  isShown = false;
  castsShadow = false;
  level: Range;
  footing: Footing = 'plain';
  readonly sketch: Sketch;
  /** Where each piece is in the world. */
  readonly frames: readonly Matrix4[];
  /** The rise of the ground under it, for each metre along X and Z. */
  readonly slope = new Vector2();
  /** Each from 0 to 1: its own lights, the glow of its embers, and the bands of its arrival. */
  readonly glows = { power: 0, heat: 0, shimmer: 0 };
  readonly feet = new Vector3();
  /** How tall it is drawn, or 0 out of view. */
  pixels = 0;
  metresPerPixel = 1;
  /** The segment that each piece hangs on. */
  private readonly segments: Uint16Array;
  /** Some of its pieces have come off, and so may be in view when the rest is not. */
  private isScattered = false;
  private readonly packing: Packing;

  constructor(
    readonly model: Model,
    readonly troop: Troop,
    livery: Livery,
    private readonly air: Air,
  ) {
    const { vehicle, far } = model;
    this.level = far;
    this.frames = vehicle.art.pieces.map(() => new Matrix4());
    this.segments = Uint16Array.from(vehicle.art.pieces, ({ segment }) => segment);
    this.packing = new Packing(vehicle, livery);
    this.sketch = new Sketch(model, livery);
  }

  /** All that its shaders are given. */
  get floats(): Float32Array {
    return this.packing.floats;
  }

  get lowestSun(): number {
    return FOOTINGS[this.footing].lowestSun;
  }

  get isNear(): boolean {
    return this.level === this.model.near;
  }

  /** Shows it whole, as the rig was last posed. */
  show(rig: Rig, feet: Point, { world, brush, detail }: Moment): void {
    const { vehicle, near, far } = this.model;
    this.isShown = true;
    this.feet.copy(feet);
    this.isScattered = false;
    measureSlope(world.mission.ground, feet, this.slope);
    rig.copyFrames(this.segments, this.frames);
    this.packing.attachAll();

    this.metresPerPixel = brush.metresPerPixel(feet);
    const pixels = vehicle.body.height / this.metresPerPixel;
    this.pixels = brush.detailAt(feet, 3 * vehicle.body.height) > 0 ? pixels : 0;
    this.level = pixels >= lerp(...NEAR_PIXELS, detail) ? near : far;
    const isSunlit = !this.air.climate.sky.roofed;
    this.castsShadow = isSunlit && detail >= SHADOW_DETAIL && pixels >= SHADOW_PIXELS;
    this.footing = feet.y > 0.1 ? 'solid' : 'plain';
  }

  /** Once its pieces are all in place, readies it for drawing, or hides it if it is out of view. */
  settle(): boolean {
    this.isShown &&= this.pixels > 0 || this.isScattered;
    if (this.isShown) this.packing.pack(this);
    return this.isShown;
  }

  /** Hides it if even its far model would not fit. @returns the triangles that are left */
  takeBody(triangles: number): number {
    const left = triangles - this.model.far.count / 3;
    this.isShown = left >= 0;
    return left >= 0 ? left : triangles;
  }

  /** Gives up its near model or its shadow if that would not fit. @returns the triangles that are left */
  takeOrnaments(triangles: number): number {
    const { far } = this.model;
    if (this.level.count - far.count > 3 * triangles) this.level = far;
    const left = triangles - (this.level.count - far.count) / 3;
    if (far.count > 3 * left) this.castsShadow = false;
    return this.castsShadow ? left - far.count / 3 : left;
  }

  /** Its pieces are then wherever their frames are put, however far that is from the rest. */
  loosen({ pieces }: Limb): void {
    this.isScattered = true;
    for (const { piece } of pieces) this.packing.detach(piece);
  }

  hide({ pieces }: Limb): void {
    for (const { piece } of pieces) {
      itemAt(this.frames, piece).makeScale(0, 0, 0);
      this.packing.detach(piece);
    }
  }

  isAttached(piece: number): boolean {
    return this.packing.isAttached(piece);
  }

  /** By each zone's damage level. */
  scorch(levels: readonly number[]): void {
    const { art, skeleton } = this.model.vehicle;
    art.pieces.forEach(({ segment, zone: own }, piece) => {
      const zone = own ?? itemAt(skeleton, segment).zone;
      const level = zone === null ? 0 : itemAt(levels, zone);
      const material = zone === null ? undefined : materialAt(itemAt(art.damage, zone), level);
      const soot = colorOf(material?.diffuse ?? '#000000');
      const ember = colorOf(material?.emissive ?? '#000000');
      this.packing.scorch(piece, soot, material ? spreadOf(level) : 0, ember);
    });
  }
}

function materialAt({ states }: DamageLook, level: number): Material | undefined {
  return states.findLast(({ fromLevel }) => fromLevel <= level)?.material;
}

/** Blotches darker than this are scorched. A little paint is left even on a destroyed zone. */
function spreadOf(level: number): number {
  return level >= 1 ? 0.6 : 0.28 * clamp(level * 12, 0, 1) + 0.26 * level;
}
