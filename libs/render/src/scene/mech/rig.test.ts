import { clipSeconds, clipSpeed, itemAt, type Gait } from '@podbay/formats';
import { lerp, runShare, viewOf, type Pose } from '@podbay/sim';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { AT_REST, CROSS_FADE_TICKS, Rig } from './rig';

const SAMPLES = 200;

describe.each(SHIPPED_VEHICLES)("the %s's rig", (vehicle) => {
  const mech = itemAt(missionOf([{ vehicle }]).seats, 0).blueprint;
  const { clips, drive, skeleton } = mech;
  const rig = new Rig(mech);
  const ankleHeight = locate('jointlankle', {}).y;

  function segment(name: string): number {
    return skeleton.findIndex((each) => each.name === name);
  }

  function locate(name: string, change: Partial<Pose>, ...fade: [Gait, number] | []): Vector3 {
    const [gait, tick = 0] = fade;
    const pose = { ...AT_REST, ...change };
    rig.pose(pose, gait ? { gait, stride: 0.25, untilTick: 0 } : null, tick);
    return rig.locate(segment(name), new Vector3());
  }

  /** Where an ankle goes over the ground in one cycle, starting with it in the air. */
  function trackOf(side: 'l' | 'r', gait: Gait, speed: number): Vector3[] {
    const [own, run] = [clips[gait], clips.run].map(
      (clip) => clipSpeed(clip) * clipSeconds(clip),
    ) as [number, number];
    const metres = gait === 'walk' ? lerp(own, run, runShare(drive, speed)) : own;
    return Array.from({ length: SAMPLES }, (_, sample) => {
      const cycles = sample / SAMPLES + (side === 'l' ? 0.5 : 0);
      return locate(`joint${side}ankle`, { gait, speed, stride: cycles % 1, z: -cycles * metres });
    });
  }

  it.each<[Gait, number, number]>([
    ['walk', 4, 0.1],
    ['walk', drive.walkSpeed, 0.1],
    ['walk', drive.topSpeed, 0.15],
    ['reverse', -drive.reverseSpeed, 0.1],
    ['limpLeft', drive.limpSpeed, 0.15],
    ['limpRight', drive.limpSpeed, 0.15],
    ['turn', 0, 0.02],
    // Between a walk and a run, the joints' angles are a blend that no clip was solved for.
    ['walk', Math.floor((drive.walkSpeed + drive.runSpeed) / 2), 0.4],
  ])('keeps a planted foot still in its %s at %d m/s', (gait, speed, slipMetres) => {
    for (const side of ['l', 'r'] as const) {
      const track = trackOf(side, gait, speed);
      const planted = track.filter(({ y }) => y < ankleHeight + 0.02);
      const along = planted.map(({ z }) => z);
      expect(planted.length / SAMPLES).toBeGreaterThan(0.15);
      expect(Math.max(...along) - Math.min(...along)).toBeLessThan(slipMetres);
      expect(Math.min(...track.map(({ y }) => y))).toBeGreaterThan(ankleHeight - 0.15);
      expect(Math.max(...track.map(({ y }) => y))).toBeGreaterThan(ankleHeight + 0.25);
    }
  });

  it('puts each foot down once in a cycle of every clip that steps', () => {
    const { stand, fall, ...stepping } = mech.footfalls;
    expect([...stand, ...fall]).toEqual([]);
    for (const footfalls of Object.values(stepping)) expect(footfalls).toHaveLength(2);
  });

  it('carries the eye where the rules put it, and twists without moving its feet', () => {
    const pose = { ...AT_REST, x: 5, z: -9, heading: 1, twist: -1.5 };
    expect(locate('siteeyepoint', pose).distanceTo(viewOf(mech, pose).eye)).toBeLessThan(0.01);
    expect(locate('jointltoe', { twist: 1 })).toEqual(locate('jointltoe', {}));
  });

  it('pitches its guns with the elevation, and not its body', () => {
    const raised = { elevation: 0.3 };
    const muzzles = skeleton.filter(({ parent }) =>
      mech.art.gunJoints.some((gun) => gun === parent),
    );
    expect(muzzles).toHaveLength(2);
    for (const { name } of muzzles) {
      expect(locate(name, raised).y).toBeGreaterThan(locate(name, {}).y + 0.5);
    }
    expect(locate('siteeyepoint', raised)).toEqual(locate('siteeyepoint', {}));
  });

  it('fades from the gait before, without a jump', () => {
    const fading = (tick: number): Vector3 => locate('jointlankle', {}, 'walk', tick);
    const walking = locate('jointlankle', { gait: 'walk', stride: 0.25 });
    expect(fading(0).distanceTo(walking)).toBeCloseTo(0);
    expect(fading(1).distanceTo(walking)).toBeLessThan(0.5);
    expect(fading(CROSS_FADE_TICKS).distanceTo(locate('jointlankle', {}))).toBeCloseTo(0);
  });

  it('stays down at the end of its fall', () => {
    expect(locate('siteeyepoint', { gait: 'fall', stride: 1 }).y).toBeLessThan(0.55 * mech.eye.y);
    expect(clipSeconds(clips.fall)).toBeLessThanOrEqual(1.4);
  });
});
