// Shots in the air: tracers, slugs and missiles, and what they leave behind them.
import { itemAt, type Packet } from '@podbay/formats';
import {
  clamp,
  lerp,
  reckonFlight,
  toSeconds,
  toTicks,
  velocityOfFlight,
  type Point,
  type Shot,
} from '@podbay/sim';
import { Vector3 } from 'three';
import { colorOf } from '../shading/color';
import { FIRELIGHT } from './blast';
import type { Brush } from './brush';
import { WHITE } from './particles';
import { crossAxes, LINK_METRES, path } from './path';
import { chance } from './scatter';
import { WIND } from './trails';
import { stepFrom } from './vectors';

/** A round that is drawn from its muzzle has joined the boresight by this far out. */
const BLEND_METRES = 90;
const NO_OFFSET: Point = { x: 0, y: 0, z: 0 };
const TRACER_METRES = 34;
const SLUG = { tailMetres: 90, wakeTicks: toTicks(0.6), ringMetres: 17, ringTicks: toTicks(0.5) };
/**
 * A world remembers a flight for 3 s, and hears of it every second. A trail and the widening of its
 * corkscrew fit into the other two, so they do not depend on how long ago the launch was forgotten.
 */
const TRAIL_TICKS = toTicks(1.6);
const WIDENING_TICKS = toTicks(0.25);
const EXHAUST_TICKS = 4;
/** Nothing of a shot is left to see this long after it has ended. */
export const LINGER_TICKS = Math.max(TRAIL_TICKS, SLUG.wakeTicks);

const [spot, course, across, up] = [new Vector3(), new Vector3(), new Vector3(), new Vector3()];

/** `muzzleOffset` leads from where the rules launched it to where it should be seen to leave. */
export function drawFlight(brush: Brush, shot: Shot, tick: number, muzzleOffset = NO_OFFSET): void {
  if (tick < itemAt(shot.path, 0).tick) return;
  if (shot.weapon.family === 'missile') drawMissile(brush, shot, tick);
  else drawRound(brush, shot, tick, muzzleOffset);
}

function drawRound(brush: Brush, shot: Shot, tick: number, offset: Point): void {
  const { weapon, endedTick } = shot;
  if (tick - (endedTick ?? tick) >= SLUG.wakeTicks) return;
  const launch = itemAt(shot.path, 0);
  const metresPerTick = toSeconds(courseOf(launch).length());
  course.normalize();
  const flown = metresPerTick * (tick - launch.tick);
  const end = endedTick === null ? Infinity : spot.copy(shot.position).distanceTo(launch);
  const head = Math.min(flown, end);
  const place = (metres: number): Vector3 =>
    spot
      .copy(launch)
      .addScaledVector(course, metres)
      .addScaledVector(offset, Math.max(0, 1 - metres / BLEND_METRES));
  const color = colorOf(weapon.color);
  const isSlug = weapon.family === 'gauss';

  if (isSlug) {
    // The air stays lit where it passed, and shock rings spread from its path.
    path.clear();
    const first = Math.max(
      0,
      Math.ceil((flown - metresPerTick * SLUG.wakeTicks) / SLUG.ringMetres),
    );
    for (
      let metres = first * SLUG.ringMetres;
      metres < head + SLUG.ringMetres;
      metres += SLUG.ringMetres
    ) {
      const left = 1 - (flown - metres) / metresPerTick / SLUG.wakeTicks;
      path.add(place(Math.min(metres, head)), 0.8 * left, Math.min(1, left), metres);
    }
    brush.ribbon('arc', path, color);
    for (let metres = (first + 0.4) * SLUG.ringMetres; metres < head; metres += SLUG.ringMetres) {
      const spent = (flown - metres) / metresPerTick / SLUG.ringTicks;
      const reach = 0.6 + 4.2 * Math.sqrt(spent);
      if (spent >= 1 || brush.detailAt(place(metres), 4 * reach) <= 0.25) continue;
      brush.ribbon(
        'arc',
        path.hoop(spot, course, reach, 0.5 * (1 - spent), 1 - spent * spent),
        color,
      );
    }
  }

  const tail = Math.max(0, flown - (isSlug ? SLUG.tailMetres : TRACER_METRES));
  if (tail >= head) return;
  const radius = 0.45 + 0.2 * weapon.blastMetres;
  path
    .clear()
    .add(place(tail), 0, 0.3)
    .add(place(lerp(tail, head, 0.85)), radius, 1);
  brush.ribbon(isSlug ? 'arc' : 'tracer', path.add(place(head), 0.3 * radius, 1), color);
  if (flown > end) return;
  brush.glow(spot, 4 * radius, color, 0.7);
  brush.star(spot, 2.4 * radius, color, 1, flown / 40);
}

