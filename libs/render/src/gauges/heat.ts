// The heat display, in the sill: each loop's temperature and valve, its leaks, and the coolant left.
import { COLORS, faded, paintText, type Brush, type Rect } from '../overlay/paint';
import { heatGlassOf, openGlass } from './canopy';
import { isBlinkOn, numberOf, type CockpitState, type Gauge } from './cockpit';
import { loopsOf, type LoopReading } from './systems';

const TANK_WIDTH = 74;
const CELLS = 8;
const VALVE_STEPS = 4;
const LOW_COOLANT = 0.25;
const STATE_COLORS = { normal: COLORS.cyan, degraded: COLORS.amber, failed: COLORS.red };
const LABEL = { size: 11, color: COLORS.muted, spacing: 0.14 } as const;

export const heat: Gauge = (brush, size, state) => {
  const area = openGlass(brush, heatGlassOf(size), 'Heat');
  const loops = loopsOf(state.seat.blueprint, state.attributes);
  const width = (area.width - TANK_WIDTH) / loops.length;
  loops.forEach((loop, index) => {
    paintLoop(brush, { ...area, x: area.x + index * width, width }, loop, index + 1, state.tick);
  });
  paintNews(brush, area.x + 48, area.y - 13, loops, state);

  const level = numberOf(state, 'Reservoir.level');
  const color = level <= LOW_COOLANT ? COLORS.red : COLORS.green;
  const tank = { ...area, x: area.x + area.width - TANK_WIDTH + 6 };
  paintText(brush, 'COOLANT', tank.x, area.y - 13, LABEL);
  paintColumn(brush, tank, level, color);
  paintText(brush, `${Math.round(level * 100)}%`, area.x + area.width, area.y + area.height / 2, {
    size: 19,
    color,
    align: 'right',
  });
};

function paintLoop(
  brush: Brush,
  area: Rect,
  { kelvins, share, state, valve, isLeaking }: LoopReading,
  place: number,
  tick: number,
): void {
  const color = STATE_COLORS[state];
  const x = area.x + 15;
  paintColumn(brush, area, Math.max(share, 1 / CELLS), color);
  if (isLeaking && isBlinkOn(tick)) {
    paintText(brush, 'LEAK', x, area.y + 6, { size: 11, color: COLORS.red });
  } else paintText(brush, String(place), x, area.y + 6, LABEL);
  paintText(brush, String(Math.round(kelvins)), x, area.y + 23, { size: 15, color });

  const valveY = area.y + area.height - 7;
  if (valve === 0) {
    paintText(brush, 'SHUT', x, valveY + 3, { size: 11, color: COLORS.amber });
    return;
  }
  for (let step = 0; step < VALVE_STEPS; step++) {
    brush.fillStyle = step < valve ? COLORS.text : COLORS.line;
    brush.fillRect(x + step * 7, valveY, 5, 7);
  }
}

function paintColumn(brush: Brush, { x, y, height }: Rect, share: number, color: string): void {
  const pitch = (height + 1.5) / CELLS;
  for (let cell = 0; cell < CELLS; cell++) {
    brush.fillStyle = cell < Math.round(share * CELLS) ? color : faded(COLORS.line, 0.8);
    brush.fillRect(x, y + height + 1.5 - (cell + 1) * pitch, 10, pitch - 1.5);
  }
}

function paintNews(
  brush: Brush,
  x: number,
  y: number,
  loops: readonly LoopReading[],
  { attributes, tick }: CockpitState,
): void {
  const say = (news: string, color: string): void =>
    void paintText(brush, news, x, y, { ...LABEL, color });
  if (attributes['Reservoir.flushing']) say('FLUSHING', COLORS.green);
  else if (loops.some(({ state }) => state === 'failed')) {
    say('OVERHEATED', faded(COLORS.red, isBlinkOn(tick) ? 1 : 0.4));
  } else if (loops.some(({ state }) => state === 'degraded')) say('RUNNING HOT', COLORS.amber);
}
