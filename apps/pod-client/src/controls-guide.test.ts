import { itemAt, type Level } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { guideOf } from './controls-guide';

const seat = itemAt(missionOf([{}]).seats, 0);
const keysOf = (experience: Level): string[] =>
  guideOf({ ...seat, experience }).flatMap(({ keys }) => keys);

it('lists a key only for the levels that have it', () => {
  const levels = ['novice', 'standard', 'veteran', 'expert'] as const;
  const lowestWith = (key: string) => levels.find((level) => keysOf(level).includes(key));
  expect(['T', 'G', 'B', '1–6'].map(lowestWith)).toEqual(levels);
});

it('names what each trigger fires', () => {
  const details = guideOf(seat).flatMap(({ detail }) => detail ?? []);
  expect(details).toEqual(['lasers', 'PPCs', 'missiles']);
});

it('calls the stick steering in a mech with a fixed torso', () => {
  const stickOf = (twists: boolean) =>
    guideOf({ ...seat, experience: 'expert', blueprint: { ...seat.blueprint, twists } }).find(
      ({ keys }) => keys.includes('Mouse'),
    )?.does;
  expect([true, false].map(stickOf)).toEqual(['Twist, aim', 'Steer, aim']);
});
