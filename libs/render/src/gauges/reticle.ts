// What is drawn round the point of aim: the reticle, and hits given and taken.
import { bearing, toTicks, viewOf } from '@podbay/sim';
import { COLORS, faded, paintText } from '../overlay/paint';
import { aimPointOf, fill, numberOf, stroke, tracePath, type Gauge } from './cockpit';
import { weaponsOf } from './systems';

const HIT_MARK_TICKS = toTicks(0.45);
const HIT_ARC_TICKS = toTicks(1.4);
const QUARTERS = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2);
const LOOK_CAPTIONS = {
  forward: '',
  left: 'LEFT VIEW',
  right: 'RIGHT VIEW',
  behind: 'REAR VIEW',
  down: 'DOWN VIEW',
};

export const reticle: Gauge = (brush, size, state) => {
  const usual = state.attributes['HUD.onAlly'] ? COLORS.green : COLORS.text;
  const color = state.attributes['HUD.onTarget'] ? COLORS.red : usual;
  const aim = aimPointOf(brush, size, state);
  const range = numberOf(state, 'HUD.range');
  const caption = { size: 14, color, align: 'center', outlined: true } as const;
  brush.save();
  brush.translate(aim.x, aim.y);

  brush.beginPath();
  for (const angle of QUARTERS) {
    brush.moveTo(9 * Math.cos(angle), 9 * Math.sin(angle));
    brush.lineTo(20 * Math.cos(angle), 20 * Math.sin(angle));
  }
  stroke(brush, faded(COLORS.void, 0.55), 4.5);
  stroke(brush, color, 2);
  if (range > 0) paintText(brush, `${Math.round(range)} m`, 39, 0, { ...caption, align: 'left' });
  const look = LOOK_CAPTIONS[state.pose.look];
  if (look)
    paintText(brush, look, 0, -130, {
      ...caption,
      color: COLORS.amber,
      spacing: 0.2,
    });

  // A pip for each armed weapon, which fills as it loads, and is struck out while it cannot fire.
  const armed = weaponsOf(state.seat.blueprint, state.attributes).filter(({ isArmed }) => isArmed);
  armed.forEach(({ weapon, charge, outage }, index) => {
    const x = (index - (armed.length - 1) / 2) * 19;
    brush.beginPath();
    brush.arc(x, 48, 7, 0, 2 * Math.PI);
    fill(brush, faded(COLORS.void, 0.6));
    if (outage) {
      tracePath(brush, [
        [x - 4, 52],
        [x + 4, 44],
      ]);
      return stroke(brush, COLORS.red, 2);
    }
    brush.beginPath();
    brush.arc(x, 48, 5, -Math.PI / 2, (2 * charge - 0.5) * Math.PI);
    if (charge >= 1) fill(brush, weapon.color);
    else stroke(brush, weapon.color, 2);
  });
  brush.restore();
};

/** A cross for each hit that a victim has confirmed, and an arc toward each attacker. */
export const hits: Gauge = (brush, size, state) => {
  const { world, tick, seat, pose } = state;
  const aim = aimPointOf(brush, size, state);
  for (const event of world.events) {
    if (event.kind !== 'damage' || event.attacker === null) continue;
    const age = Math.max(0, tick - event.tick);
    const isGiven = event.attacker === seat.index && age < HIT_MARK_TICKS;
    const isTaken = event.seat === seat.index && age < HIT_ARC_TICKS;
    if (!isGiven && !isTaken) continue;
    brush.save();
    brush.translate(aim.x, aim.y);

    if (isGiven) {
      brush.rotate(Math.PI / 4);
      for (const angle of QUARTERS) {
        tracePath(
          brush,
          [16, 30].map((reach) => [reach * Math.cos(angle), reach * Math.sin(angle)]),
        );
        stroke(brush, faded(COLORS.amber, 1 - age / HIT_MARK_TICKS), 4);
      }
    }
    const attacker = isTaken && world.replicant(event.attacker)?.poseAt(tick);
    if (attacker) {
      brush.rotate(viewOf(seat.blueprint, pose).yaw - bearing(pose, attacker) - Math.PI / 2);
      brush.beginPath();
      brush.arc(0, 0, 150, -0.3, 0.3);
      brush.lineTo(176, 0);
      fill(brush, faded(COLORS.red, 0.9 * (1 - age / HIT_ARC_TICKS)));
    }
    brush.restore();
  }
};
