import { expect, it } from 'vitest';
import { DEGREE } from '../maths';
import { missionOf } from '../testing';
import { FreeCamera } from './free-camera';

const { ground } = missionOf([{}]);
const HELM = { forward: 0, right: 0, up: 0, panRight: 0, tiltUp: 0, isWide: false };
const ALOFT = { eye: { x: 0, y: 200, z: 0 }, yaw: 0, pitch: 0, fieldOfView: 45 * DEGREE };

function coast(camera: FreeCamera, helm = HELM) {
  for (let nowMs = 0; nowMs < 5000; nowMs += 20) camera.fly(helm, nowMs);
  return camera.fly(helm, 5000);
}

it('coasts about as far as it is shoved, and then stops altogether', () => {
  const camera = new FreeCamera(ground, ALOFT);
  camera.shove({ forward: 30 });
  const view = coast(camera);
  expect(view.eye.z).toBeCloseTo(-30, -0.5);
  expect(camera.fly(HELM, 5020)).toBe(view);
});

it('cannot be shoved through the ground', () => {
  const camera = new FreeCamera(ground, ALOFT);
  camera.shove({ up: -5000 });
  const { eye } = coast(camera, { ...HELM, up: -1 });
  expect(eye.y).toBeLessThan(100);
  expect(eye.y).toBeGreaterThan(ground.floorAt(eye));
});

it('turns so that the scene follows a drag, and never over the top', () => {
  const camera = new FreeCamera(ground, ALOFT);
  camera.drag(1, 10);
  expect(camera.fly(HELM, 0)).toMatchObject({ yaw: 45 * DEGREE, pitch: 85 * DEGREE });
});
