import { expect, it } from 'vitest';
import { Readings } from './readings';

function mechOf(attributes: Record<string, number>) {
  return { read: (name: string) => attributes[name], readAll: () => attributes };
}

it('tells everything of a new mech, and after that the gyroscope and what has changed', () => {
  const gyro = { 'Gyro.eyePitch': 0.0123456, 'Gyro.bodyLift': 0 };
  const attributes = { ...gyro, 'Bin.rounds': 15, 'Loop.temperature': 300 };
  const [readings, mech] = [new Readings(), mechOf(attributes)];
  expect(readings.newsOf(mech)).toEqual(attributes);

  Object.assign(attributes, { 'Bin.rounds': 14, 'Loop.temperature': 300.001 });
  const news = Array.from({ length: 8 }, () => readings.newsOf(mech));
  expect(news.filter((told) => Object.keys(told).length > 2)).toEqual([
    { ...gyro, 'Bin.rounds': 14 },
  ]);
  expect(news.at(0)).toEqual(gyro);
  expect(Object.keys(readings.newsOf(mechOf(attributes)))).toEqual(Object.keys(attributes));
});
