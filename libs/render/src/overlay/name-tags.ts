// A callsign over each mech that the camera can see.
import { add, centreOf, clamp, distance, integrityOf, type Point, type World } from '@podbay/sim';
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
  metres: number;
}

/** A point's place on the overlay, or null when it is behind the camera. */
export type Projection = (point: Point) => { x: number; y: number } | null;

const RANGE_METRES = 450;
const FADE_METRES = 60;
const HEIGHT = 26;
const POINTER = 7;
const CALLSIGN: TextStyle = { size: 16, align: 'center', maxWidth: 150 };

/** Nearest first. The followed pilot has the caption instead. */
export function nameTagsAt(world: World, tick: number, eye: Point, goal: number): NameTag[] {
  return world
    .mechsAt(tick)
    .flatMap((mech): NameTag[] => {
      const { index, callsign, color, blueprint } = mech.seat;
      const metres = distance(eye, mech.pose);
      if (index === goal || metres > RANGE_METRES) return [];
      if (!world.mission.ground.canSee(eye, centreOf(mech))) return [];
      const anchor = add(mech.pose, { x: 0, y: blueprint.body.height + 1.5, z: 0 });
      return [{ callsign, color, integrity: integrityOf(world, index), anchor, metres }];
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
    if (!at || at.x < 0 || at.x > screen.width) continue;
    const width = Math.max(56, textWidth(brush, tag.callsign, CALLSIGN) + 20);
    const plate = { x: at.x - width / 2, y: at.y - POINTER - HEIGHT, width, height: HEIGHT };
    const whole = { ...plate, height: HEIGHT + POINTER };
    if (panels.some((panel) => overlap(whole, panel))) continue;
    if (taken.some((other) => overlap(plate, other))) continue;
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

function overlap(a: Rect, b: Rect): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
