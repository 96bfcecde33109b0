import { followShot, toTicks, type InstantReplay, type World } from '@podbay/sim';
import { stand, tell, worldOf } from '@podbay/sim/testing';
import { assert, expect, it } from 'vitest';
import type { CameraOperator } from './broadcast';
import { Camerawork } from './camerawork';
import { HeightKeys } from './height-keys';

function launchedWorld(): World {
  const world = worldOf([{}, {}]);
  const timing = { startRoomTick: 0, startTick: 0, holdTick: null, endTick: toTicks(60) };
  tell(world, 0, { kind: 'schedule', tick: 0, ...timing });
  for (const seat of [0, 1]) stand(world, seat, { x: 100 * seat, z: 2000 });
  return world;
}

const [world, earlier] = [launchedWorld(), launchedWorld()];

/** Its director follows seat 0, under a replay of seat 1 from 20 s to 25 s. */
function cameraAt(time: { seconds: number }): Camerawork {
  const shot = followShot(earlier, 1, 0);
  assert(shot);
  const kill = { tick: toTicks(11), victim: 1, life: 1, killer: 0 };
  return new Camerawork({
    world,
    shot: followShot(world, 0, 0),
    get replay(): InstantReplay | null {
      const [elapsedSeconds, remainingSeconds] = [time.seconds - 20, 25 - time.seconds];
      if (elapsedSeconds < 0 || remainingSeconds <= 0) return null;
      const tick = toTicks(10 + elapsedSeconds / 2);
      return { kill, world: earlier, tick, shot, speed: 0.5, elapsedSeconds, remainingSeconds };
    },
    now: () => ({ tick: toTicks(time.seconds), phase: 'running', clock: null }),
  });
}

it('cuts to an instant replay’s own world and time, and marks the cuts in and out', () => {
  const time = { seconds: 0 };
  const camera = cameraAt(time);
  const pictures = [19, 20.25, 22, 24.75, 25.25, 27].map((seconds) => {
    time.seconds = seconds;
    const picture = camera.film(new HeightKeys());
    return [picture.world === earlier, picture.subject, picture.speed, picture.cutSeconds];
  });
  expect(pictures).toEqual([
    [false, 0, 1, null],
    [true, 1, 0.5, 0.25],
    [true, 1, 0.5, null],
    [true, 1, 0.5, -0.25],
    [false, 0, 1, 0.25],
    [false, 0, 1, null],
  ]);
});

it('keeps a replay off while an operator has the picture', () => {
  const view = { eye: { x: 0, y: 50, z: 0 }, yaw: 0, pitch: 0, fieldOfView: 1 };
  const operator: CameraOperator = { elevation: 0, take: () => ({ view, shot: null }) };
  const picture = cameraAt({ seconds: 22 }).film(operator);
  expect([picture.view, picture.subject, picture.replay]).toEqual([view, null, null]);
});

it('follows a replay for the sound when no frame is drawn', () => {
  const time = { seconds: 19 };
  const camera = cameraAt(time);
  camera.film(new HeightKeys());
  time.seconds = 22;
  const { moment, speed } = camera.overhear(new HeightKeys());
  expect([moment.tick, speed]).toEqual([toTicks(11), 0.5]);
});

it('is lowered at once while time stands still', () => {
  const [camera, keys] = [cameraAt({ seconds: 5 }), new HeightKeys()];
  const before = camera.film(keys).view.eye.y;
  keys.raise(-2);
  expect(camera.film(keys).view.eye.y).toBeLessThan(before - 1);
});
