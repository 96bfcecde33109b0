import { itemAt, readCam } from '@podbay/formats';
import { expect, test, vi } from 'vitest';
import { aimedRay, along, DEGREE } from '../maths';
import { aimCamera } from '../trackside';
import { facing } from './mount';
import { CAMERAS, ShipRig } from './testing';

async function written(rig: ShipRig) {
  const send = (rig.send = vi.fn<ShipRig['send']>().mockResolvedValue(undefined));
  rig.press('write');
  await vi.waitFor(() => expect(rig.notices.at(-1)?.tone).toBe('good'), { interval: 1 });
  return readCam(itemAt(send.mock.calls, 0)[0], 'grass.cam');
}

test('a camera is written where the ship is, with the clamps that the stick set', async () => {
  const rig = new ShipRig();
  rig.press('create');
  expect(rig.said).toBe('Switch to manual first');
  rig.press('manual', 'clamp');
  const { eye, yaw, pitch } = rig.ship.view;
  rig.hold({ stickX: 1 }, 1);
  rig.hold({ stickY: -1 }, 5);
  expect(rig.ship.view).toMatchObject({ yaw: expect.closeTo(yaw), pitch });
  rig.press('create');
  expect([rig.said, rig.ship.authoring.draft.changes]).toEqual(['Camera 3 created', 1]);

  const { cameras } = await written(rig);
  expect(cameras.slice(0, 2)).toEqual(CAMERAS);
  const camera = itemAt(cameras, 2);
  const allows = (pan: number, tilt: number) =>
    aimCamera(camera, along(aimedRay(eye, yaw + pan * DEGREE, pitch + tilt * DEGREE), 5000)) !==
    null;
  expect([allows(94, 4), allows(-94, -4), allows(96, 0), allows(0, 6)]).toEqual([
    true,
    true,
    false,
    false,
  ]);
  expect(rig.ship.authoring.draft.changes).toBe(0);
});

test('deleting and replacing keep the rest of the file, and what Podbay does not use', async () => {
  const rig = new ShipRig();
  rig.press('delete');
  expect(rig.said).toMatch(/^Fly to a camera/);
  rig.press('nextCamera', 'delete');
  expect([rig.said, rig.ship.onAir.by]).toEqual(['Camera 1 deleted', 'manual']);
  rig.press('nextCamera', 'delete');
  expect(rig.said).toMatch(/^A map needs one camera/);
  rig.ship.direct({ to: 'trackside', camera: 0 });
  rig.press('manual', 'create', 'create');
  expect(rig.notices.slice(-2).map(({ text }) => text)).toEqual([
    'Camera 2 created',
    'Camera 2 replaced',
  ]);
  const { cameras, extras } = await written(rig);
  expect(cameras.map(({ id }) => id)).toEqual([1, 2]);
  expect(extras).toEqual([{ name: 'notes', entries: [{ key: 'by', value: 'Ada' }] }]);
});

test('a refusal is shown, and the work stays until it is discarded twice', async () => {
  const rig = new ShipRig();
  rig.send = () => Promise.reject(new Error('The console could not be reached.'));
  rig.press('manual', 'create', 'write');
  const text = 'grass.cam was not written: The console could not be reached.';
  await vi.waitFor(() => expect(rig.notices.at(-1)).toEqual({ tone: 'bad', text }), {
    interval: 1,
  });
  rig.press('discard');
  rig.hold({}, 5);
  rig.press('discard');
  expect(rig.ship.authoring.hasLeftWork).toBe(true);
  rig.press('discard');
  expect([rig.said, rig.ship.authoring.draft.cameras]).toEqual(['1 change discarded', CAMERAS]);
});

test('a change that is made during a write is still to be written', async () => {
  const rig = new ShipRig();
  rig.press('manual', 'create');
  const writing = written(rig);
  rig.press('nextCamera', 'delete');
  expect((await writing).cameras).toHaveLength(3);
  expect(rig.ship.authoring.draft.changes).toBe(1);
});

test('the clamps that are drawn are those that a tilted mount obeys', () => {
  const camera = { ...itemAt(CAMERAS, 0), quaternion: { x: 0.3, y: 1.2, z: -0.2, w: 0.7 } };
  const allows = (pan: number, tilt: number) =>
    aimCamera(
      camera,
      along({ origin: camera.position, direction: facing(camera, pan, tilt) }, 50),
    ) !== null;
  expect([allows(0.01, 0.99), allows(0.99, 0.01)]).toEqual([true, true]);
  expect([allows(-0.01, 0.5), allows(0.5, 1.01)]).toEqual([false, false]);
});
