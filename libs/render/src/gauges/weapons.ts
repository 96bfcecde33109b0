// The weapons display: each weapon's trigger, charge and ammunition, or why it will not fire.
import { HANDLING } from '@podbay/sim';
import { COLORS, faded, paintText } from '../overlay/paint';
import { openDisplay } from './canopy';
import type { Gauge } from './cockpit';
import { weaponsOf } from './systems';

const TRIGGER_WIDTH = 15;

export const weapons: Gauge = (brush, size, { seat, attributes }) => {
  const area = openDisplay(brush, size, 3, 'Weapons');
  const list = weaponsOf(seat.blueprint, attributes);
  const { triggerGroups } = HANDLING[seat.experience];
  const row = Math.min(24, (area.height + 6) / list.length);
  const [left, right] = [area.x + (triggerGroups ? TRIGGER_WIDTH : 0), area.x + area.width];

  list.forEach(({ weapon, trigger, charge, isArmed, rounds, outage }, index) => {
    const top = area.y - 3 + index * row;
    const [y, barY] = [top + (row - 4) / 2, top + row - 3.5];
    const text = { size: Math.min(13, row * 0.72), weight: 500 } as const;
    brush.globalAlpha = isArmed ? 1 : 0.45;

    const figure = { ...text, weight: 700, color: outage ? COLORS.red : COLORS.amber } as const;
    if (triggerGroups) {
      paintText(brush, String(trigger + 1), area.x, y + 1, { ...figure, color: COLORS.cyan });
    }
    const note = outage ?? String(rounds ?? '');
    const taken = paintText(brush, note, right, y, { ...figure, align: 'right' });
    paintText(brush, weapon.title, left, y, { ...text, maxWidth: right - left - taken - 6 });

    brush.fillStyle = outage ? faded(COLORS.red, 0.4) : COLORS.line;
    brush.fillRect(left, barY, right - left, 2.5);
    brush.fillStyle = faded(weapon.color, charge < 1 ? 0.55 : 1);
    brush.fillRect(left, barY, outage ? 0 : (right - left) * charge, 2.5);
  });
  brush.globalAlpha = 1;
};
