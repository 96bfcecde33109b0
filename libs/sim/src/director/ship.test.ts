import { describe, expect, it } from 'vitest';
import { add, aimedRay, along, bearing, distance, turned, wrapAngle } from '../maths';
import { centreOf } from '../mech/sight';
import { toTicks } from '../time';
import { flyShip, SHIP_ELEVATION, type Ship } from './ship';
import { surveyOf } from './survey';
import { StagedMission } from './testing';

const FOCUS = { x: 3, y: 6, z: -2 };
const DIRECTION = { goal: 0, fromTick: 0, untilTick: 600, focus: FOCUS };
const PLAIN = { x: 0, y: 0, z: 2000 };

function fly(staged: StagedMission, seconds: number, elevation?: number, before?: Ship): Ship {
  return flyShip(staged.at(seconds), DIRECTION, toTicks(seconds), elevation, before);
}

describe('the camera ship', () => {
  it("aims at the focus, in the goal's own frame", () => {
    const staged = new StagedMission(1);
    staged.drop(0, 0, PLAIN, 2);
    const { eye, yaw, pitch } = fly(staged, 1).view;
    const focus = add(PLAIN, turned(FOCUS, 2));
    expect(distance(along(aimedRay(eye, yaw, pitch), distance(eye, focus)), focus)).toBeCloseTo(0);
  });

  it("looks past the goal's shoulder at its enemy", () => {
    const { eye, yaw, fieldOfView } = fly(new StagedMission(2), 1).view;
    const enemyOffCentre = Math.abs(wrapAngle(bearing(eye, { ...PLAIN, x: 100 }) - yaw));
    expect(enemyOffCentre).toBeGreaterThan(0.1);
    expect(enemyOffCentre).toBeLessThan(0.75 * fieldOfView);
  });

  it('is raised and lowered by the operator, but never to the ground', () => {
    const staged = new StagedMission(1);
    const { lowest, usual, highest } = SHIP_ELEVATION;
    const heights = [lowest, usual, highest].map((angle) => fly(staged, 1, angle).view.eye.y);
    expect(heights).toEqual(heights.toSorted((a, b) => a - b));
    expect(new Set(heights).size).toBe(3);
    expect(Math.min(...heights)).toBeGreaterThan(1);
  });

  it('finds a clear view of a goal that has its back to any solid', () => {
    const staged = new StagedMission(1);
    const { ground, map } = staged.at(0).mission;
    for (const { position } of map.solids) {
      for (let heading = 0; heading < 6; heading++) {
        const ray = aimedRay({ x: position[0], y: 0, z: position[2] }, heading, 0);
        let metres = 0;
        while (ground.intrusion(along(ray, metres), { radius: 4, height: 10 }) > 0) metres++;
        if (ground.floorAt(along(ray, metres)) > 0) continue;
        staged.drop(0, 0, along(ray, metres), heading);
        const { eye } = fly(staged, 0).view;
        const seen = staged
          .at(0)
          .mechsAt(0)
          .map((goal) => ground.canSee(eye, centreOf(goal)));
        expect(seen).toEqual([true]);
      }
    }
  });

  it('stays on the wreck, and cuts to the next mech when it drops', () => {
    const staged = new StagedMission(2);
    const alive = fly(staged, 1);
    staged.kill(1, 1, 0);
    const dead = fly(staged, 2, undefined, alive);
    expect(distance(dead.view.eye, alive.view.eye)).toBeCloseTo(0);

    staged.drop(3, 0, { x: 900, z: 2000 }, 1);
    expect(fly(staged, 3, undefined, dead)).toEqual(fly(staged, 3));
  });

  it('glides round to a new enemy, and comes to rest where a seek would put it', () => {
    const staged = new StagedMission(2);
    let ship = fly(staged, 0);
    staged.drop(0, 1, { x: -100, z: 2000 });
    for (let tick = 1; tick <= toTicks(12); tick++) {
      const next = fly(staged, tick / 60, undefined, ship);
      expect(distance(next.view.eye, ship.view.eye)).toBeLessThan(0.5);
      ship = next;
    }
    expect(distance(ship.view.eye, fly(staged, 12).view.eye)).toBeLessThan(0.05);
  });

  it('surveys a map from above its solids', () => {
    const { map, ground } = new StagedMission(1).unlaunched().mission;
    const { eye, pitch } = surveyOf(map);
    expect(eye.y).toBeGreaterThan(ground.floorAt(eye));
    expect(pitch).toBeLessThan(0);
  });
});
