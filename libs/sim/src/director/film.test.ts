import { itemAt, type GameMap, type TracksideCamera } from '@podbay/formats';
import { assert, describe, expect, it } from 'vitest';
import { Ground } from '../ground/ground';
import { bearing, distance } from '../maths';
import { toTicks } from '../time';
import { flownToward } from './airspace';
import { classicDirection, classicDirector } from './classic';
import type { FlownShot, TracksideShot } from './director';
import { filmShot } from './film';
import { isInPicture } from './in-picture';
import { flyShip } from './ship';
import { StagedMission } from './testing';

const ABOUT = { subject: 0, life: 1, fromTick: 0 };
const flown = (kind: FlownShot['kind']): FlownShot => ({
  ...ABOUT,
  kind,
  foe: 1,
  side: 1,
  openingYaw: 0,
});

describe('filming a shot', () => {
  it('gives each kind its own place, with the subject in the picture', () => {
    const world = new StagedMission(2).at(0);
    const mechs = world.mechsAt(0);
    const views = (['chase', 'shoulder', 'orbit', 'wide'] as const).map(
      (kind) => filmShot(world, flown(kind), 0).view,
    );
    for (const view of views) {
      expect(isInPicture(view, itemAt(mechs, 0), world.mission.ground, mechs)).toBe(true);
      expect(views.filter(({ eye }) => distance(eye, view.eye) < 10)).toEqual([view]);
    }
  });

  it('orbits smoothly, and stays on the wreck when the pilot drops again', () => {
    const staged = new StagedMission(2);
    const shot = flown('orbit');
    const first = filmShot(staged.at(0), shot, 0);
    let take = first;
    for (let tick = 1; tick <= toTicks(6); tick++) {
      if (tick === toTicks(1)) staged.kill(1, 1, 0);
      if (tick === toTicks(2)) staged.drop(2, 0, { x: 900, z: 2000 });
      const next = filmShot(staged.at(tick / 60), shot, tick, undefined, take);
      expect(distance(next.view.eye, take.view.eye)).toBeLessThan(0.3);
      take = next;
    }
    expect(take.view.yaw - first.view.yaw).toBeGreaterThan(1);
    expect(take.view.yaw).toBeCloseTo(bearing(take.view.eye, { x: 0, z: 2000 }));
  });

  it('zooms a trackside camera, and stops it at its clamps', () => {
    const camera: TracksideCamera = {
      id: 0,
      type: 'DefaultCameraType',
      position: { x: 0, y: 10, z: 2200 },
      quaternion: { x: 0, y: 0, z: 0, w: 1 },
      yawClamp: { minRadians: -0.2, maxRadians: 0.2 },
      pitchClamp: { minRadians: -1, maxRadians: 1 },
      extras: [],
    };
    const world = new StagedMission(3).at(0);
    const shot: TracksideShot = { ...ABOUT, kind: 'trackside', camera };
    const take = filmShot(world, shot, 0);
    expect(take.view.eye).toEqual(camera.position);
    expect(isInPicture(take.view, itemAt(world.mechsAt(0), 0), world.mission.ground, [])).toBe(
      true,
    );
    const beyond = { ...shot, subject: 2 };
    expect(filmShot(world, beyond, 1, undefined, { ...take, shot: beyond }).view.yaw).toBe(
      take.view.yaw,
    );
  });

  it("gives the classic director's own camera", () => {
    const world = new StagedMission(2).at(1);
    const shot = classicDirector().shotAt(world, 60);
    const direction = classicDirection(world, 60);
    assert(shot && direction);
    expect(filmShot(world, shot, 60).view).toEqual(flyShip(world, direction, 60).view);
  });

  it('slides along under a roof, rather than jump through it', () => {
    const roof = { shape: 'block', position: [0, 20, 0], width: 90, height: 5, depth: 90, yaw: 0 };
    const ground = new Ground({ extent: 300, solids: [roof] as GameMap['solids'] });
    const eye = flownToward(ground, { x: 0, y: 19, z: 0 }, { x: 5, y: 27, z: 0 }, 2);
    expect(eye).toEqual({ x: 2, y: 19, z: 0 });
  });
});
