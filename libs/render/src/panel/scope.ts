// The radar's scope: its rings, the map's lines, the objective and the contacts. Up is where the torso faces.
import { itemAt, type LineLayer } from '@podbay/formats';
import {
  facingOf,
  groundDistance,
  objectiveOf,
  poseOf,
  turned,
  type DisplayState,
  type Mark,
  type Spot,
} from '@podbay/sim';
import { paintSign, SIGN_COLORS, type Sign } from '../hud/signs';
import { faded, type Brush } from '../overlay/paint';
import { remembered } from '../overlay/remembered';
import { paintArrow } from './meters';
import { centreOf, frameBox, PHOSPHOR } from './phosphor';

/** Room for what sits on the rim. */
const RIM = 7;
const RINGS = 4;
const TICKS = 24;
const HALF_VIEW_RADIANS = 0.7;
const SIGN_RADIUS = 5;

/** In units from the scope's centre, to the nearest quarter. */
export interface Blip {
  sign: Sign;
  x: number;
  y: number;
  isTarget: boolean;
}

const pathOf = remembered(({ lines }: LineLayer) => {
  const path = new Path2D();
  for (const line of lines) {
    path.moveTo(...itemAt(line, 0));
    for (const [x, z] of line.slice(1)) path.lineTo(x, z);
  }
  return path;
});

/** The parts of a scope that never move, about its centre. */
const graticuleOf = remembered(({ widget }: Mark['gauge']) => {
  const radius = centreOf(widget.box).radius - RIM;
  const [view, rings, rim] = [new Path2D(), new Path2D(), new Path2D()];
  view.moveTo(0, 0);
  view.arc(0, 0, radius, -Math.PI / 2 - HALF_VIEW_RADIANS, -Math.PI / 2 + HALF_VIEW_RADIANS);
  for (let ring = 1; ring <= RINGS; ring++) {
    const [path, reach] = [ring === RINGS ? rim : rings, (radius * ring) / RINGS];
    path.moveTo(reach, 0);
    path.arc(0, 0, reach, 0, 2 * Math.PI);
  }
  for (let tick = 0; tick < TICKS; tick++) {
    const angle = (2 * Math.PI * tick) / TICKS;
    const reach = radius + (tick % (TICKS / 4) === 0 ? 6 : 3);
    rim.moveTo(radius * Math.cos(angle), radius * Math.sin(angle));
    rim.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  return { view, rings, rim };
});

/** The pilot's own mech is in the middle, pointing as its legs do. */
export function paintRings(brush: Brush, { gauge, box }: Mark, twist: number, color: string): void {
  const { x, y } = centreOf(box);
  const { view, rings, rim } = graticuleOf(gauge);
  brush.save();
  brush.translate(x, y);
  brush.fillStyle = faded(color, 0.1);
  brush.fill(view);
  brush.lineWidth = 1;
  brush.strokeStyle = faded(color, 0.22);
  brush.stroke(rings);
  brush.strokeStyle = faded(color, 0.7);
  brush.stroke(rim);
  brush.rotate(twist);
  paintArrow(brush, 7, PHOSPHOR.bright);
  brush.restore();
}

export function paintLineMap(brush: Brush, mark: Mark, state: DisplayState): void {
  const { x, y, radius } = centreOf(mark.box);
  const [pose, scale] = [poseOf(state), scaleOf(mark)];
  brush.save();
  brush.beginPath();
  brush.arc(x, y, radius - RIM, 0, 2 * Math.PI);
  brush.clip();
  brush.translate(x, y);
  brush.rotate(facingOf(state));
  brush.scale(scale, scale);
  brush.translate(-pose.x, -pose.z);
  // The contacts must stand out from it.
  brush.globalAlpha *= 0.7;
  brush.lineWidth = 0.9 / scale;
  for (const layer of state.world.mission.map.lineMap) {
    brush.strokeStyle = layer.color;
    brush.stroke(pathOf(layer));
  }
  brush.restore();
}

export function contactBlips(mark: Mark, state: DisplayState): Blip[] {
  const plot = plotterOf(mark, state);
  const target = state.attributes['HUD.target'];
  return state.contacts.map((contact) =>
    plot(contact, contact.isAlly ? 'ally' : 'enemy', contact.seat === target),
  );
}

/** None for the pilot who is carrying it. */
export function objectiveBlips(mark: Mark, state: DisplayState): Blip[] {
  const { world, seat, tick } = state;
  const objective = objectiveOf(world, seat.index, tick);
  if (!objective || (objective.kind === 'beacon' && objective.holder === seat.index)) return [];
  return [plotterOf(mark, state)(objective, 'objective', false)];
}

export function paintBlips(brush: Brush, { box }: Mark, blips: readonly Blip[]): void {
  const centre = centreOf(box);
  for (const blip of blips) {
    const [x, y] = [centre.x + blip.x, centre.y + blip.y];
    paintSign(brush, blip.sign, x, y, SIGN_RADIUS);
    if (!blip.isTarget) continue;
    const frame = { x: x - RIM, y: y - RIM, width: 2 * RIM, height: 2 * RIM };
    frameBox(brush, frame, SIGN_COLORS.objective);
  }
}

/** In units to the metre. */
function scaleOf({ box, value }: Mark): number {
  return (centreOf(box).radius - RIM) / Math.max(1, Number(value));
}

/** What is beyond the scope's range sits on its rim. */
function plotterOf(
  mark: Mark,
  state: DisplayState,
): (spot: Spot, sign: Sign, isTarget: boolean) => Blip {
  const [pose, facing, scale] = [poseOf(state), facingOf(state), scaleOf(mark)];
  return (spot, sign, isTarget) => {
    const within = Math.min(1, Number(mark.value) / Math.max(1, groundDistance(pose, spot)));
    const { x, z } = turned({ x: spot.x - pose.x, y: 0, z: spot.z - pose.z }, -facing);
    const placed = (metres: number): number => Math.round(4 * metres * within * scale) / 4 + 0;
    return { sign, x: placed(x), y: placed(z), isTarget };
  };
}
