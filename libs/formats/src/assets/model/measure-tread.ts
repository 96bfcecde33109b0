// How a clip walks: the ground that passes under whichever foot is planted, and when each is down.
import type { Matrix4 } from 'three/src/math/Matrix4.js';
import { Vector3 } from 'three/src/math/Vector3.js';
import { itemAt } from '../../invariant';
import { TREAD_SAMPLES, type Tread } from './rig-facts';

/** Within this share of the model's height from the clip's lowest point, a foot is down. */
const CONTACT_SHARE = 0.02;
/** A step that passes less or more of the usual than this has caught a foot as it lands or lifts. */
const TRUSTED_PACE = { least: 0.4, most: 2 };

/** `moves` takes each node's hull from rest to each step of the clip, and to its end. */
export function measureTread(
  hulls: readonly (readonly Vector3[])[],
  moves: readonly (readonly Matrix4[])[],
  height: number,
): Tread {
  const owners = hulls.flatMap((hull, node) => hull.map(() => node));
  const poses = moves.map((move) =>
    hulls.flatMap((hull, node) => hull.map((at) => at.clone().applyMatrix4(itemAt(move, node)))),
  );
  const travel = meanOf(itemAt(poses, TREAD_SAMPLES))
    .sub(meanOf(itemAt(poses, 0)))
    .setY(0);
  const floor = Math.min(...poses.map((pose) => Math.min(...pose.map(({ y }) => y))));
  const isDown = ({ y }: Vector3): boolean => y <= floor + CONTACT_SHARE * height;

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
    return isPlanted && pace >= TRUSTED_PACE.least && pace <= TRUSTED_PACE.most ? pace : 1;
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
