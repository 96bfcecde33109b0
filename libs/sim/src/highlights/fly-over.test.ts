import { expect, it } from 'vitest';
import { distance } from '../maths';
import { missionOf } from '../testing';
import { planFlyOver, viewOfFlyOver } from './fly-over';

it('crosses a city without passing through a building', () => {
  const mission = missionOf([{}], { map: 'city' });
  const passes = [0, 3].map((turn) => planFlyOver(mission, turn));
  for (const pass of passes) {
    const eyeAt = (step: number) => viewOfFlyOver(pass, step / 200).eye;
    const steps = Array.from({ length: 200 }, (_, step) => step);
    expect(steps.filter((step) => !mission.ground.canSee(eyeAt(step), eyeAt(step + 1)))).toEqual(
      [],
    );
    expect(distance(eyeAt(0), eyeAt(200))).toBeGreaterThan(50);
  }
});
