// What is drawn over the fight itself: the reticle, markers on other mechs, and hits given and taken.
import { itemAt } from '@podbay/formats';
import { bearing, distance, toTicks, viewOf } from '@podbay/sim';
import { COLORS, faded, paintText } from '../overlay/paint';
import { fill, numberOf, stroke, tracePath, type Gauge } from './cockpit';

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

export const reticle: Gauge = (brush, { width, height }, state) => {
  const color = state.attributes['HUD.onTarget'] ? COLORS.red : COLORS.text;
  const range = numberOf(state, 'HUD.range');
  const caption = { size: 14, color, align: 'center', outlined: true } as const;
  brush.save();
  brush.translate(width / 2, height / 2);

  brush.beginPath();
  for (const angle of QUARTERS) {
    brush.moveTo(9 * Math.cos(angle), 9 * Math.sin(angle));
    brush.lineTo(20 * Math.cos(angle), 20 * Math.sin(angle));
  }
  stroke(brush, faded(COLORS.void, 0.55), 4.5);
  stroke(brush, color, 2);
  if (range > 0) paintText(brush, `${Math.round(range)} m`, 32, 0, { ...caption, align: 'left' });
  paintText(brush, LOOK_CAPTIONS[state.pose.look], 0, -130, {
    ...caption,
    color: COLORS.amber,
    spacing: 0.2,
  });

  // A pip for each armed weapon, which fills as it loads.
  const armed = state.seat.blueprint.weapons.filter(
    ({ name }) =>
      state.attributes[`${name}.armed`] && state.attributes[`${name}.state`] !== 'destroyed',
  );
  armed.forEach((weapon, index) => {
    const charge = numberOf(state, `${weapon.name}.charge`);
    const x = (index - (armed.length - 1) / 2) * 19;
    brush.beginPath();
    brush.arc(x, 48, 7, 0, 2 * Math.PI);
    fill(brush, faded(COLORS.void, 0.6));
    brush.beginPath();
    brush.arc(x, 48, 5, -Math.PI / 2, (2 * charge - 0.5) * Math.PI);
    if (charge >= 1) fill(brush, weapon.color);
    else stroke(brush, weapon.color, 2);
  });
  brush.restore();
};

export const markers: Gauge = (brush, { width }, state) => {
  const scale = width / brush.canvas.clientWidth;
  for (const contact of state.contacts.filter(({ inSight }) => inSight)) {
    const { callsign, color, blueprint } = itemAt(state.world.mission.seats, contact.seat);
    const above = state.project({
      x: contact.x,
      y: contact.y + blueprint.body.height + 1,
      z: contact.z,
    });
    if (!above) continue;
    const [x, y] = [above.x * scale, above.y * scale - 6];
    const isTarget = contact.seat === numberOf(state, 'HUD.target');
    tracePath(brush, [
      [x - 7, y - 11],
      [x + 7, y - 11],
      [x, y],
    ]);
    brush.closePath();
    fill(brush, color);
    stroke(brush, faded(COLORS.void, 0.8), 1.5);
    if (!isTarget && distance(state.pose, contact) > 350) continue;
    const label = contact.isProtected ? `${callsign} · shielded` : callsign;
    const style = {
      size: 14,
      color: isTarget ? COLORS.amber : COLORS.text,
      align: 'center',
      outlined: true,
    } as const;
    paintText(brush, label, x, y - 23, style);
  }
};

/** A cross for each hit that a victim has confirmed, and an arc toward each attacker. */
export const hits: Gauge = (brush, { width, height }, { world, tick, seat, pose }) => {
  for (const event of world.events) {
    if (event.kind !== 'damage' || event.attacker === null) continue;
    const age = Math.max(0, tick - event.tick);
    brush.save();
    brush.translate(width / 2, height / 2);

    if (event.attacker === seat.index && age < HIT_MARK_TICKS) {
      brush.rotate(Math.PI / 4);
      for (const angle of QUARTERS) {
        tracePath(
          brush,
          [16, 30].map((reach) => [reach * Math.cos(angle), reach * Math.sin(angle)]),
        );
        stroke(brush, faded(COLORS.amber, 1 - age / HIT_MARK_TICKS), 4);
      }
    }
    const attacker = world.replicant(event.attacker)?.poseAt(tick);
    if (event.seat === seat.index && attacker && age < HIT_ARC_TICKS) {
      brush.rotate(viewOf(seat.blueprint, pose).yaw - bearing(pose, attacker) - Math.PI / 2);
      brush.beginPath();
      brush.arc(0, 0, 150, -0.3, 0.3);
      brush.lineTo(176, 0);
      fill(brush, faded(COLORS.red, 0.9 * (1 - age / HIT_ARC_TICKS)));
    }
    brush.restore();
  }
};
