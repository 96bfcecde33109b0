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
import { paintArrow } from './meters';
import { centreOf, frameBox, PHOSPHOR, strokePath } from './phosphor';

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

const paths = new WeakMap<LineLayer, Path2D>();

/** The pilot's own mech is in the middle, pointing as its legs do. */
export function paintRings(brush: Brush, { box }: Mark, twist: number, color: string): void {
  const { x, y, radius: outer } = centreOf(box);
  const radius = outer - RIM;
  brush.save();
  brush.translate(x, y);
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.arc(0, 0, radius, -Math.PI / 2 - HALF_VIEW_RADIANS, -Math.PI / 2 + HALF_VIEW_RADIANS);
  brush.fillStyle = faded(color, 0.1);
  brush.fill();
  for (let ring = 1; ring <= RINGS; ring++) {
    brush.beginPath();
    brush.arc(0, 0, (radius * ring) / RINGS, 0, 2 * Math.PI);
    strokePath(brush, faded(color, ring === RINGS ? 0.7 : 0.22), 1);
  }
  brush.beginPath();
  for (let tick = 0; tick < TICKS; tick++) {
    const angle = (2 * Math.PI * tick) / TICKS;
    const reach = radius + (tick % (TICKS / 4) === 0 ? 6 : 3);
    brush.moveTo(radius * Math.cos(angle), radius * Math.sin(angle));
    brush.lineTo(reach * Math.cos(angle), reach * Math.sin(angle));
  }
  strokePath(brush, faded(color, 0.7), 1);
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
  return state.contacts.map((contact) => ({
    sign: contact.isAlly ? 'ally' : 'enemy',
    ...plot(mark, state, contact),
    isTarget: contact.seat === state.attributes['HUD.target'],
  }));
}

/** None for the pilot who is carrying it. */
export function objectiveBlips(mark: Mark, state: DisplayState): Blip[] {
  const { world, seat, tick } = state;
  const objective = objectiveOf(world, seat.index, tick);
  if (!objective || (objective.kind === 'beacon' && objective.holder === seat.index)) return [];
  return [{ sign: 'objective', ...plot(mark, state, objective), isTarget: false }];
}

export function paintBlips(brush: Brush, { box }: Mark, blips: readonly Blip[]): void {
  const centre = centreOf(box);
  for (const { sign, isTarget, ...at } of blips) {
    const [x, y] = [centre.x + at.x, centre.y + at.y];
    paintSign(brush, sign, x, y, SIGN_RADIUS);
    if (!isTarget) continue;
    const frame = { x: x - RIM, y: y - RIM, width: 2 * RIM, height: 2 * RIM };
    frameBox(brush, frame, SIGN_COLORS.objective);
  }
}

/** In units to the metre. */
function scaleOf({ box, value }: Mark): number {
  return (centreOf(box).radius - RIM) / Math.max(1, Number(value));
}

/** What is beyond the scope's range sits on its rim. */
function plot(mark: Mark, state: DisplayState, spot: Spot): { x: number; y: number } {
  const pose = poseOf(state);
  const within = Math.min(1, Number(mark.value) / Math.max(1, groundDistance(pose, spot)));
  const { x, z } = turned({ x: spot.x - pose.x, y: 0, z: spot.z - pose.z }, -facingOf(state));
  const placed = (metres: number): number =>
    Math.round(4 * metres * within * scaleOf(mark)) / 4 + 0;
  return { x: placed(x), y: placed(z) };
}

function pathOf(layer: LineLayer): Path2D {
  const path = paths.get(layer) ?? new Path2D();
  if (paths.has(layer)) return path;
  for (const line of layer.lines) {
    path.moveTo(...itemAt(line, 0));
    for (const [x, z] of line.slice(1)) path.lineTo(x, z);
  }
  paths.set(layer, path);
  return path;
}
