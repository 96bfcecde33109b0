import type { Station, StationHealth } from '@podbay/formats';
import { expect, it } from 'vitest';
import { station } from '../test-venue';
import { flagsOf, notesOn, stationStatus, tallyOf } from './station-notes';

function podWith(health: Partial<StationHealth>, more: Partial<Station> = {}): Station {
  const pod = station(1, 'pod');
  return { ...pod, ...more, health: { ...pod.health, ...health } };
}

it('flags a version that is not the console’s, once both are known', () => {
  const old = podWith({ version: '0.1.0' });
  expect(notesOn(old, '0.2.0')).toEqual([
    { label: 'The console runs 0.2.0. Reload this station.', tone: 'busy' },
  ]);
  expect([notesOn(old, '0.1.0'), notesOn(old, undefined), notesOn(podWith({}), '0.2.0')]).toEqual([
    [],
    [],
    [],
  ]);
});

it('flags a slow link and a slow picture, but not readings that it lacks', () => {
  const slow = podWith({ roundTripMs: 180, framesPerSecond: 12 });
  expect(flagsOf(slow, '1')).toMatchObject({ delay: true, frames: true });
  expect(flagsOf(slow, '1', true).delay).toBe(false);
  expect(flagsOf(podWith({ roundTripMs: 400 }), '1', true).delay).toBe(true);
  expect(Object.values(flagsOf(podWith({}), '1'))).not.toContain(true);
});

it('does not count a station that is out of service as offline', () => {
  const closed = podWith({ online: false }, { outOfService: 'No pedals' });
  expect(stationStatus(closed).label).toBe('Out of service');
  expect(tallyOf([closed, podWith({}), podWith({ online: false })])).toBe(
    '1 of 2 online · 1 out of service',
  );
});
