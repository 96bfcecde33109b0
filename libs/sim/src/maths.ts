// Small geometry. +Y is up, angles turn about it, and a heading of 0 faces -Z.

export interface Spot {
  x: number;
  z: number;
}

export interface Point extends Spot {
  y: number;
}

export interface Ray {
  origin: Point;
  /** Of length 1. */
  direction: Point;
}

export const DEGREE = Math.PI / 180;

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1 as `share` goes from 0 to 1, starting and stopping gently. */
export function smoothStep(share: number): number {
  return share * share * (3 - 2 * share);
}

export function moveToward(value: number, target: number, maxStep: number): number {
  return Math.abs(target - value) <= maxStep ? target : value + Math.sign(target - value) * maxStep;
}

/** Into [-π, π]. */
export function wrapAngle(radians: number): number {
  return radians - 2 * Math.PI * Math.round(radians / (2 * Math.PI));
}

export function groundDistance(a: Spot, b: Spot): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.z - b.z) ** 2);
}

export function distance(a: Point, b: Point): number {
  return Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2 + (a.z - b.z) ** 2);
}

/** The heading that faces from one spot to another. */
export function bearing(from: Spot, to: Spot): number {
  return Math.atan2(from.x - to.x, from.z - to.z);
}

export function ahead(from: Spot, heading: number, metres: number): Spot {
  return { x: from.x - Math.sin(heading) * metres, z: from.z - Math.cos(heading) * metres };
}

export function turned({ x, y, z }: Point, yaw: number): Point {
  const sin = Math.sin(yaw);
  const cos = Math.cos(yaw);
  return { x: x * cos + z * sin, y, z: z * cos - x * sin };
}

/** Two coordinates, turned in their own plane. */
export function spun(a: number, b: number, angle: number): [number, number] {
  return [a * Math.cos(angle) - b * Math.sin(angle), a * Math.sin(angle) + b * Math.cos(angle)];
}

export function add(a: Point, b: Point): Point {
  return { x: a.x + b.x, y: a.y + b.y, z: a.z + b.z };
}

export function subtract(a: Point, b: Point): Point {
  return { x: a.x - b.x, y: a.y - b.y, z: a.z - b.z };
}

export function scaled({ x, y, z }: Point, factor: number): Point {
  return { x: x * factor, y: y * factor, z: z * factor };
}

export function aimedRay(origin: Point, yaw: number, pitch: number): Ray {
  return { origin, direction: turned({ x: 0, y: Math.sin(pitch), z: -Math.cos(pitch) }, yaw) };
}

export function rayToward(origin: Point, target: Point): Ray {
  const { x, y, z } = subtract(target, origin);
  const length = distance(origin, target) || 1;
  return { origin, direction: { x: x / length, y: y / length, z: z / length } };
}

export function along({ origin, direction }: Ray, metres: number): Point {
  return {
    x: origin.x + direction.x * metres,
    y: origin.y + direction.y * metres,
    z: origin.z + direction.z * metres,
  };
}

/** The ray as it is seen from a frame that stands at `origin`, turned by `yaw`. */
export function rayInFrame(ray: Ray, origin: Point, yaw: number): Ray {
  return {
    origin: turned(subtract(ray.origin, origin), -yaw),
    direction: turned(ray.direction, -yaw),
  };
}
