import { itemAt } from '@podbay/formats';
import { distance } from '@podbay/sim';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { Matrix4, Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { buildShape } from '../geometry/shape-facets';
import { Breakages } from './breakages';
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

describe('breakages', () => {
  const { arm, ground, seats } = armOf('warden');
  const zones = itemAt(seats, 0).blueprint.zones.map((_, zone) => Number(zone === arm.zone));
  const broken = { tick: 600, life: 1, zones };

  it('keep the time and place of a break, through later hits and a seek back', () => {
    const breakages = new Breakages([arm]);
    breakages.watch(undefined, POSE, 599, ground);
    breakages.watch(broken, POSE, 601, ground);
    const first = breakages.of(arm, 1, 601);
    expect(first?.tick).toBe(600);

    breakages.watch({ ...broken, tick: 630 }, { ...POSE, x: 9 }, 630, ground);
    breakages.watch(undefined, POSE, 598, ground);
    breakages.watch({ ...broken }, { ...POSE, x: 1 }, 604, ground);
    expect(breakages.of(arm, 1, 700)).toBe(first);
    expect(breakages.of(arm, 2, 700)).toBeUndefined();
  });

  it('throw no limb for a break that a seek has skipped', () => {
    const breakages = new Breakages([arm]);
    breakages.watch(undefined, POSE, 100, ground);
    breakages.watch(broken, POSE, 610, ground);
    breakages.watch({ ...broken, tick: 611 }, POSE, 611, ground);
    expect(breakages.of(arm, 1, 611)).toBeUndefined();
  });
});