function drawMissile(brush: Brush, shot: Shot, tick: number): void {
  const launch = itemAt(shot.path, 0);
  const headTick = Math.min(tick, shot.endedTick ?? tick);
  // Were they all as long, a salvo's trails would merge into a wall.
  const trailTicks = TRAIL_TICKS / (1 + (launch.shot % 3));
  const tailTick = Math.max(launch.tick, tick - trailTicks);
  if (tailTick > headTick) return;
  const latest = itemAt(shot.path, shot.path.length - 1);
  const metresPerTick = toSeconds(course.copy(velocityOfFlight(latest, headTick)).length());
  const reach = 10 + (metresPerTick * (headTick - tailTick)) / 2;
  const detail = brush.detailAt(placeMissile(shot, (headTick + tailTick) / 2), reach);
  if (detail === 0) return;

  // Knots lie at set ticks, so that a trail hangs still in the air.
  const nearest = Math.min(brush.metresPerPixel(spot), brush.metresPerPixel(shot.position));
  const knotTicks = nearest < 0.25 && detail > 0.6 ? 3 : 6;
  path.clear();
  for (let at = tailTick; ; at = Math.min(headTick, (Math.floor(at / knotTicks) + 1) * knotTicks)) {
    const spent = (tick - at) / trailTicks;
    const seconds = toSeconds(tick - at);
    placeMissile(shot, at).addScaledVector(WIND, seconds).y += 1.2 * seconds * seconds;
    const opacity = 0.8 * Math.min(1, 1.3 * (1 - spent));
    const metres = LINK_METRES * (at / knotTicks + 3 * launch.shot);
    path.add(spot, 0.22 + 0.75 * Math.sqrt(seconds), opacity, metres, spent);
    if (at === headTick) break;
  }
  if (detail > 0.5 || launch.shot % 2 === 0) brush.ribbon('trail', path, WHITE);
  if (tick > headTick) return;

  const color = colorOf(shot.weapon.color);
  path.clear().add(placeMissile(shot, Math.max(launch.tick, tick - EXHAUST_TICKS)), 0.05, 0.8);
  brush.ribbon('tracer', path.add(placeMissile(shot, tick), 0.7, 1), color);
  brush.star(spot, 2.4, colorOf(FIRELIGHT), 1, tick / 5 + launch.shot);
}

/** Each missile winds round its true course in its own way, so a salvo never merges into one. */
function placeMissile({ path: told, endedTick, position }: Shot, tick: number): Vector3 {
  if (tick === endedTick) return spot.copy(position);
  const launch = itemAt(told, 0);
  let flight = launch;
  for (const later of told) if (later.tick <= tick) flight = later;
  const { x, y, z } = reckonFlight(flight, tick);
  spot.set(x, y, z);

  const seed = launch.shot * 64 + launch.seat;
  const turnsPerSecond = lerp(1.3, 2.6, chance(seed, 0)) * (launch.shot % 2 ? 1 : -1);
  const angle = 2 * Math.PI * (turnsPerSecond * toSeconds(tick) + chance(seed, 1));
  const reach = lerp(2, 5.5, chance(seed, 2)) * clamp((tick - launch.tick) / WIDENING_TICKS, 0, 1);
  crossAxes(courseOf(flight).normalize(), across, up);
  stepFrom(spot, spot, across, reach * Math.cos(angle));
  return stepFrom(spot, spot, up, reach * (0.35 + 0.8 * Math.sin(angle)));
}

function courseOf({ velocityX, velocityY, velocityZ }: Packet<'flight'>): Vector3 {
  return course.set(velocityX, velocityY, velocityZ);
}
