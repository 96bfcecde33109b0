import { itemAt } from '@podbay/formats';
import { expect, it } from 'vitest';
import { StagedMission } from '../director/testing';
import { toSeconds, toTicks } from '../time';
import { Studio } from './testing';

/** Seats 1 and 3 fall together at 12 s, far apart, so that the director must miss one. */
function doubleKill(...laterKills: [seconds: number, victim: number][]): Studio {
  const staged = new StagedMission(4);
  staged.kill(12, 0, 1);
  staged.kill(12.2, 2, 3);
  for (const [seconds, victim] of laterKills) staged.kill(seconds, 1, victim);
  return new Studio(staged);
}

function replayedIn(studio: Studio, seconds: number) {
  const frames: { seconds: number; replaySeconds: number; isAlive: boolean; victim: number }[] = [];
  studio.run(seconds, (pictureSeconds) => {
    const { replay } = studio.airing;
    if (!replay) return;
    const { victim } = replay.kill;
    const isAlive = replay.world.mechsAt(replay.tick).some(({ seat }) => seat.index === victim);
    frames.push({
      seconds: pictureSeconds,
      replaySeconds: toSeconds(replay.tick),
      isAlive,
      victim,
    });
  });
  return frames;
}

it('shows a missed kill once, at half speed, from before it until after it', () => {
  const frames = replayedIn(doubleKill(), 40);
  const [first, last] = [itemAt(frames, 0), itemAt(frames, frames.length - 1)];
  expect(first).toMatchObject({ victim: 3, replaySeconds: 10.9, isAlive: true });
  expect(first.seconds).toBeGreaterThan(12.2);
  expect(last.isAlive).toBe(false);
  expect(last.seconds - first.seconds).toBeCloseTo(4.9);
  expect(last.replaySeconds - first.replaySeconds).toBeCloseTo(4.9 / 2);
});

it('gives the picture back early for the next kill', () => {
  const frames = replayedIn(doubleKill([21.5, 0]), 30);
  const [first, last] = [itemAt(frames, 0), itemAt(frames, frames.length - 1)];
  expect(last.seconds - first.seconds).toBeLessThan(4.5);
  expect(last.seconds).toBeLessThan(21.5 - 2);
  expect(last.isAlive).toBe(false);
});

it('is taken off by a pause, for good', () => {
  const studio = doubleKill();
  const before = replayedIn(studio, 17);
  studio.reschedule({ holdTick: toTicks(17) });
  const until = replayedIn(studio, 10);
  expect([before.length, until.at(-1)?.seconds]).toEqual([0, 16.9]);
  studio.reschedule({ startTick: toTicks(17), startRoomTick: studio.roomTick, holdTick: null });
  expect(replayedIn(studio, 15)).toEqual([]);
});
