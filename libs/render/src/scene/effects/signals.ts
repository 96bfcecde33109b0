// What shows of a mech's systems from outside: escaping coolant, and its searchlight.
import {
  ahead,
  aimedRay,
  along,
  centreOf,
  toSeconds,
  viewOf,
  type Ground,
  type Presence,
} from '@podbay/sim';
import { colorOf } from '../shading/color';
import type { Brush } from './brush';
import { drawPlume, type Particles } from './particles';
import { wakeOf } from './trails';

const VAPOUR: Particles = {
  stroke: 'smoke',
  count: 14,
  seconds: 1.1,
  throwMetres: 5,
  climbMetres: 3,
  radii: [0.7, 2.8],
  colors: ['#d8fbff', '#ffffff'],
  opacity: 0.5,
};
const LAMP_COLOR = '#fff1cf';
const LAMP_DIP_RADIANS = 0.06;
const LIT_METRES = [30, 55, 90, 135];

export function drawVapour(brush: Brush, mech: Presence, tick: number): void {
  const { pose, seat } = mech;
  const vent = {
    ...centreOf(mech),
    ...ahead(pose, pose.heading + pose.twist, -seat.blueprint.body.radius / 2),
  };
  drawPlume(brush, VAPOUR, vent, { seconds: toSeconds(tick), drift: wakeOf(pose, 0.7) });
}

/** `darkness` runs from 0 by day to 1 by night. From inside, only what it lights is seen. */
export function drawSearchlight(
  brush: Brush,
  { pose, seat }: Presence,
  { ground, darkness, isInside }: { ground: Ground; darkness: number; isInside: boolean },
): void {
  const { eye, yaw } = viewOf(seat.blueprint, { ...pose, look: 'forward' });
  const beam = aimedRay(eye, yaw, -LAMP_DIP_RADIANS);
  const color = colorOf(LAMP_COLOR);
  const reach = ground.cast(beam, Math.max(...LIT_METRES));

  for (const metres of LIT_METRES.filter((metres) => metres <= reach)) {
    const spot = along(beam, metres);
    const floor = { ...spot, y: ground.floorAt(spot, spot.y) };
    brush.pool(floor, metres * 0.42, color, 0.04 + 0.3 * darkness);
  }
  brush.glow(along(beam, reach), 3 + reach * 0.12, color, 0.25 * darkness);
  if (isInside) return;
  const lamp = along(beam, 1.5);
  brush.glow(lamp, 2.2 + 3 * darkness, color, 0.9);
  brush.streak(lamp, along(beam, reach / 2), 1.6, color, 0.16 * darkness);
}
