import { itemAt } from '@podbay/formats';
import { distance } from '@podbay/sim';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { buildShape } from '../geometry/shape-facets';
import { limbsOf, placeLimb, throwLimb, type Limb } from './limbs';
import { AT_REST, Rig } from './rig';

const POSE = { ...AT_REST, x: 0, z: 160, heading: 0.8 };

function armOf(vehicle: string): ReturnType<typeof missionOf> & { arm: Limb } {
  const mission = missionOf([{ vehicle }]);
  const mech = itemAt(mission.seats, 0).blueprint;
  const limbs = limbsOf(mech, (piece) => buildShape(itemAt(mech.art.pieces, piece).shape).facets);
  return { ...mission, arm: itemAt(limbs, 0) };
}

describe.each(SHIPPED_VEHICLES)("the %s's arm", (vehicle) => {
  const { arm, ground, seats } = armOf(vehicle);
  const mech = itemAt(seats, 0).blueprint;
  const flight = throwLimb(arm, POSE, { ground, metres: 9, seed: 1 });
  const frames = mech.art.pieces.map(() => new Matrix4());
  const placeAt = (seconds: number): Vector3 =>
    new Vector3().copy(placeLimb(frames, arm, flight, seconds, 0));

  it('leaves from where it hung', () => {
    const rig = new Rig(mech);
    rig.pose(POSE, null, 0);
    placeAt(0);
    for (const { piece } of arm.pieces) {
      const hung = rig.locate(itemAt(mech.art.pieces, piece).segment, new Vector3());
      const left = new Vector3().setFromMatrixPosition(itemAt(frames, piece));
      expect(left.distanceTo(hung)).toBeLessThan(0.01);
    }
  });

  it('flies clear, and then lies still on the ground', () => {
    const rest = placeAt(3);
    expect(placeAt(0.4).y).toBeGreaterThan(placeAt(0).y);
    expect(placeAt(15)).toEqual(rest);
    expect(distance(rest, POSE)).toBeGreaterThan(mech.body.radius + 2);
    expect(rest.y - ground.floorAt(rest, rest.y)).toBeLessThan(1.5);
  });
});
