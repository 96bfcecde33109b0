// Measures an animated model for its card.
import { Box3 } from 'three/src/math/Box3.js';
import type { Matrix4 } from 'three/src/math/Matrix4.js';
import { Quaternion } from 'three/src/math/Quaternion.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import { measureTread } from './measure-tread';
import type { Model } from './model';
import { posedSurfaces } from './posed-surfaces';
import { Posture } from './posture';
import { HULL_DIRECTIONS, RIG_LIMITS, TREAD_SAMPLES, TURN_UNIT, type RigFacts } from './rig-facts';

const UNITS_ACROSS = 1000;

export function measureRig(model: Model): RigFacts | undefined {
  const { nodes, clips } = model;
  const surfaces = nodes.flatMap((node) => node.surfaces);
  const triangles = surfaces.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  const isTooLarge =
    nodes.length > RIG_LIMITS.nodes ||
    clips.length > RIG_LIMITS.clips ||
    triangles > RIG_LIMITS.triangles;
  if (clips.length === 0 || isTooLarge) return undefined;

  const [rest, posture] = [new Posture(model), new Posture(model)];
  const hulls = hullsOf(model, rest);
  const size = new Box3().setFromPoints(hulls.flat()).getSize(new Vector3());
  const unit = Math.max(size.x, size.y, size.z) / UNITS_ACROSS;
  if (!(unit > 0 && Number.isFinite(unit))) return undefined;

  const unrests = rest.worlds.map((world) => world.clone().invert());
  const jointOf = (world: Matrix4): number[] =>
    counted(new Vector3().setFromMatrixPosition(world).toArray(), unit);
  const movesAt = (clip: Model['clips'][number], share: number): Matrix4[] => {
    const { worlds } = posture.add(clip, share).settle();
    return worlds.map((world, node) => world.clone().multiply(itemAt(unrests, node)));
  };
  return {
    unit,
    materials: [...new Set(surfaces.map(({ material }) => material.name))],
    bones: rest.worlds.map((world, node) => ({
      joint: jointOf(world),
      hull: itemAt(hulls, node).flatMap((point) => counted(point.toArray(), unit)),
    })),
    clips: clips.map((clip) => {
      const moves = Array.from({ length: TREAD_SAMPLES + 1 }, (_, step) =>
        movesAt(clip, step / TREAD_SAMPLES),
      );
      const { stride, travel, ...steps } = measureTread(hulls, moves);
      const start = movesAt(clip, 0).map((move, node) => {
        const turn = new Quaternion();
        move.decompose(new Vector3(), turn, new Vector3());
        return [...jointOf(itemAt(posture.worlds, node)), ...counted(turn.toArray(), TURN_UNIT)];
      });
      return { ...steps, stride: counted(stride, unit), travel: counted(travel, unit), start };
    }),
  };
}

/** What cannot be counted, in a model that flattens a node or flings it away, is 0. */
function counted<Numbers extends number[]>(numbers: Numbers, unit: number): Numbers {
  const counts = numbers.map((number) => Math.round(number / unit));
  return counts.map((count) => (Number.isSafeInteger(count) ? count + 0 : 0)) as Numbers;
}

function hullsOf(model: Model, rest: Posture): Vector3[][] {
  const owned = model.nodes.map((): Vector3[] => []);
  for (const { indices, positions, bones } of posedSurfaces(model, rest).flat()) {
    for (const vertex of new Set(indices)) {
      const weights = bones.weights.subarray(4 * vertex, 4 * vertex + 4);
      const node = itemAt(bones.joints, 4 * vertex + weights.indexOf(Math.max(...weights)));
      itemAt(owned, node).push(new Vector3().fromArray(positions, 3 * vertex));
    }
  }
  return owned.map((points, node) => {
    // A node that is hidden by a scale of 0, as a muzzle flash may be, has no moves to follow.
    if (points.length === 0 || itemAt(rest.worlds, node).determinant() === 0) return [];
    const farthest = HULL_DIRECTIONS.map((along) =>
      points.reduce((best, point) => (point.dot(along) > best.dot(along) ? point : best)),
    );
    return [...new Set(farthest)];
  });
}
