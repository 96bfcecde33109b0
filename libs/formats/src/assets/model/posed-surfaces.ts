// A model's surfaces as they lie in one posture, in the model's own frame.
import { Matrix3 } from 'three/src/math/Matrix3.js';
import { Matrix4 } from 'three/src/math/Matrix4.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import type { Model, Surface } from './model';
import type { Posture } from './posture';

/** Its `joints` are nodes, and each vertex's weights sum to 1. A rigid one has only its own node. */
export type PosedSurface = Surface & { bones: NonNullable<Surface['bones']> };

interface Mover {
  node: number;
  points: Matrix4;
  normals: Matrix3;
}

/** For each node. */
export function posedSurfaces({ nodes }: Model, { worlds }: Posture): PosedSurface[][] {
  const moverOf = (node: number, points: Matrix4): Mover => ({
    node,
    points,
    normals: new Matrix3().getNormalMatrix(points),
  });
  return nodes.map(({ surfaces, skin }, node) => {
    const joints = skin?.joints.map((joint, place) => {
      const unbind = new Matrix4().fromArray(skin.inverseBinds, 16 * place);
      return moverOf(joint, unbind.premultiply(itemAt(worlds, joint)));
    });
    return surfaces.map((surface) =>
      joints?.length && surface.bones
        ? posed(surface, joints)
        : posed({ ...surface, bones: null }, [moverOf(node, itemAt(worlds, node))]),
    );
  });
}

function posed(surface: Surface, movers: readonly Mover[]): PosedSurface {
  const count = surface.positions.length / 3;
  const positions = new Float32Array(3 * count);
  const normals = surface.normals && new Float32Array(3 * count);
  const bones = { joints: new Uint16Array(4 * count), weights: new Float32Array(4 * count) };
  const [point, normal, moved] = [new Vector3(), new Vector3(), new Vector3()];
  const givenAt = (slot: number): number => Math.max(0, surface.bones?.weights[slot] ?? 0);

  for (let vertex = 0; vertex < count; vertex++) {
    const first = 4 * vertex;
    const total = givenAt(first) + givenAt(first + 1) + givenAt(first + 2) + givenAt(first + 3);
    point.setScalar(0);
    normal.setScalar(0);
    for (let slot = first; slot < first + 4; slot++) {
      const weight = total > 0 ? givenAt(slot) / total : Number(slot === first);
      if (weight === 0) continue;
      const mover = movers[surface.bones?.joints[slot] ?? 0] ?? itemAt(movers, 0);
      bones.joints[slot] = mover.node;
      bones.weights[slot] = weight;
      moved.fromArray(surface.positions, 3 * vertex).applyMatrix4(mover.points);
      point.addScaledVector(moved, weight);
      if (!surface.normals) continue;
      moved.fromArray(surface.normals, 3 * vertex).applyMatrix3(mover.normals);
      normal.addScaledVector(moved, weight);
    }
    point.toArray(positions, 3 * vertex);
    if (normals) normal.normalize().toArray(normals, 3 * vertex);
  }
  const isMirrored = itemAt(movers, 0).points.determinant() < 0;
  const indices = isMirrored ? surface.indices.toReversed() : surface.indices;
  return { ...surface, indices, positions, normals, bones };
}
