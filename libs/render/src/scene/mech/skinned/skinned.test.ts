import { BARE_MATERIAL, clipSpeed, type ClipName } from '@podbay/formats';
import { walkerContent, walkerGlb } from '@podbay/formats/testing/gltf';
import type { Pose } from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { Box3, SphereGeometry, Vector3 } from 'three';
import { expect, it } from 'vitest';
import type { Facet } from '../../geometry/facet';
import { Images } from '../../shading/images';
import { buildModel, rigOf, PAINTS } from '../model';
import { AT_REST } from '../rig';
import { simplified } from './simplify';

const content = { ...SHIPPED_CONTENT, ...(await walkerContent()) };
const { seats, assets } = missionOf([{ vehicle: 'walker' }], {}, content);
const mech = seats[0].blueprint;
const standIn = buildModel(mech, new Images(assets));
await assets.load(walkerGlb);
const model = buildModel(mech, new Images(assets));
const rig = rigOf(model);

const segmentOf = (name: string) => mech.skeleton.findIndex((segment) => segment.name === name);

/** Where a point of the standing mech has gone. */
function follow(bone: string, point: Vector3, pose: Partial<Pose>) {
  rig.pose({ ...AT_REST, ...pose }, null, 0);
  return point.clone().applyMatrix4(rig.frames[segmentOf(`bone ${bone}`)]);
}

it.each<ClipName>(['walk', 'run', 'reverse'])('keeps a planted foot still in a %s', (clip) => {
  const speed = clipSpeed(mech.clips[clip]);
  const [first, ...later] = [0.05, 0.2, 0.33, 0.45].map((stride) => {
    const z = -Math.sign(speed) * stride * mech.strideMetres[clip];
    const gait = clip === 'run' ? 'walk' : clip;
    return follow('foot.l', new Vector3(-1.5, 0, 0), { gait, speed, stride, z });
  });
  expect(first.y).toBeCloseTo(0);
  expect(first.z).toBeCloseTo((-Math.sign(speed) * mech.strideMetres[clip]) / 4, 1);
  for (const sole of later) expect(sole.distanceTo(first)).toBeLessThan(0.03);
});

it('twists and pitches its guns as its sight does, and leaves its legs', () => {
  const aimed = { twist: Math.PI / 2, elevation: Math.PI / 6 };
  const sole = new Vector3(-1.5, 0, 0);
  expect(follow('foot.l', sole, aimed).distanceTo(sole)).toBeCloseTo(0);
  const muzzle = rig.locate(segmentOf('sitelugunport'), new Vector3());
  expect(muzzle.distanceTo({ x: -3.5 * Math.cos(Math.PI / 6), y: 9.25, z: 2.5 })).toBeCloseTo(0);
});

it('ends its fall lying down, and stands again as it did', () => {
  const crown = new Vector3(0, 10, 0);
  expect(follow('head', crown, { gait: 'fall', stride: 1 }).y).toBeLessThan(6);
  expect(follow('head', crown, {}).distanceTo(crown)).toBeCloseTo(0);
});

it('paints its main colour, blends its ankles, and can lose each arm', () => {
  const { tags, weights } = model.geometry.attributes;
  const vertices = Array.from({ length: model.far.count }, (_, vertex) => vertex);
  const painted = vertices.filter((vertex) => tags.getY(vertex) === PAINTS.color);
  const bones = painted.map((at) => mech.skeleton[mech.art.pieces[tags.getX(at)].segment].name);
  expect(new Set(bones)).toEqual(new Set(['bone chest', 'bone head', 'bone arm.l', 'bone arm.r']));
  expect(vertices.some((vertex) => weights.getY(vertex) === 0.75)).toBe(true);
  expect(model.limbs.map(({ middle }) => +middle.x.toFixed(1))).toEqual([-2.5, 2.5]);
});

it('has a stand-in of the same size until its model is loaded', () => {
  expect([standIn.source, model.source]).toEqual([null, expect.anything()]);
  const [plain, real] = [standIn, model].map(({ geometry }) => {
    geometry.computeBoundingBox();
    return (geometry.boundingBox ?? new Box3()).getSize(new Vector3());
  });
  expect(real.y).toBeCloseTo(10);
  expect(plain.distanceTo(real)).toBeLessThan(0.05);
});

it('simplifies a model to no more than a count of facets, but not to far fewer', () => {
  const { position } = new SphereGeometry(5, 24, 16).toNonIndexed().attributes;
  const corner = (at: number) => ({
    point: new Vector3().fromBufferAttribute(position, at),
    rise: 0,
  });
  const facets = Array.from({ length: position.count / 3 }, (_, index): Facet => ({
    corners: [corner(3 * index), corner(3 * index + 1), corner(3 * index + 2)],
    material: BARE_MATERIAL,
    tone: 0,
  }));
  const { length } = simplified(facets, 300);
  expect(length).toBeGreaterThan(150);
  expect(length).toBeLessThanOrEqual(300);
});
