// One mech or wreck in one draw call, and its shadow in another. Each piece has its own frame and damage.
import { itemAt, type DamageLook, type Material } from '@podbay/formats';
import { clamp, lerp, type Point } from '@podbay/sim';
import { Group, Matrix4, Mesh, Vector2, Vector3 } from 'three';
import type { Moment } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { colorOf } from '../shading/color';
import { measureSlope } from './footing';
import type { Limb } from './limbs';
import type { Livery } from './livery';
import type { Level, Model } from './model';
import { Packing } from './packing';
import type { Rig } from './rig';
import { Sketch } from './sketch';
import type { Skins } from './skin';

/** How tall it must be drawn to show its near parts, toward the least detail and at the most. */
const NEAR_PIXELS = [130, 80] as const;
const SHADOW_PIXELS = 30;
const SHADOW_DETAIL = 0.3;
/** On the plain it shares the stencil of the land's shadows, so that the two do not double. */
const ON_PLAIN = { stencil: 1, lowestSun: 0.2 };
/** On a solid it is kept short, or it would hang over the edge. */
const ON_SOLID = { stencil: 2, lowestSun: 1.4 };

export class Figure {
  readonly group = new Group();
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
  private footing = ON_PLAIN;
  /** Some of its pieces have come off, and so may be in view when the rest is not. */
  private isScattered = false;
  private readonly packing: Packing;
  private readonly body: Mesh;
  private readonly shadow: Mesh;
  private readonly sketch: Sketch;
  private level: Level;

  constructor(
    private readonly model: Model,
    livery: Livery,
    private readonly air: Air,
    skins: Skins,
  ) {
    const { geometry, vehicle, far } = model;
    this.level = far;
    this.frames = vehicle.art.pieces.map(() => new Matrix4());
    this.segments = Uint16Array.from(vehicle.art.pieces, ({ segment }) => segment);
    const packing = (this.packing = new Packing(vehicle, livery));
    this.body = new Mesh(geometry, skins.body);
    this.sketch = new Sketch(model, livery, skins.body);
    this.shadow = new Mesh(geometry, skins.shadow);
    this.body.renderOrder = this.sketch.mesh.renderOrder = ORDER.solid;
    this.shadow.renderOrder = (ORDER.solid + ORDER.sprites) / 2;
    // The geometry is shared, and each figure draws the part of it that its own distance calls for.
    this.body.onBeforeRender = () => {
      geometry.setDrawRange(this.level.start, this.level.count);
      skins.load(skins.body, packing);
    };
    this.sketch.mesh.onBeforeRender = () => skins.load(skins.body, packing);
    this.shadow.onBeforeRender = () => {
      geometry.setDrawRange(far.start, far.count);
      skins.shadow.stencilRef = this.footing.stencil;
      skins.load(skins.shadow, packing);
    };
    this.group.add(this.body, this.shadow, this.sketch.mesh);
    // The shaders place it, so three.js does not know where it is.
    for (const mesh of this.group.children) mesh.frustumCulled = false;
  }

  get lowestSun(): number {
    return this.footing.lowestSun;
  }

  get isNear(): boolean {
    return this.level === this.model.near;
  }

  get castsShadow(): boolean {
    return this.shadow.visible;
  }

  /** Shows it whole, as the rig was last posed. */
  show(rig: Rig, feet: Point, { world, brush, detail }: Moment): void {
    const { vehicle, near, far } = this.model;
    this.group.visible = true;
    this.feet.copy(feet);
    this.body.visible = true;
    this.isScattered = false;
    this.sketch.mesh.visible = false;
    measureSlope(world.mission.ground, feet, this.slope);
    rig.copyFrames(this.segments, this.frames);
    this.packing.attachAll();

    this.metresPerPixel = brush.metresPerPixel(feet);
    const pixels = vehicle.body.height / this.metresPerPixel;
    this.pixels = brush.detailAt(feet, 3 * vehicle.body.height) > 0 ? pixels : 0;
    this.level = pixels >= lerp(...NEAR_PIXELS, detail) ? near : far;
    const isSunlit = !this.air.climate.sky.roofed;
    this.shadow.visible = isSunlit && detail >= SHADOW_DETAIL && pixels >= SHADOW_PIXELS;
    this.footing = feet.y > 0.1 ? ON_SOLID : ON_PLAIN;
  }

  /** Once its pieces are all in place, readies it for drawing, or hides it if it is out of view. */
  settle(): boolean {
    this.group.visible &&= this.pixels > 0 || this.isScattered;
    if (this.group.visible) this.packing.pack(this);
    return this.group.visible;
  }

  /** Hides it if even its far model would not fit. @returns the triangles that are left */
  takeBody(triangles: number): number {
    const left = triangles - this.model.far.count / 3;
    this.group.visible = left >= 0;
    return left >= 0 ? left : triangles;
  }

  /** Gives up its near model or its shadow if that would not fit. @returns the triangles that are left */
  takeOrnaments(triangles: number): number {
    const { far } = this.model;
    if (this.level.count - far.count > 3 * triangles) this.level = far;
    const left = triangles - (this.level.count - far.count) / 3;
    if (far.count > 3 * left) this.shadow.visible = false;
    return this.shadow.visible ? left - far.count / 3 : left;
  }

  /** Stands its sketch in for its body, once its pieces are all in place. */
  sketchFrom(eye: Vector3): void {
    this.body.visible = false;
    this.sketch.draw(this.frames, eye, this.feet.distanceTo(eye), this.metresPerPixel);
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
