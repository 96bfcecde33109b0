// The mechs on the tactical map: an arrow for each, the way its torso faces, and its pilot's name.
import { integrityOf, type Presence } from '@podbay/sim';
import { trace, type Place } from '../hud/sight';
import { paintIntegrity } from '../overlay/marks';
import { overlap } from '../overlay/name-tags';
import {
  COLORS,
  faded,
  paintPlate,
  paintText,
  textWidth,
  type Brush,
  type Rect,
  type TextStyle,
} from '../overlay/paint';
import { legible, type MapScene } from './history';
import { placeOnMap } from './map-frame';

/** In the frame's units. */
const ARROW = 7;
const CONE = { reach: 34, halfRadians: 0.45 };
const LABEL = { height: 17, size: 11, padding: 5, maxWidth: 90 };
/** A finger is not a fine pointer. */
const PICKING_PIXELS = 28;

/** A mech as it was painted. One in a crowd may have no room for its label. */
export interface Counter extends Place {
  seat: number;
  label: Rect | null;
}

export function paintCounters(brush: Brush, scene: MapScene): Counter[] {
  const { frame, world, tick, seat } = scene;
  const { unit, box } = frame;
  // The chosen pilot is labelled first, and painted last.
  const mechs = world
    .mechsAt(tick)
    .map((mech) => ({ mech, ...placeOnMap(frame, mech.pose) }))
    .sort((a, b) => Number(b.mech.seat.index === seat) - Number(a.mech.seat.index === seat));
  for (const { mech, x, y } of mechs.toReversed()) {
    brush.save();
    brush.transform(unit, 0, 0, unit, x, y);
    paintArrow(brush, mech, mech.seat.index === seat);
    brush.restore();
  }

  const reach = ARROW * unit;
  const taken = mechs.map(({ x, y }): Rect => ({
    x: x - reach,
    y: y - reach,
    width: 2 * reach,
    height: 2 * reach,
  }));
  const style: TextStyle = { size: LABEL.size * unit, maxWidth: LABEL.maxWidth * unit };
  return mechs.map(({ mech, x, y }) => {
    const { index, callsign } = mech.seat;
    const width = textWidth(brush, callsign, style) + 2 * LABEL.padding * unit;
    const label = berthsAround({ x, y }, width, LABEL.height * unit, 1.7 * reach).find(
      (berth) => isWithin(berth, box) && !taken.some((other) => overlap(berth, other)),
    );
    if (label) {
      taken.push(label);
      paintLabel(brush, scene, mech, label, style);
    }
    return { seat: index, x, y, label: label ?? null };
  });
}

/** The seat whose label is at a place, or else whose mech is nearest, if any is near. */
export function seatAt(counters: readonly Counter[], place: Place): number | null {
  const pixelsTo = ({ x, y, label }: Counter): number =>
    label && isWithin({ ...place, width: 0, height: 0 }, label)
      ? 0
      : Math.hypot(x - place.x, y - place.y);
  const [nearest] = counters.toSorted((a, b) => pixelsTo(a) - pixelsTo(b));
  return nearest && pixelsTo(nearest) <= PICKING_PIXELS ? nearest.seat : null;
}

function paintArrow(brush: Brush, { pose, seat }: Presence, isChosen: boolean): void {
  const color = legible(seat.teamColor);
  brush.rotate(-pose.heading);
  const facing = -pose.twist - Math.PI / 2;
  const glow = brush.createRadialGradient(0, 0, 0, 0, 0, CONE.reach);
  glow.addColorStop(0, faded(color, 0.6));
  glow.addColorStop(1, faded(color, 0));
  brush.beginPath();
  brush.moveTo(0, 0);
  brush.arc(0, 0, CONE.reach, facing - CONE.halfRadians, facing + CONE.halfRadians);
  brush.fillStyle = glow;
  brush.fill();

  brush.beginPath();
  trace(brush, [0, -ARROW], [0.8 * ARROW, ARROW], [0, 0.45 * ARROW], [-0.8 * ARROW, ARROW]);
  brush.closePath();
  brush.lineWidth = 3;
  brush.strokeStyle = COLORS.void;
  brush.stroke();
  brush.fillStyle = color;
  brush.fill();
  if (!isChosen) return;
  brush.beginPath();
  brush.arc(0, 0, 1.6 * ARROW, 0, 2 * Math.PI);
  brush.lineWidth = 1.5;
  brush.strokeStyle = COLORS.amber;
  brush.stroke();
}

function paintLabel(
  brush: Brush,
  { frame: { unit }, world, seat: chosen }: MapScene,
  { seat }: Presence,
  plate: Rect,
  style: TextStyle,
): void {
  const [x, width] = [plate.x + LABEL.padding * unit, plate.width - 2 * LABEL.padding * unit];
  const color = seat.index === chosen ? COLORS.amber : COLORS.text;
  paintPlate(brush, plate, 3 * unit, faded(COLORS.void, 0.8));
  paintText(brush, seat.callsign, x, plate.y + 7 * unit, { ...style, color });
  const bar = { x, y: plate.y + plate.height - 3.5 * unit, width, height: 1.5 * unit };
  paintIntegrity(brush, bar, integrityOf(world, seat.index));
}

/** Best first: above, below, and then to each side. */
function berthsAround({ x, y }: Place, width: number, height: number, gap: number): Rect[] {
  return [
    { x: x - width / 2, y: y - gap - height },
    { x: x - width / 2, y: y + gap },
    { x: x + gap, y: y - height / 2 },
    { x: x - gap - width, y: y - height / 2 },
  ].map((corner) => ({ ...corner, width, height }));
}

function isWithin(inner: Rect, outer: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}
