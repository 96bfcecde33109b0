// What has happened on the tactical map: trails, wrecks, and the shots that are in the air.
import { itemAt } from '@podbay/formats';
import { objectiveOf, shotsAt, toTicks, trailsOf, type Chart, type World } from '@podbay/sim';
import { etch, trace } from '../hud/sight';
import { paintSign, SIGN_COLORS } from '../hud/signs';
import { COLORS, faded, type Brush } from '../overlay/paint';
import { placeOnMap, type MapFrame } from './map-frame';

/** One instant on the map. The brush that goes with it is in CSS pixels. */
export interface MapScene {
  frame: MapFrame;
  chart: Chart;
  world: World;
  tick: number;
  /** The pilot who is chosen. */
  seat: number;
}

const TRAIL_TICKS = { chosen: toTicks(60), others: toTicks(25) };
/** A trail fades in steps, each of which is one stroke. */
const TRAIL_STEPS = 8;
const RIPPLE_TICKS = toTicks(2.5);
const BEAM_TICKS = toTicks(0.4);

export function paintTrails(brush: Brush, { frame, chart, world, tick, seat }: MapScene): void {
  for (const track of trailsOf(chart, tick - TRAIL_TICKS.chosen, tick)) {
    const isChosen = track.seat === seat;
    const stepTicks = TRAIL_TICKS[isChosen ? 'chosen' : 'others'] / TRAIL_STEPS;
    const mech = world
      .mechsAt(tick)
      .find((each) => each.seat.index === track.seat && each.life === track.life);
    const fixes = mech ? [...track.fixes, { ...mech.pose, tick }] : track.fixes;
    const { teamColor } = itemAt(world.mission.seats, track.seat);
    brush.lineWidth = (isChosen ? 2.6 : 1.6) * frame.unit;
    for (let step = 0; step < TRAIL_STEPS; step++) {
      const first = fixes.findIndex((fix) => fix.tick > tick - (step + 1) * stepTicks);
      const last = fixes.findLastIndex((fix) => fix.tick <= tick - step * stepTicks);
      if (first < 0) continue;
      brush.beginPath();
      for (const fix of fixes.slice(Math.max(0, first - 1), last + 1)) {
        const { x, y } = placeOnMap(frame, fix);
        brush.lineTo(x, y);
      }
      brush.strokeStyle = faded(legible(teamColor), 1 - step / TRAIL_STEPS);
      brush.stroke();
    }
  }
}

/** A cross in the victim's colour. A fresh one has a ripple. */
export function paintFalls(brush: Brush, { frame, chart, world, tick }: MapScene): void {
  const arm = 4 * frame.unit;
  for (const fall of chart.falls.filter((each) => each.tick <= tick)) {
    const { x, y } = placeOnMap(frame, fall);
    brush.beginPath();
    trace(brush, [x - arm, y - arm], [x + arm, y + arm]);
    trace(brush, [x + arm, y - arm], [x - arm, y + arm]);
    etch(brush, legible(itemAt(world.mission.seats, fall.seat).teamColor), 2 * frame.unit);

    const age = (tick - fall.tick) / RIPPLE_TICKS;
    if (age >= 1) continue;
    brush.beginPath();
    brush.arc(x, y, (8 + 26 * age) * frame.unit, 0, 2 * Math.PI);
    brush.lineWidth = 2.5 * frame.unit;
    brush.strokeStyle = faded(COLORS.red, 1 - age);
    brush.stroke();
  }
}

export function paintFire(brush: Brush, { frame, world, tick }: MapScene): void {
  brush.lineWidth = 1.2 * frame.unit;
  for (const fire of world.eventsOf('fire')) {
    const age = (tick - fire.tick) / BEAM_TICKS;
    const pose = age < 1 && fire.struck !== 'flying' && world.replicant(fire.seat)?.poseAt(tick);
    if (!pose) continue;
    const [from, to] = [placeOnMap(frame, pose), placeOnMap(frame, fire)];
    const { color } = itemAt(itemAt(world.mission.seats, fire.seat).blueprint.weapons, fire.weapon);
    brush.beginPath();
    trace(brush, [from.x, from.y], [to.x, to.y]);
    brush.strokeStyle = faded(color, 1 - age);
    brush.stroke();
  }
  brush.fillStyle = COLORS.text;
  for (const shot of shotsAt(world, tick, 0)) {
    const { x, y } = placeOnMap(frame, shot.position);
    brush.fillRect(x - frame.unit, y - frame.unit, 2 * frame.unit, 2 * frame.unit);
  }
}

export function paintObjective(brush: Brush, { frame, world, tick, seat }: MapScene): void {
  const objective = objectiveOf(world, seat, tick);
  if (!objective) return;
  const { x, y } = placeOnMap(frame, objective);
  const holder = world.mission.seats[objective.holder ?? -1];
  const color = holder ? legible(holder.teamColor) : SIGN_COLORS.objective;
  brush.beginPath();
  brush.arc(x, y, objective.radius * frame.pixelsPerMetre, 0, 2 * Math.PI);
  brush.fillStyle = faded(color, 0.18);
  brush.fill();
  etch(brush, color, frame.unit);
  paintSign(brush, 'objective', x, y, 7 * frame.unit);
}

const LEAST_BRIGHTNESS = 150;

/** A pilot's `#rrggbb`, with enough white in it to stand out on the dark ground. */
export function legible(color: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    parseInt(color.slice(at, at + 2), 16),
  );
  const brightness = 0.3 * red + 0.59 * green + 0.11 * blue;
  const white = Math.max(0, (LEAST_BRIGHTNESS - brightness) / (255 - brightness));
  const mixed = [red, green, blue].map((level) => Math.round(level + (255 - level) * white));
  return `#${mixed.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
}
