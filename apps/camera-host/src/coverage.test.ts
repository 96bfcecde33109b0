// The classic director and its ship, over a whole mission that bots have flown.
import { itemAt, readSpool, writeSpool, type Spool } from '@podbay/formats';
import {
  bearing,
  classicDirection,
  DEGREE,
  distance,
  flyShip,
  Playback,
  rankingOf,
  toTicks,
  wrapAngle,
  type Ship,
} from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { beforeAll, expect, it } from 'vitest';

const FRAME_TICKS = 2;
const FRAMES_PER_SECOND = 30;
const PILOTS = Array.from({ length: 6 }, () => ({ bot: 'veteran' as const }));
const mission = missionOf(PILOTS, { length: 120, seed: 5 });
const { body, centreHeight } = itemAt(mission.seats, 0).blueprint;

interface Frame {
  ship: Ship;
  leader: number | undefined;
  seesGoal: boolean;
  seesEnemy: boolean;
  /** The goal's height, as a share of the frame's. */
  size: number;
}

let spool: Spool;
const frames: Frame[] = [];
const shareOf = (holds: (frame: Frame) => boolean): number =>
  frames.filter(holds).length / frames.length;

beforeAll(async () => {
  spool = readSpool(await writeSpool(simulate(mission)), 'flown.spl');
  const playback = new Playback(spool);
  const { world } = playback;
  for (let tick = 1; tick < playback.endTick; tick += FRAME_TICKS) {
    playback.seek(tick);
    const direction = classicDirection(world, tick);
    const pose = direction && world.replicant(direction.goal)?.poseAt(tick);
    if (!pose) throw new Error(`Nobody is on camera at tick ${tick}`);
    const ship = flyShip(world, direction, tick, undefined, frames.at(-1)?.ship);
    const { eye, yaw, fieldOfView } = ship.view;
    const centre = { ...pose, y: pose.y + centreHeight };
    const enemies = world.mechsAt(tick).filter(({ seat }) => seat.index !== ship.goal);
    frames.push({
      ship,
      leader: rankingOf(world)[0]?.seat,
      seesGoal: mission.ground.canSee(eye, centre),
      seesEnemy: enemies.some(
        (enemy) => Math.abs(wrapAngle(bearing(eye, enemy.pose) - yaw)) < 0.55,
      ),
      size: body.height / (2 * distance(eye, centre) * Math.tan(fieldOfView / 2)),
    });
  }
});

it('follows whoever led as each shot clock ran out', () => {
  const perShot = toTicks(10) / FRAME_TICKS;
  frames.slice(perShot).forEach(({ ship }, index) => {
    expect(ship.goal).toBe(itemAt(frames, index - (index % perShot) + perShot - 1).leader);
  });
  expect(new Set(frames.map(({ ship }) => ship.goal)).size).toBeGreaterThan(1);
});

it('follows the same pilot after a seek, and has a clear view of them at once', () => {
  const playback = new Playback(spool);
  for (const { ship } of frames.filter((_, index) => index % 41 === 0).reverse()) {
    playback.seek(ship.tick);
    const direction = classicDirection(playback.world, ship.tick);
    const pose = playback.world.replicant(ship.goal)?.poseAt(ship.tick);
    expect(direction?.goal).toBe(ship.goal);
    if (!direction || !pose) continue;
    const { eye } = flyShip(playback.world, direction, ship.tick).view;
    expect(mission.ground.canSee(eye, { ...pose, y: pose.y + centreHeight })).toBe(true);
  }
});

it('is never inside a solid or under the ground', () => {
  const inTheOpen = ({ ship: { view } }: Frame): boolean =>
    mission.ground.canSee(view.eye, { ...view.eye, y: view.eye.y - 1 });
  expect(shareOf(inTheOpen)).toBe(1);
});

it('keeps the goal in sight and large, and mostly an enemy in the frame', () => {
  expect(shareOf(({ seesGoal }) => seesGoal)).toBeGreaterThan(0.97);
  expect(shareOf(({ size }) => size > 0.25)).toBe(1);
  expect(shareOf(({ seesEnemy }) => seesEnemy)).toBeGreaterThan(0.6);
});

it('does not whip round within a shot', () => {
  const rates = frames.slice(1).flatMap(({ ship }, index) => {
    const before = itemAt(frames, index).ship;
    if (ship.goal !== before.goal || ship.life !== before.life) return [];
    const [yaw, pitch] = [ship.view.yaw - before.view.yaw, ship.view.pitch - before.view.pitch];
    return [Math.hypot(wrapAngle(yaw), pitch) * FRAMES_PER_SECOND];
  });
  expect(rates.filter((rate) => rate > 90 * DEGREE).length / rates.length).toBeLessThan(0.005);
});
