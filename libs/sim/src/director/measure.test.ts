import { itemAt, type GameMap } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { Ground } from '../ground/ground';
import { DEGREE } from '../maths';
import { toTicks } from '../time';
import type { CameraShot } from './director';
import { isInPicture } from './in-picture';
import { countShowable, Witness } from './measure';
import { viewFrom, type CameraView } from './ship';
import { StagedMission } from './testing';

const staged = new StagedMission(2);
const world = staged.at(0);
const mechs = world.mechsAt(0);
const victim = itemAt(mechs, 0);
const { height } = victim.seat.blueprint.body;
const MIDDLE = { x: 0, y: height / 2, z: 2000 };

const viewAt = (metres: number): CameraView => viewFrom({ ...MIDDLE, z: 2000 + metres }, MIDDLE);
const sees = (view: CameraView, ground = world.mission.ground): boolean =>
  isInPicture(view, victim, ground, mechs);

describe('a mech in the picture', () => {
  it("is at least 10% of the frame's height", () => {
    const limit = height / (0.1 * 2 * Math.tan(20 * DEGREE));
    expect([sees(viewAt(limit - 1)), sees(viewAt(limit + 1))]).toEqual([true, false]);
    expect(sees({ ...viewAt(limit + 1), fieldOfView: 20 * DEGREE })).toBe(true);
  });

  it('is inside a 16:9 frame from head to foot, and before the camera', () => {
    const turned = (degrees: number) => sees({ ...viewAt(50), yaw: degrees * DEGREE });
    expect([32, -32, 34, -34, 180].map(turned)).toEqual([true, true, false, false, false]);
    const tilted = (degrees: number) => sees({ ...viewAt(50), pitch: degrees * DEGREE });
    expect([10, -10, 18, -18].map(tilted)).toEqual([true, true, false, false]);
  });

  it('is not behind a solid or another mech', () => {
    const wall = { shape: 'block', position: [0, 0, 2020], width: 9, height: 20, depth: 2, yaw: 0 };
    const ground = new Ground({ extent: 3000, solids: [wall] as GameMap['solids'] });
    expect([sees(viewAt(30), ground), sees(viewAt(-30), ground)]).toEqual([false, true]);
    const eyeAt = (x: number) => ({ x, y: victim.seat.blueprint.centreHeight, z: 2000 });
    expect([90, 115].map((x) => sees(viewFrom(eyeAt(x), MIDDLE)))).toEqual([true, false]);
  });
});

describe('a kill', () => {
  const shot = { kind: 'orbit', subject: 0, fromTick: 0 } as CameraShot;
  function wasShown(change: (tick: number) => object | null): boolean {
    const witness = new Witness({ tick: 100, victim: 0, life: 1, killer: 1 });
    for (let tick = 0; tick < 200; tick++) {
      const changed = change(tick);
      if (changed && witness.watches(tick))
        witness.watch(world, { shot, tick, view: viewAt(50), ship: null, ...changed });
    }
    return witness.wasShown;
  }

  it('is shown only if the victim is in the picture at every tick of its last second', () => {
    const lostAt = (lost: number) =>
      wasShown((tick) => (tick === lost ? { view: viewAt(900) } : {}));
    expect([39, 40, 71, 100, 101].map(lostAt)).toEqual([true, false, false, false, true]);
  });

  it('is not shown across a cut, or when part of that second was not filmed', () => {
    const next = { ...shot };
    const cutAt = (cut: number) => wasShown((tick) => (tick >= cut ? { shot: next } : {}));
    expect([40, 41, 100, 101].map(cutAt)).toEqual([true, false, false, true]);
    expect(wasShown((tick) => (tick > 40 ? {} : null))).toBe(false);
    expect(wasShown((tick) => (tick < 100 ? {} : null))).toBe(false);
  });

  it.each([
    [[], 0],
    [[10, 14, 18], 3],
    [[10, 10, 13.9], 1],
    [[16, 10, 13, 14, 19], 3],
  ])('at each of %j s makes %i showable', (times, count) => {
    expect(countShowable(times.map((seconds) => ({ tick: toTicks(seconds) })))).toBe(count);
  });
});
