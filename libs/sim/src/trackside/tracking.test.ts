import { writeCam } from '@podbay/formats';
import { describe, expect, it } from 'vitest';
import { Ground } from '../ground/ground';
import { aimedRay, along, DEGREE } from '../maths';
import { loadMission } from '../mission/mission';
import { missionOf, SHIPPED_CONTENT } from '../testing';
import { aimCamera, canUse } from './tracking';

const clampOf = (min, max) => ({ minRadians: min * DEGREE, maxRadians: max * DEGREE });
const CAMERA = {
  id: 0,
  type: 'DefaultCameraType',
  position: { x: 10, y: 20, z: 30 },
  quaternion: { x: 0, y: 0, z: 0, w: 1 },
  yawClamp: clampOf(-10, 40),
  pitchClamp: clampOf(-20, 5),
  extras: [],
};
const toward = (yaw, pitch) => along(aimedRay(CAMERA.position, yaw * DEGREE, pitch * DEGREE), 50);

describe('a trackside camera', () => {
  const [sin, cos] = [Math.sin(-15 * DEGREE), Math.cos(-15 * DEGREE)];

  it.each([
    ['level', {}, [39, -19], [-9, 4], [41, 0], [-11, 0], [0, 6], [0, -21], [180, 0]],
    // A quaternion's length makes no difference.
    ['turned left', { quaternion: { x: 0, y: 3, z: 0, w: 3 } }, [81, 0], [129, 0], [79, 0], [0, 0]],
    ['tipped', { quaternion: { x: sin, y: 0, z: 0, w: cos } }, [0, -49], [0, -26], [0, -24]],
    ['rolled', { quaternion: { x: 0, y: 0, z: 1, w: 1 } }, [0, -39], [-19, 0], [0, 11], [6, 0]],
    ['looking behind', { yawClamp: clampOf(150, 220) }, [151, 0], [-141, 0], [-139, 0], [0, 0]],
  ])('%s, tracks only within its clamps', (_, mount, first, second, ...beyond) => {
    const camera = { ...CAMERA, ...mount };
    for (const [yaw, pitch] of [first, second]) {
      expect(aimCamera(camera, toward(yaw, pitch))).toEqual({
        yaw: expect.closeTo(yaw * DEGREE),
        pitch: expect.closeTo(pitch * DEGREE),
      });
    }
    for (const [yaw, pitch] of beyond) expect(aimCamera(camera, toward(yaw, pitch))).toBeNull();
  });

  it.each([
    ['DefaultCameraType', [true, false, false]],
    ['AlwaysSeesCameraType', [true, true, false]],
  ])('of %s, on goals in view, behind a pillar and past a clamp, is used: %j', (type, used) => {
    const pillar = { shape: 'cylinder', position: [10, 0, 5], radius: 3, topRadius: 3, height: 40 };
    const ground = new Ground({ extent: 100, solids: [pillar] });
    const goals = [toward(30, -5), toward(0, -5), toward(90, -5)];
    expect(goals.map((goal) => canUse({ ...CAMERA, type }, ground, goal))).toEqual(used);
  });
});

describe("a mission's cameras", () => {
  const withCam = (text) => missionOf([{}], {}, { ...SHIPPED_CONTENT, 'grass.cam': text });

  it('travel in its content, with whatever else their file holds', () => {
    const cameras = [{ ...CAMERA, extras: [{ key: 'lens', value: '35' }] }];
    const extras = [{ name: 'notes', entries: [{ key: 'by', value: 'Ada' }] }];
    const { files } = withCam(writeCam({ cameras, extras }));
    expect(Object.keys(files.content).filter((name) => /\.cam$/.test(name))).toEqual(['grass.cam']);
    expect(loadMission(files).cameras).toEqual(cameras);
  });

  it('are none on a map with no .cam', () => {
    const others = Object.entries(SHIPPED_CONTENT).filter(([name]) => name !== 'grass.cam');
    expect(missionOf([{}], {}, Object.fromEntries(others)).cameras).toEqual([]);
  });

  it('refuse it when their file is faulty', () => {
    expect(() => withCam('[camera0]\ncameraID=one')).toThrow('grass.cam:2: cameraID: expected');
  });
});
