import { itemAt } from '@podbay/formats';
import { expect, test } from 'vitest';
import { SHIP_ELEVATION } from '../director/ship';
import { bearing, DEGREE, distance } from '../maths';
import type { Standing } from '../referee/rulings';
import { stand, tell } from '../testing';
import { toTicks } from '../time';
import { CAMERAS, DRIVE, ShipRig } from './testing';

test('manual starts from the picture that was on, and one button gives it back', () => {
  const rig = new ShipRig();
  const { view } = rig.ship;
  expect(rig.film().isDirected).toBe(true);
  rig.press('manual');
  expect(rig.ship.view).toMatchObject({ yaw: view.yaw, pitch: view.pitch, eye: { y: view.eye.y } });
  expect([rig.ship.onAir.by, rig.film().isDirected]).toEqual(['manual', false]);
  rig.press('manual');
  expect([rig.ship.onAir.by, rig.film().isDirected]).toEqual(['director', true]);
});

test('the stick aims the ship, or moves it while it is driven, though the mission clock waits', () => {
  const rig = new ShipRig();
  rig.press('manual');
  rig.hold({ throttle: 1 }, 2);
  rig.hold({}, 5);
  const start = rig.ship.view;
  rig.hold({ ...DRIVE, stickX: 1, stickY: 1 }, 1);
  rig.hold({}, 5);
  const slid = rig.ship.view;
  expect([slid.yaw, slid.pitch]).toEqual([start.yaw, start.pitch]);
  expect(slid.eye.y).toBeGreaterThan(start.eye.y + 15);
  expect(Math.sin(bearing(start.eye, slid.eye) - start.yaw)).toBeCloseTo(-1);

  rig.hold({ stickX: 1, stickY: 1 }, 0.5);
  expect(distance(rig.ship.view.eye, slid.eye)).toBeLessThan(0.01);
  expect(Math.sin(rig.ship.view.yaw - slid.yaw)).toBeLessThan(-0.3);
  expect(rig.ship.view.pitch).toBeGreaterThan(slid.pitch + 0.2);
  expect(rig.ship.elevation).toBe(SHIP_ELEVATION.usual);
});

test('it steps round the fixed cameras and the pilots, both ways', () => {
  const rig = new ShipRig();
  rig.press('nextPilot');
  expect(rig.said).toBe('Nobody is on the field');
  rig.launch();
  const after = (button: Parameters<ShipRig['press']>[0]) => (rig.press(button), rig.ship.onAir);
  expect(after('nextPilot')).toEqual({ by: 'pilot', seat: 1, camera: null });
  expect([after('previousPilot').seat, after('previousPilot').seat]).toEqual([0, 2]);
  expect(after('previousCamera')).toEqual({ by: 'trackside', seat: null, camera: 1 });
  expect(after('nextCamera')).toEqual({ by: 'trackside', seat: 1, camera: 0 });
});

test('a fixed camera keeps its pilot, and swings to another when they leave its clamps', () => {
  const rig = new ShipRig().launch();
  const eye = itemAt(CAMERAS, 0).position;
  rig.press('nextCamera');
  const onFirst = bearing(eye, { x: -30, z: 2000 });
  expect([rig.ship.onAir.seat, rig.ship.view.yaw]).toEqual([0, expect.closeTo(onFirst)]);

  stand(rig.world, 0, { x: -400, z: 2050 });
  rig.tick = toTicks(1);
  rig.hold({}, 1);
  expect([rig.ship.onAir.seat, rig.ship.view.yaw]).toEqual([0, expect.closeTo(onFirst)]);
  rig.tick = toTicks(3);
  rig.hold({}, 0.6);
  const onSecond = bearing(eye, { x: 30, z: 2030 });
  expect(rig.ship.view.yaw).toBeLessThan(onFirst - 0.1);
  expect(rig.ship.view.yaw).toBeGreaterThan(onSecond + 0.1);
  rig.hold({}, 1);
  expect([rig.ship.onAir.seat, rig.ship.view.yaw]).toEqual([1, expect.closeTo(onSecond)]);
});

test('the console picks a pilot before the launch, a camera, a height, and the director', () => {
  const rig = new ShipRig();
  rig.ship.direct({ to: 'pilot', seat: 2 });
  expect(rig.launch().film().isDirected).toBe(false);
  const { y } = rig.ship.view.eye;
  rig.ship.direct({ to: 'height', steps: 10 });
  rig.hold({}, 2);
  expect(rig.ship.elevation).toBeCloseTo(SHIP_ELEVATION.usual + 20 * DEGREE);
  expect(rig.ship.view.eye.y).toBeGreaterThan(y + 5);
  rig.hold({ stickY: -1 }, 5);
  expect(rig.ship.elevation).toBe(SHIP_ELEVATION.lowest);

  rig.ship.direct({ to: 'trackside', camera: 1 });
  rig.ship.direct({ to: 'trackside', camera: 99 });
  expect(rig.ship.onAir).toMatchObject({ by: 'trackside', camera: 1 });
  rig.ship.direct({ to: 'director' });
  expect(rig.film().isDirected).toBe(true);
});

test('the director stands in for a chosen pilot who is out of lives', () => {
  const rig = new ShipRig().launch();
  rig.ship.direct({ to: 'pilot', seat: 1 });
  const standing = rig.world.latest('standing', 1) as Standing;
  tell(rig.world, 0, { ...standing, status: 'dead' });
  expect(rig.film().isDirected).toBe(false);
  tell(rig.world, 0, { ...standing, status: 'out' });
  expect(rig.film().isDirected).toBe(true);
});

test.each([
  [1, 'manual'],
  [31, 'director'],
])('left in manual %i s before the launch, it then is by %s, with no marks', (seconds, by) => {
  const rig = new ShipRig();
  rig.press('manual');
  rig.hold({}, seconds);
  expect(rig.ship.isAuthoring).toBe(true);
  rig.launch();
  expect([rig.ship.onAir.by, rig.ship.isAuthoring]).toEqual([by, false]);
});

test('the end of the mission gives the picture back, for the podium', () => {
  const rig = new ShipRig().launch();
  rig.press('manual');
  expect(rig.ship.isAuthoring).toBe(false);
  tell(rig.world, 0, { kind: 'final', tick: 0, rows: [] });
  expect([rig.film().isDirected, rig.ship.isOver]).toEqual([true, true]);
});
