import { itemAt, type Packet } from '@podbay/formats';
import { toTicks, World } from '@podbay/sim';
import { stand, tell, worldOf } from '@podbay/sim/testing';
import { PerspectiveCamera } from 'three';
import { expect, it } from 'vitest';
import type { Batch, Part } from '../batch';
import { Sprites } from '../effects/sprites';
import { Air } from '../shading/air';
import { Cast, CAST_TRIANGLES } from './cast';
import { startOf } from './packing';

const KILL = {
  kind: 'kill',
  life: 1,
  killer: null,
  cause: 'destroyed',
  x: 0,
  y: 0,
  z: 0,
  heading: 0,
} as const;

/** For each seat, what a fresh cast draws of its mech and then of its wrecks. */
function partsAt(world: World, tick: number, detail = 1): Part[][] {
  const air = new Air(world.mission, 1);
  const cast = new Cast(world.mission.seats, air);
  const brush = new Sprites(air, world.mission.effects);
  const camera = new PerspectiveCamera(50, 16 / 9, 1, 9000);
  camera.position.set(0, 8, 30);
  camera.updateMatrixWorld();
  const view = { camera, heightPixels: 2160, insideSeat: undefined, thermal: false, detail };
  brush.paint(camera, view.heightPixels, () => cast.draw({ world, tick, brush, ...view }));
  const parts = (cast.group.children as Batch[]).flatMap((batch) => batch.parts);
  return cast.actors.map(({ mech, wrecks }) =>
    [mech, ...wrecks.map(({ figure }) => figure)].flatMap((figure) =>
      parts.filter(({ floats }) => floats === figure.floats),
    ),
  );
}

function trianglesOf(parts: readonly Part[]): number {
  return parts.reduce((sum, { count }) => sum + count / 3, 0);
}

function crowd(wrecks: number, pilots = 16): World {
  const world = worldOf(Array.from({ length: pilots }, () => ({})));
  for (const { index: seat } of world.mission.seats) {
    stand(world, seat, { z: -5 * seat });
    for (let tick = 0; tick < wrecks; tick++) tell(world, tick, { ...KILL, tick, seat, lost: [] });
  }
  return world;
}

it('sketches every mech and two wrecks of each at the least detail, each in a range of its own', () => {
  const parts = partsAt(crowd(2), 300, 0);
  expect(parts.map(({ length }) => length)).toEqual(Array(16).fill(3));
  const ranges = parts.flat().sort((a, b) => a.start - b.start);
  expect(ranges.slice(1).map(({ start }) => start)).toEqual(
    ranges.slice(0, -1).map(({ start, count }) => start + count),
  );
});

it('sketches a lone pilot’s mech, however many of their wrecks lie nearer', () => {
  const world = crowd(5, 1);
  stand(world, 0, { z: -60 });
  expect(itemAt(partsAt(world, 300, 0), 0)).toHaveLength(6);
});

it.each([0, 5])('keeps 16 large mechs, with %i wrecks each, within its budget', (wrecks) => {
  const triangles = partsAt(crowd(wrecks), 300).map(trianglesOf);
  expect(triangles.reduce((a, b) => a + b)).toBeLessThanOrEqual(CAST_TRIANGLES);
  expect(itemAt(triangles, 15)).toBeGreaterThan(0);
  expect(itemAt(triangles, 0)).toBeGreaterThan(2 * itemAt(triangles, 15));
});

it('leaves an arm where it fell, through a seek and its mech’s death', () => {
  const world = worldOf([{}]);
  const { art, zones } = itemAt(world.mission.seats, 0).blueprint;
  const zone = art.damage.findIndex(({ lostJoints }) => lostJoints.length > 0);
  const piece = art.pieces.findIndex(({ segment }) =>
    itemAt(art.damage, zone).lostJoints.includes(segment),
  );
  /** The three rows of the arm's frame, as the shader is given them. */
  const armIn = (seen: World, seconds: number): Float32Array => {
    const { floats } = itemAt(itemAt(partsAt(seen, toTicks(seconds)), 0), 0);
    return floats.slice(startOf(piece), startOf(piece) + 12);
  };
  const about = { tick: 60, seat: 0, life: 1 };
  stand(world, 0);
  tell(
    world,
    60,
    { kind: 'condition', ...about, zones: zones.map((_, each) => Number(each === zone)) },
    { kind: 'severed', ...about, zone, x: 60, y: 0, z: 0, heading: 0 },
  );
  const fallen = armIn(world, 5);
  expect(fallen[3]).toBeGreaterThan(40);
  expect(armIn(world, 28)).toEqual(new Float32Array(12));

  const sought = new World(world.mission);
  sought.receive({ kind: 'snapshot', tick: 600, packets: world.snapshot(600) });
  expect(armIn(sought, 10)).toEqual(fallen);

  const standing = sought.latest('standing') as Packet<'standing'>;
  tell(sought, 600, { ...KILL, tick: 600, seat: 0, lost: [zone] }, { ...standing, status: 'dead' });
  expect(armIn(sought, 15)).toEqual(fallen);
});
