// What stands on a map until it is knocked down: props, and the faces of targets.
// All that share a shape are one draw call.
import type { Shape, Vec3 } from '@podbay/formats';
import {
  clamp,
  crushedOf,
  DEGREE,
  downedOf,
  lerp,
  toTicks,
  type Mission,
  type World,
} from '@podbay/sim';
import { InstancedMesh, Matrix4, Sphere, Vector3 } from 'three';
import type { Facet } from '../geometry/facet';
import { buildShape } from '../geometry/shape-facets';
import type { Moment } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { shareCorners } from '../shading/shared-corners';
import { frustumOf } from '../shading/sight';
import { landGeometryOf } from './land-geometry';
import { landMaterial } from './land-material';
import { acuityOf, Levels } from './levels';

const FALL_TICKS = toTicks(0.45);
const CRUSHED = { tilt: 78 * DEGREE, height: 0.3 };
/** A target's faces slide down its sides. */
const DOWNED = { tilt: 0, height: 0.04 };

interface Fall {
  /** From 0 while it stands to 1 when it lies flat. */
  share: number;
  heading: number;
}

interface Fixture {
  object: Shape | null;
  position: Vec3;
  yaw: number;
  /** How far it ends up tipped, and at what share of its height. */
  fallen: { tilt: number; height: number };
  fallAt(world: World, tick: number): Fall;
}

/** All that share a shape. */
interface Kind {
  mesh: InstancedMesh;
  levels: Levels;
  /** About its base, however it lies. */
  radius: number;
  fixtures: readonly Fixture[];
  /** The fixture that each instance last showed upright, so that it is not sent again. */
  upright: (Fixture | null)[];
}

const STANDING: Fall = { share: 0, heading: 0 };
const [frame, step, hinge] = [new Matrix4(), new Matrix4(), new Vector3()];
const bounds = new Sphere();

export class Fixtures {
  readonly meshes: readonly InstancedMesh[];
  private readonly kinds: readonly Kind[];

  constructor(mission: Mission, air: Air) {
    const all = fixturesOf(mission);
    const material = landMaterial(air);
    this.kinds = [...new Set(all.flatMap(({ object }) => object ?? []))].map((shape) => {
      const fixtures = all.filter(({ object }) => object === shape);
      const facets: Facet[] = [];
      const levels = new Levels(buildShape(shape, { assets: mission.assets }), facets);
      const geometry = shareCorners(landGeometryOf(facets, air.images));
      air.images.equip(material, geometry);
      const mesh = new InstancedMesh(geometry, material, fixtures.length);
      Object.assign(mesh, { renderOrder: ORDER.solid, frustumCulled: false });
      geometry.computeBoundingSphere();
      const { center, radius } = geometry.boundingSphere ?? new Sphere();
      return { mesh, levels, radius: center.length() + radius, fixtures, upright: [] };
    });
    this.meshes = this.kinds.map(({ mesh }) => mesh);
  }

  /** Only those in view are drawn, all of a kind with the detail that the nearest needs. */
  arrange(moment: Moment): void {
    const { world, tick, camera } = moment;
    const frustum = frustumOf(moment);
    const acuity = acuityOf(moment);
    for (const { mesh, levels, radius, fixtures, upright } of this.kinds) {
      let nearest = Infinity;
      bounds.radius = radius;
      mesh.count = 0;
      for (const fixture of fixtures) {
        const metres = bounds.center.fromArray(fixture.position).distanceTo(camera.position);
        if (radius < acuity.speckPerMetre * metres || !frustum.intersectsSphere(bounds)) continue;
        nearest = Math.min(nearest, metres);
        const fall = fixture.fallAt(world, tick);
        const instance = mesh.count++;
        if (fall === STANDING && upright[instance] === fixture) continue;
        upright[instance] = fall === STANDING ? fixture : null;
        mesh.setMatrixAt(instance, frameOfFall(fixture, fall));
        mesh.instanceMatrix.needsUpdate = true;
      }
      mesh.visible = mesh.count > 0;
      const { start, count } = levels.rangeAt(nearest, acuity);
      mesh.geometry.setDrawRange(start, count);
    }
  }
}

function fixturesOf({ map, targets }: Mission): Fixture[] {
  const shareAfter = (ticks: number): number => clamp(ticks / FALL_TICKS, 0, 1) ** 2;
  const props = map.props.map((prop, index): Fixture => ({
    ...prop,
    fallen: CRUSHED,
    fallAt(world, tick) {
      const crushed = crushedOf(world, index);
      return crushed
        ? { share: shareAfter(tick - crushed.tick), heading: crushed.heading }
        : STANDING;
    },
  }));
  const faces = targets.map((target, index): Fixture => {
    const yaw = 'yaw' in target ? target.yaw : 0;
    return {
      ...target,
      yaw,
      fallen: DOWNED,
      fallAt(world, tick) {
        const downed = downedOf(world, index, tick);
        if (!downed) return STANDING;
        return {
          share: shareAfter(Math.min(tick - downed.tick, downed.raiseTick - tick)),
          heading: yaw,
        };
      },
    };
  });
  return [...props, ...faces];
}

/** It tips over about its base, and is pressed flat as it goes. The result is not to be kept. */
function frameOfFall({ position, yaw, fallen }: Fixture, { share, heading }: Fall): Matrix4 {
  hinge.set(-Math.cos(heading), 0, Math.sin(heading));
  return frame
    .makeRotationY(yaw)
    .premultiply(step.makeRotationAxis(hinge, fallen.tilt * share))
    .premultiply(step.makeScale(1, lerp(1, fallen.height, share), 1))
    .setPosition(...position);
}
