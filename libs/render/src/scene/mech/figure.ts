// One mech or wreck in one draw call, and its shadow in another. Each piece has its own frame and damage.
import { itemAt, type DamageLook, type Material } from '@podbay/formats';
import { clamp, lerp, type Point } from '@podbay/sim';
import { Group, Matrix4, Mesh, Vector2, Vector3, Vector4, type ShaderMaterial } from 'three';
import { ARRIVAL_COLOR } from '../effects/arrival';
import type { Moment } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { colorOf } from '../shading/color';
import { measureSlope } from './footing';
import type { Limb } from './limbs';
import type { Livery } from './livery';
import type { Level, Model } from './model';
import type { Rig } from './rig';
import { Sketch } from './sketch';
import { castShadowMaterial, skinMaterial } from './skin';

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
  readonly glows = { power: { value: 0 }, heat: { value: 0 }, shimmer: { value: 0 } };
  /** How tall it is drawn, or 0 out of view. */
  pixels = 0;
  private readonly sight = { metresPerPixel: { value: 1 }, lowestSun: { value: 1 } };
  private readonly feet = new Vector3();
  private readonly scorches: readonly Vector4[];
  private readonly embers: readonly Vector4[];
  private readonly body: Mesh;
  private readonly shadow: Mesh<Mesh['geometry'], ShaderMaterial>;
  private readonly sketch: Sketch;
  private level: Level;

  constructor(
    private readonly model: Model,
    livery: Livery,
    private readonly air: Air,
  ) {
    const { geometry, vehicle, far } = model;
    const { pieces } = vehicle.art;
    this.level = far;
    this.frames = pieces.map(() => new Matrix4());
    this.scorches = pieces.map(() => new Vector4());
    this.embers = pieces.map(() => new Vector4());

    const { frames, scorches, embers, feet, slope } = this;
    const fixed = { dust: air.climate.dust, shimmerColor: colorOf(ARRIVAL_COLOR) };
    const values = { frames, scorches, embers, feet, slope, ...fixed, ...livery };
    const uniforms = {
      ...Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])),
      height: { value: vehicle.body.height },
      ...this.glows,
      ...this.sight,
    };
    const skin = skinMaterial(air, pieces.length, uniforms);
    this.body = new Mesh(geometry, skin);
    this.sketch = new Sketch(model, livery, skin);
    this.shadow = new Mesh(geometry, castShadowMaterial(air, pieces.length, uniforms));
    this.body.renderOrder = this.sketch.mesh.renderOrder = ORDER.solid;
    this.shadow.renderOrder = (ORDER.solid + ORDER.sprites) / 2;
    // The geometry is shared, and each figure draws the part of it that its own distance calls for.
    this.body.onBeforeRender = () => geometry.setDrawRange(this.level.start, this.level.count);
    this.shadow.onBeforeRender = () => geometry.setDrawRange(far.start, far.count);
    this.group.add(this.body, this.shadow, this.sketch.mesh);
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
    this.group.position.copy(this.feet.copy(feet));
    this.body.visible = this.body.frustumCulled = true;
    this.sketch.mesh.visible = false;
    measureSlope(world.mission.ground, feet, this.slope);
    vehicle.art.pieces.forEach(({ segment }, piece) => {
      itemAt(this.frames, piece).copy(itemAt(rig.frames, segment));
      itemAt(this.embers, piece).w = 1;
    });

    this.sight.metresPerPixel.value = brush.metresPerPixel(feet);
    const pixels = vehicle.body.height / this.sight.metresPerPixel.value;
    this.pixels = brush.detailAt(feet, 3 * vehicle.body.height) > 0 ? pixels : 0;
    this.level = pixels >= lerp(...NEAR_PIXELS, detail) ? near : far;
    const isSunlit = !this.air.climate.sky.roofed;
    this.shadow.visible = isSunlit && detail >= SHADOW_DETAIL && pixels >= SHADOW_PIXELS;
    const footing = feet.y > 0.1 ? ON_SOLID : ON_PLAIN;
    this.shadow.material.stencilRef = footing.stencil;
    this.sight.lowestSun.value = footing.lowestSun;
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
    const { body, sketch } = this;
    body.visible = false;
    sketch.mesh.frustumCulled = body.frustumCulled;
    if (this.pixels === 0 && body.frustumCulled) return;
    sketch.draw(this.frames, eye, this.feet.distanceTo(eye), this.sight.metresPerPixel.value);
  }

  /** Its pieces are then wherever their frames are put, however far that is from the rest. */
  loosen({ pieces }: Limb): void {
    this.body.frustumCulled = false;
    for (const { piece } of pieces) itemAt(this.embers, piece).w = 0;
  }

  hide({ pieces }: Limb): void {
    for (const { piece } of pieces) itemAt(this.frames, piece).makeScale(0, 0, 0);
  }

  isAttached(piece: number): boolean {
    return itemAt(this.embers, piece).w === 1 && itemAt(this.frames, piece).determinant() !== 0;
  }

  /** By each zone's damage level. */
  scorch(levels: readonly number[]): void {
    const { art, skeleton } = this.model.vehicle;
    art.pieces.forEach(({ segment }, piece) => {
      const { zone } = itemAt(skeleton, segment);
      const level = zone === null ? 0 : itemAt(levels, zone);
      const material = zone === null ? undefined : materialAt(itemAt(art.damage, zone), level);
      const soot = colorOf(material?.diffuse ?? '#000000');
      const { r, g, b } = colorOf(material?.emissive ?? '#000000');
      itemAt(this.scorches, piece).set(soot.r, soot.g, soot.b, material ? spreadOf(level) : 0);
      itemAt(this.embers, piece).setX(r).setY(g).setZ(b);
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
