// The weapons display: each weapon's trigger and charge.
import { COLORS, faded, paintText } from '../overlay/paint';
import { openDisplay } from './canopy';
import { numberOf, type Gauge } from './cockpit';

export const weapons: Gauge = (brush, size, state) => {
  const area = openDisplay(brush, size, 3, 'Weapons');
  const list = state.seat.blueprint.weapons;
  const row = Math.min(24, area.height / list.length);

  list.forEach(({ name, title, trigger, color }, index) => {
    const y = area.y + index * row;
    const isLost = state.attributes[`${name}.state`] === 'destroyed';
    const charge = isLost ? 0 : numberOf(state, `${name}.charge`);
    brush.globalAlpha = state.attributes[`${name}.armed`] ? 1 : 0.4;
    const text = {
      size: row * 0.52,
      color: isLost ? COLORS.red : COLORS.text,
      weight: 500,
    } as const;
    paintText(brush, title, area.x, y + row * 0.3, text);
    paintText(brush, isLost ? 'LOST' : `T${trigger + 1}`, area.x + area.width, y + row * 0.3, {
      ...text,
      align: 'right',
    });
    brush.fillStyle = COLORS.line;
    brush.fillRect(area.x, y + row * 0.66, area.width, row * 0.17);
    brush.fillStyle = faded(color, charge < 1 ? 0.55 : 1);
    brush.fillRect(area.x, y + row * 0.66, area.width * charge, row * 0.17);
  });
  brush.globalAlpha = 1;
};
