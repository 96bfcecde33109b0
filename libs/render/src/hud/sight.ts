// What the head-up display is painted from, and the strokes that its parts share.
import { toTicks, type Contact, type Point, type Pose, type Seat, type World } from '@podbay/sim';
import { COLORS, faded, type Brush, type TextStyle } from '../overlay/paint';
import { remembered } from '../overlay/remembered';
import { Stamps } from './stamps';
import type { Attributes } from './systems';

const BLINK_TICKS = toTicks(0.25);
const BLINK_DEPTH = 0.7;
const EDGE_COLOR = faded(COLORS.void, 0.7);
/** No text is smaller. */
const LABEL_SIZE = 14;

/** On the HUD, in units: a unit is a pixel of a 1280 by 720 monitor. */
export interface Place {
  x: number;
  y: number;
}

/** The part of the screen above the dash. */
export interface Windscreen {
  width: number;
  height: number;
  /** Where the view's own axis is. */
  centre: Place;
  pixelsPerUnit: number;
}

export interface HudState {
  world: World;
  tick: number;
  seat: Seat;
  pose: Pose;
  /** The mech's published attributes, by name. */
  attributes: Attributes;
  contacts: readonly Contact[];
  /** From 0, for nothing that blinks or flashes, to 1. */
  flashes: number;
  windscreen: Windscreen;
  /** Null for a point behind the eye. */
  project(point: Point): Place | null;
}

export interface Sight extends HudState {
  /** Where the boresight lands. The gyroscope moves the view about it, and never the aim. */
  aim: Place;
}

type LabelStyle = Partial<Pick<TextStyle, 'size' | 'color' | 'align' | 'outlined'>>;

export type HudPart = (brush: Brush, sight: Sight) => void;

export const stampsOf = remembered((brush: Brush) => new Stamps(brush));

export function numberOf({ attributes }: Pick<HudState, 'attributes'>, name: string): number {
  return Number(attributes[name] ?? 0);
}

/** The opacity of whatever blinks. With flashes turned off it stays lit. */
export function blinkOf({ tick, flashes }: Pick<HudState, 'tick' | 'flashes'>): number {
  return tick % (2 * BLINK_TICKS) < BLINK_TICKS ? 1 : 1 - BLINK_DEPTH * flashes;
}

/** Adds a run of lines to the brush's path. */
export function trace(brush: Brush, ...points: readonly (readonly [number, number])[]): void {
  points.forEach(([x, y], at) => (at === 0 ? brush.moveTo(x, y) : brush.lineTo(x, y)));
}

/** Strokes the path over a dark edge, so that it shows on snow as it does at night. */
export function etch(brush: Brush, color: string, width: number): void {
  brush.strokeStyle = EDGE_COLOR;
  brush.lineWidth = width + 2.5;
  brush.stroke();
  brush.strokeStyle = color;
  brush.lineWidth = width;
  brush.stroke();
}

export function fill(brush: Brush, color: string): void {
  brush.fillStyle = color;
  brush.fill();
}

/** Text straight over the scene, centred unless its style says otherwise. */
export function label(
  brush: Brush,
  text: string,
  x: number,
  y: number,
  { size = LABEL_SIZE, color = COLORS.text, align = 'center', outlined = true }: LabelStyle = {},
): void {
  stampsOf(brush).paint(text, x, y, { size, color, align, outlined });
}
