import { itemAt, type Action, type Level } from '@podbay/formats';
import type { Seat } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { guideOf } from './controls-guide';

const seat = itemAt(missionOf([{}]).seats, 0);
const linesOf = (changes: Partial<Seat>, unbound?: Action) =>
  guideOf(
    { ...seat, ...changes },
    { labelsOf: (...actions) => actions.filter((action) => action !== unbound), usesMouse: true },
  );

it('lists a control only for the levels that have it', () => {
  const lowestWith = (action: string) =>
    (['novice', 'standard', 'veteran'] as Level[]).find((experience) =>
      linesOf({ experience }).some(({ labels }) => labels.includes(action)),
    );
  expect(['trigger1', 'trigger3', 'flush'].map(lowestWith)).toEqual([
    'novice',
    'standard',
    'veteran',
  ]);
});

it('gives a novice four things to learn, less any that is not bound', () => {
  const essentials = (unbound?: Action) =>
    linesOf({ experience: 'novice' }, unbound).flatMap(({ isExtra, does }) =>
      isExtra ? [] : does,
    );
  expect(essentials()).toEqual(['Forward, back', 'Turn', 'Steer, aim', 'Fire']);
  expect(essentials('back').slice(0, 2)).toEqual(['Forward', 'Reverse (hold)']);
  expect(essentials('trigger1')).not.toContain('Fire');
});

it('names what each trigger fires', () => {
  const details = linesOf({}).flatMap(({ detail }) => detail ?? []);
  expect(details).toEqual(['lasers', 'PPCs', 'missiles']);
});

it('calls the stick steering in a mech with a fixed torso', () => {
  const stickOf = (twists: boolean) =>
    linesOf({ experience: 'expert', blueprint: { ...seat.blueprint, twists } }).find(({ labels }) =>
      labels.includes('Mouse'),
    )?.does;
  expect([true, false].map(stickOf)).toEqual(['Twist, aim', 'Steer, aim']);
});
