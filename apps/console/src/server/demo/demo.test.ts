import { Content, readCatalog, TIMES } from '@podbay/formats';
import { SHIPPED_CONTENT, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { expect, test } from 'vitest';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { settingOf } from './tour';

test('a demo goes round every map, at every hour, and mostly in clear weather', () => {
  const catalog = readCatalog(new Content(SHIPPED_CONTENT));
  const lap = catalog.maps.map((_, round) => settingOf(round, catalog));
  expect(lap.map(({ map }) => map)).toEqual(catalog.maps.map(({ name }) => name));
  expect(new Set(lap.map(({ time }) => time))).toEqual(new Set(TIMES));
  const clear = lap.filter(({ weather }) => weather === 'clear').length;
  expect(clear).toBeGreaterThan(lap.length / 2);
  expect(clear).toBeLessThan(lap.length);
});

test('a demo flies bots unasked, and puts a new live cam in the next mission', async () => {
  const venue = await TestConsole.open({ demo: true });
  const first = await venue.reaches(1, 'running');
  expect(first.hosts.every(({ bot }) => bot)).toBe(true);
  expect(new Set(first.hosts.map(({ vehicle }) => vehicle))).toEqual(new Set(SHIPPED_VEHICLES));
  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  await venue.must('POST missions/1/abort');

  const next = await eventually(() => venue.must('GET missions/2'));
  expect(next.map).not.toEqual(first.map);
  expect(next.hosts.at(-1)).toMatchObject({ role: 'camera', station: { id: camera.id } });
});
