import type { Health, HealthReport } from '@podbay/formats';
import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';

test('staff are told what is wrong and may dismiss it, and strangers only that something is', async () => {
  const venue = await TestConsole.open();
  await venue.stop();
  writeFileSync(join(venue.dataDir, 'journals', '7.journal'), 'no journal');
  await venue.start();

  const { body: open } = await venue.call<Health>('GET health', undefined, {});
  expect(open).toEqual({ status: expect.not.stringMatching('ok'), version: expect.any(String) });
  const { alarms, disk, database } = await venue.must<HealthReport>('GET health/report');
  const news = alarms.find(({ key }) => key === 'orphan-7');
  expect(news?.message).toContain('The journal of mission 7 cannot be read');
  expect(readdirSync(join(venue.dataDir, 'journals'))).toEqual([]);
  expect(database.state).toBe('ok');
  expect(disk?.totalBytes).toBeGreaterThan(database.sizeBytes);

  expect(await venue.must('DELETE alarms/orphan-7')).toEqual(news);
  expect(await venue.refuses(404, 'DELETE alarms/orphan-7')).toContain('no such alarm');
});
