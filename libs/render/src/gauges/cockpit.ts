// What the cockpit's instruments are drawn from.
import type { AttributeValue, Contact, Point, Pose, Seat, World } from '@podbay/sim';
import type { Brush, Size } from '../overlay/paint';

export interface CockpitState {
  world: World;
  tick: number;
  seat: Seat;
  pose: Pose;
  /** The mech's published attributes, by name. */
  attributes: Readonly<Record<string, AttributeValue>>;
  contacts: readonly Contact[];
  /** Where a point of the world is on the canvas, in CSS pixels. */
  project(point: Point): { x: number; y: number } | null;
}

/** Paints one instrument. The canvas is at least 1280 by 720 units, whatever its size in pixels. */
export type Gauge = (brush: Brush, size: Size, state: CockpitState) => void;

export function numberOf({ attributes }: CockpitState, name: string): number {
  return Number(attributes[name] ?? 0);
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
