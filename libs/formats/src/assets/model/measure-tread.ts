// How a clip walks: the ground that passes under whichever foot is planted, and when each is down.
import { Box3 } from 'three/src/math/Box3.js';
import type { Matrix4 } from 'three/src/math/Matrix4.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import { TREAD_SAMPLES, type Tread } from './rig-facts';

/** In the model's heights: how near the floor a foot is down, and how far it may sink through it. */
const CONTACT = { above: 0.02, below: 0.05 };
/** Of the usual. A clip's time follows the ground, and would jump or stall beyond these. */
const PACES = { least: 0.25, most: 2.5 };

/** `moves` takes each node's hull from rest to each step of the clip, and to its end. */
export function measureTread(
  hulls: readonly (readonly Vector3[])[],
  moves: readonly (readonly Matrix4[])[],
): Tread {
  const owners = hulls.flatMap((hull, node) => hull.map(() => node));
  const poses = moves.map((move) =>
    hulls.flatMap((hull, node) => hull.map((at) => at.clone().applyMatrix4(itemAt(move, node)))),
  );
  const travel = meanOf(itemAt(poses, TREAD_SAMPLES))
    .sub(meanOf(itemAt(poses, 0)))
    .setY(0);
  const { min, max } = new Box3().setFromPoints(hulls.flat());
  const height = max.y - min.y;
  const deepest = Math.min(...poses.map((pose) => Math.min(...pose.map(({ y }) => y))));
  const floor = Math.min(Math.max(deepest, min.y), deepest + CONTACT.below * height);
  const isDown = ({ y }: Vector3): boolean => y <= floor + CONTACT.above * height;

  const steps = poses.slice(0, -1).map((pose, step) => {
    const next = itemAt(poses, step + 1);
    const heights = pose.map(({ y }, point) => Math.max(y, itemAt(next, point).y));
    const lowest = Math.max(0, heights.indexOf(Math.min(...heights)));
    const [from, to] = [itemAt(pose, lowest), itemAt(next, lowest)];
    const passed = from
      .clone()
      .sub(to)
      .addScaledVector(travel, 1 / TREAD_SAMPLES)
      .setY(0);
    return { passed, node: itemAt(owners, lowest), isPlanted: isDown(from) && isDown(to) };
  });
  const planted = steps.filter(({ isPlanted }) => isPlanted);
  const way = meanOf(planted.map(({ passed }) => passed)).normalize();
  const lengths = planted.map(({ passed }) => passed.dot(way)).sort((a, b) => a - b);
  const usual = Math.max(0, lengths[lengths.length >> 1] ?? 0);
  const paces = steps.map(({ passed, isPlanted }) => {
    const pace = passed.dot(way) / usual;
    return isPlanted && usual > 0 ? Math.min(Math.max(pace, PACES.least), PACES.most) : 1;
  });
  const stride = way.multiplyScalar(usual * paces.reduce((sum, pace) => sum + pace, 0));

  const downOf = (node: number): string =>
    poses
      .slice(0, -1)
      .map((pose) => Number(pose.some((at, point) => owners[point] === node && isDown(at))))
      .join('');
  return {
    stride: [stride.x, stride.z],
    travel: [travel.x, travel.z],
    paces: paces.map((pace) => Math.round(100 * pace)),
    feet: [...new Set(steps.map(({ node }) => node))].map((node) => ({ node, down: downOf(node) })),
  };
}

function meanOf(points: readonly Vector3[]): Vector3 {
  return points.reduce((sum, at) => sum.addScaledVector(at, 1 / points.length), new Vector3());
}
