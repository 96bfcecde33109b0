// What the cockpit's instruments are drawn from.
import {
  aimedRay,
  along,
  toTicks,
  viewOf,
  type Contact,
  type Point,
  type Pose,
  type Seat,
  type World,
} from '@podbay/sim';
import type { Brush, Rect, Size } from '../overlay/paint';
import type { Attributes } from './systems';

const BLINK_TICKS = toTicks(0.25);
const OPEN_SKY_METRES = 1000;

export interface CockpitState {
  world: World;
  tick: number;
  seat: Seat;
  pose: Pose;
  /** The mech's published attributes, by name. */
  attributes: Attributes;
  contacts: readonly Contact[];
  /** Where a point of the world is on the canvas, in CSS pixels. */
  project(point: Point): { x: number; y: number } | null;
}

/** Paints one instrument. The canvas is at least 1280 by 720 units, whatever its size in pixels. */
export type Gauge = (brush: Brush, size: Size, state: CockpitState) => void;

/** An instrument that is set in the canopy's frame, and stays painted until its reading changes. */
export interface Display {
  /** All that it may mark. */
  bounds(size: Size): Rect;
  reading(state: CockpitState): unknown;
  gauges: readonly Gauge[];
}

export function numberOf({ attributes }: CockpitState, name: string): number {
  return Number(attributes[name] ?? 0);
}

export function isBlinkOn(tick: number): boolean {
  return tick % (2 * BLINK_TICKS) < BLINK_TICKS;
}

/** Where a point of the world is, in the canvas's units. Null when it is behind the eye. */
export function placeOf(
  brush: Brush,
  { width }: Size,
  { project }: CockpitState,
  point: Point,
): { x: number; y: number } | null {
  const [at, scale] = [project(point), width / brush.canvas.clientWidth];
  return at && { x: at.x * scale, y: at.y * scale };
}

/** Where the boresight lands. The gyroscope moves the view about it, and never the aim. */
export function aimPointOf(
  brush: Brush,
  size: Size,
  state: CockpitState,
): { x: number; y: number } {
  const { eye, yaw, pitch } = viewOf(state.seat.blueprint, state.pose);
  const point = along(aimedRay(eye, yaw, pitch), numberOf(state, 'HUD.range') || OPEN_SKY_METRES);
  return placeOf(brush, size, state, point) ?? { x: size.width / 2, y: size.height / 2 };
}

export function tracePath(brush: Brush, points: readonly (readonly [number, number])[]): void {
  brush.beginPath();
  for (const [x, y] of points) brush.lineTo(x, y);
}

export function stroke(brush: Brush, color: string, width: number): void {
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
}

export function fill(brush: Brush, color: string): void {
  brush.fillStyle = color;
  brush.fill();
}
