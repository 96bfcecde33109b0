// A callsign over each mech that the camera can see.
import {
  add,
  centreOf,
  clamp,
  DEGREE,
  distance,
  integrityOf,
  type Point,
  type World,
} from '@podbay/sim';
import type { Lens } from '../scene/lens';
import type { Named } from './captions';
import { paintIntegrity } from './marks';
import {
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type Size,
  type TextStyle,
} from './paint';

export interface NameTag extends Named {
  integrity: number;
  /** Just over the mech's head. */
  anchor: Point;
  /** How far off it looks, which through a zoom is nearer than it is. */
  metres: number;
  /** This casts a ray, so it is asked only of a tag that has a place in the picture. */
  isInSight(): boolean;
}

/** A point's place on the overlay, or null when it is behind the camera. */
export type Projection = (point: Point) => { x: number; y: number } | null;

const RANGE_METRES = 450;
const FADE_METRES = 60;
/** The range is for a lens as wide as this, or wider. */
const UNZOOMED = Math.tan((40 * DEGREE) / 2);
const HEIGHT = 26;
const POINTER = 7;
const CALLSIGN: TextStyle = { size: 16, align: 'center', maxWidth: 210 };

/** Nearest first. The followed pilot has the caption instead. */
export function nameTagsAt(
  world: World,
  tick: number,
  { eye, fieldOfView }: Pick<Lens, 'eye' | 'fieldOfView'>,
  goal: number | null,
): NameTag[] {
  const zoom = Math.max(1, UNZOOMED / Math.tan(fieldOfView / 2));
  return world
    .mechsAt(tick)
    .flatMap((mech): NameTag[] => {
      const { index, callsign, teamColor: color, blueprint } = mech.seat;
      const metres = distance(eye, mech.pose) / zoom;
      if (index === goal || metres > RANGE_METRES) return [];
      const isInSight = (): boolean => world.mission.ground.canSee(eye, centreOf(mech));
      const anchor = add(mech.pose, { x: 0, y: blueprint.body.height + 1.5, z: 0 });
      return [{ callsign, color, integrity: integrityOf(world, index), anchor, metres, isInSight }];
    })
    .sort((a, b) => a.metres - b.metres);
}

/** A tag is left out where it would lie under a nearer one, or under any of the `panels`. */
export function paintNameTags(
  brush: Brush,
  screen: Size,
  tags: readonly NameTag[],
  project: Projection,
  panels: readonly Rect[],
): void {
  const taken: Rect[] = [];
  for (const tag of tags) {
    const at = project(tag.anchor);
    if (!at || at.x < 0 || at.x > screen.width || at.y < 0 || at.y > screen.height) continue;
    const width = Math.max(56, textWidth(brush, tag.callsign, CALLSIGN) + 20);
    const x = clamp(at.x - width / 2, 0, screen.width - width);
    const plate = { x, y: Math.max(0, at.y - POINTER - HEIGHT), width, height: HEIGHT };
    const whole = { ...plate, height: HEIGHT + POINTER };
    if (panels.some((panel) => overlap(whole, panel))) continue;
    if (taken.some((other) => overlap(plate, other)) || !tag.isInSight()) continue;
    taken.push(plate);
    brush.globalAlpha = clamp((RANGE_METRES - tag.metres) / FADE_METRES, 0, 1);
    paintTag(brush, tag, plate);
  }
  brush.globalAlpha = 1;
}

function paintTag(brush: Brush, tag: NameTag, plate: Rect): void {
  const [middle, bottom] = [plate.x + plate.width / 2, plate.y + plate.height];
  paintPlate(brush, plate, 5);
  paintText(brush, tag.callsign, middle, plate.y + 11, CALLSIGN);
  const bar = { x: plate.x + 8, y: bottom - 5, width: plate.width - 16, height: 2 };
  paintIntegrity(brush, bar, tag.integrity);
  brush.beginPath();
  brush.moveTo(middle - POINTER, bottom);
  brush.lineTo(middle + POINTER, bottom);
  brush.lineTo(middle, bottom + POINTER);
  brush.fillStyle = tag.color;
  brush.fill();
}

export function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
