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
import { InstancedMesh, Matrix4, Vector3 } from 'three';
import { buildShape } from '../geometry/shape-facets';
import type { Moment } from '../moment';
import { ORDER, type Air } from '../shading/air';
import { landMaterial } from './land-material';
import { Levels } from './levels';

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

const STANDING: Fall = { share: 0, heading: 0 };
const [frame, step, hinge] = [new Matrix4(), new Matrix4(), new Vector3()];

export class Fixtures {
  readonly meshes: InstancedMesh[] = [];
  private readonly placed: { fixture: Fixture; mesh: InstancedMesh; slot: number; shown: Fall }[] =
    [];
  private readonly kinds: { levels: Levels; places: Vector3[] }[] = [];

  constructor(mission: Mission, air: Air) {
    const fixtures = fixturesOf(mission);
    const material = landMaterial(air);
    for (const shape of new Set(fixtures.flatMap(({ object }) => object ?? []))) {
      const alike = fixtures.filter(({ object }) => object === shape);
      const levels = new Levels(buildShape(shape));
      const mesh = new InstancedMesh(levels.geometry, material, alike.length);
      this.kinds.push({ levels, places: alike.map(({ position }) => new Vector3(...position)) });
      this.meshes.push(Object.assign(mesh, { renderOrder: ORDER.solid, frustumCulled: false }));
      alike.forEach((fixture, slot) => {
        mesh.setMatrixAt(slot, frameOfFall(fixture, STANDING));
        this.placed.push({ fixture, mesh, slot, shown: STANDING });
      });
    }
  }

  arrange(moment: Moment): void {
    const { world, tick, camera } = moment;
    for (const { levels, places } of this.kinds) {
      // All of one shape have the detail that the nearest of them needs.
      levels.showAt(Math.min(...places.map((place) => place.distanceTo(camera.position))), moment);
    }
    for (const place of this.placed) {
      const { fixture, mesh, slot, shown } = place;
      const fall = fixture.fallAt(world, tick);
      if (fall.share === shown.share && fall.heading === shown.heading) continue;
      place.shown = fall;
      mesh.setMatrixAt(slot, frameOfFall(fixture, fall));
      mesh.instanceMatrix.needsUpdate = true;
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
