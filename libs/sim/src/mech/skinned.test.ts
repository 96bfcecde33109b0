import { itemAt, type ContentFiles } from '@podbay/formats';
import { walkerContent, WALKER_MOD } from '@podbay/formats/testing/gltf';
import { expect, it } from 'vitest';
import { missionOf, SHIPPED_CONTENT } from '../testing';
import { segmentPosition } from './skeleton';

const CONTENT = { ...SHIPPED_CONTENT, ...(await walkerContent()) };

const missionWith = (content: ContentFiles) => missionOf([{ vehicle: 'walker' }], {}, content);
const mechOf = (mod: string) => missionWith({ ...CONTENT, 'walker.mod': mod }).seats[0].blueprint;
const mission = missionWith(CONTENT);
const walker = mission.seats[0].blueprint;
const siteOf = (mech: typeof walker, weapon: string) => {
  const { site } = mech.weapons.filter(({ name }) => name === weapon)[0];
  return Object.values(segmentPosition(mech, site)).map((metres) => +metres.toFixed(1) + 0);
};

it('measures strides and footfalls from the card, whether or not a clip travels', () => {
  expect(walker.strideMetres.walk).toBeCloseTo(8, 1);
  expect(walker.strideMetres.run).toBeCloseTo(15, 1);
  for (const gait of ['walk', 'run', 'reverse', 'limpLeft'] as const) {
    expect(walker.footfalls[gait]).toEqual([0, expect.closeTo(0.5)]);
  }
  expect(walker.drive).toMatchObject({ walkSpeed: 10, runSpeed: 25, topSpeed: 30 });
});

it('fits its solids, eye and muzzles to the model, facing -Z', () => {
  const [torso] = walker.hitSolids;
  expect(torso).toMatchObject({ name: 'torso', twists: true, width: expect.closeTo(4, 1) });
  const arm = walker.hitSolids.filter(({ name }) => name === 'leftarm')[0];
  expect(arm.position[0]).toBeCloseTo(-2.5);
  expect(walker.eye).toEqual({
    x: expect.closeTo(0),
    y: expect.closeTo(9.25),
    z: expect.closeTo(-1),
  });
  expect(siteOf(walker, 'LeftPPC')).toEqual([-2.5, 7.5, -3.5]);
  expect(siteOf(walker, 'Laser')[2]).toBe(-1.5);
  expect(siteOf(walker, 'LeftRearLaser')[2]).toBe(1.5);
});

it('is the same mech from only the files that its spool keeps', () => {
  const { hitSolids, clips } = missionWith({ ...mission.files.content }).seats[0].blueprint;
  expect({ hitSolids, clips }).toEqual({ hitSolids: walker.hitSolids, clips: walker.clips });
});

it('needs no more than a walk and a bone to twist, and has a solid for every zone', () => {
  const mech = mechOf(`${WALKER_MOD.split('[clips]')[0]}[clips]\nwalk=Walk\n[bones]\ntwist=Chest`);
  expect(new Set(mech.hitSolids.map(({ zone }) => zone)).size).toBe(mech.zones.length);
  expect(mech.strideMetres.run).toBeCloseTo(mech.strideMetres.walk);
  expect(mech.clips.fall.take?.isTilted).toBe(true);
  const leg = mech.hitSolids.filter(({ zone }) => itemAt(mech.zones, zone).leg === 'left')[0];
  expect(leg.position[0]).toBeCloseTo(-1.5);
});

it('takes what it does not say from the mech that it is like', () => {
  const own = '[drive]\ntopSpeed=33\n[subsystem Laser]\nsite=nose\n[sites]\nnose=Head 0 1 -2\n';
  const mech = mechOf(WALKER_MOD.replace('height', 'without=LeftPPC RightPPC\nheight') + own);
  expect(mech.drive).toMatchObject({ topSpeed: 33, acceleration: 30 });
  expect(mech.weapons[0]).toMatchObject({ name: 'Laser', range: 520 });
  expect(siteOf(mech, 'Laser')).toEqual([0, 9.5, -2]);

  const variant = mechOf('[model]\ntitle=V\ndescription=V\ntons=70\nlike=warden\n');
  expect([variant.tons, variant.art.skin, variant.weapons.length]).toEqual([70, undefined, 7]);
});

it.each([
  ['like=warden\n', '', ':1: [model] expected a value for like'],
  ['like=warden', 'like=walker', ':5: like: expected a mech that is not itself like another'],
  ['=Walk\n', '=Stroll\n', ':11: unknown walk "Stroll"; expected one of: idle, walk, run, death'],
  ['=Walk\n', '=Idle\n', ':11: walk: expected a clip whose feet cover 3.8 m or more'],
  ['height=10', 'height=10\nfacing=-z', ':12: walk: expected a clip that goes forward'],
  ['twist=Chest', 'twist=Hips', ':16: twist: expected a bone that carries the torso but not'],
  ['leftarm=', 'tail=', ':21: unknown tail'],
  ['fall=', 'dance=', ':13: [clips] takes no dance'],
])('refuses %j written as %j', (from, to, message) => {
  expect(() => mechOf(WALKER_MOD.replace(from, to))).toThrow(`walker.mod${message}`);
});
