// The two columns that flank the reticle: speed on the left, and the armour that is left on the right.
import { itemAt } from '@podbay/formats';
import { COLORS, faded, type Brush } from '../overlay/paint';
import { label, type HudPart, type Place } from './sight';
import { damageColorOf } from './signs';

const KILOMETRES_AN_HOUR = 3.6;
const TAPE = { reach: 262, drop: 46, cells: 12, pitch: 8, width: 11 };
const BACKING_COLOR = faded(COLORS.void, 0.5);
const UNLIT_COLOR = faded(COLORS.muted, 0.35);

interface Reading {
  /** From 0 to 1. */
  share: number;
  figure: string;
  caption: string;
  color: string;
}

export const speed: HudPart = (brush, { pose, seat, windscreen }) => {
  const isReversing = pose.speed < 0;
  paintTape(brush, windscreen.centre, -1, {
    share: Math.abs(pose.speed) / seat.blueprint.drive.topSpeed,
    figure: String(Math.round(Math.abs(pose.speed) * KILOMETRES_AN_HOUR)),
    caption: isReversing ? 'REVERSE' : 'KM/H',
    color: isReversing ? COLORS.amber : COLORS.cyan,
  });
};

/** Of the zone that is nearest to ending the mech. */
export const armour: HudPart = (brush, { world, seat, windscreen }) => {
  const zones = world.zonesOf(seat.index);
  const worst = Math.max(
    ...seat.blueprint.zones.map(({ vital, leg }, zone) => (vital || leg ? itemAt(zones, zone) : 0)),
  );
  paintTape(brush, windscreen.centre, 1, {
    share: 1 - worst,
    figure: `${Math.round((1 - worst) * 100)}%`,
    caption: 'ARMOUR',
    color: damageColorOf(worst),
  });
};

function paintTape(brush: Brush, centre: Place, side: -1 | 1, reading: Reading): void {
  const { reach, drop, cells, pitch, width } = TAPE;
  const { share, figure, caption, color } = reading;
  const [x, top] = [centre.x + side * reach, centre.y + drop];
  const foot = top + cells * pitch;
  brush.fillStyle = BACKING_COLOR;
  brush.fillRect(x - width / 2 - 2, top - 2, width + 4, cells * pitch + 2);
  const lit = Math.ceil(share * cells - 0.05);
  brush.fillStyle = color;
  for (let cell = 1; cell <= cells; cell++) {
    if (cell === lit + 1) brush.fillStyle = UNLIT_COLOR;
    brush.fillRect(x - width / 2, foot - cell * pitch, width, pitch - 2);
  }

  const align = side < 0 ? 'right' : 'left';
  label(brush, figure, x + side * 15, foot - 34, { size: 28, align });
  label(brush, caption, x + side * 15, foot - 9, { color, align });
}
