import { addDays, dayAt, type Backups, type HealthReport } from '@podbay/formats';
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inDatabase } from '../pilots/testing';
import { bot } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { scratchFolder } from './testing';

/** Half a day from now, so that no night begins during the test. */
const DUE_AT = new Date(Date.now() - 12 * 3_600_000);
const TIME = DUE_AT.toISOString().slice(11, 16);
const nightly = (daysAgo: number): string =>
  `nightly-${addDays(dayAt(DUE_AT, 'UTC'), -daysAgo)}.tar.gz`;

test('a nightly backup catches up, rotates, waits for a mission, and alarms when it fails', async () => {
  const venue = await TestConsole.open();
  const folder = join(scratchFolder(), 'usb');
  const plan = { isOn: true, time: TIME, keepCount: 2, folder };
  const alarms = async (): Promise<string[]> =>
    (await venue.must<HealthReport>('GET health/report')).alarms
      .filter(({ key }) => key === 'nightly-backup')
      .map(({ message }) => message);
  const holds = (names: string[]): Promise<void> =>
    eventually(() => expect(readdirSync(folder).sort()).toEqual(names.sort()));

  await venue.must('PUT venue', { venueName: 'Podbay', venueAddress: null, timeZone: 'UTC' });
  expect(await venue.refuses(400, 'PUT backups/plan', plan)).toMatch('no such file or directory');
  expect(await venue.refuses(400, 'PUT backups/plan', { ...plan, folder: 'usb' })).toMatch(
    'whole path',
  );
  expect(await venue.refuses(400, 'PUT backups/plan', { ...plan, time: '4am' })).toMatch('04:00');
  mkdirSync(folder);
  const spared = ['manual-2020-01-01-120000.tar.gz', 'nightly-2020-01-01 keep.tar.gz', 'notes.txt'];
  for (const name of [...spared, ...[1, 2, 3].map(nightly)]) writeFileSync(join(folder, name), '');
  await venue.must('PUT backups/plan', plan);

  // The venue was open yesterday, and its PC was off at night.
  await venue.stop();
  await inDatabase(venue, ({ logEntry }) => logEntry.updateMany({ data: { at: new Date(0) } }));
  await venue.start();
  await holds([...spared, nightly(1), nightly(0)]);

  const id = await venue.launch({ length: 600, hosts: [bot('Anvil')] });
  rmSync(join(folder, nightly(0)));
  await venue.must('PUT backups/plan', { ...plan, keepCount: 1 });
  await venue.fly(id, 1);
  expect(readdirSync(folder).sort()).toEqual([...spared, nightly(1)].sort());
  await venue.must(`POST missions/${id}/stop`);
  await holds([...spared, nightly(0)]);

  // Its disk is pulled out.
  await venue.stop();
  rmSync(folder, { recursive: true });
  await venue.start();
  await eventually(async () => expect(await alarms()).toEqual([expect.stringContaining(folder)]));
  expect((await venue.must<Backups>('GET backups')).fault).toMatch('no such file or directory');

  await venue.must('PUT backups/plan', { ...plan, folder: null });
  await eventually(async () => expect(await alarms()).toEqual([]));
  expect(await venue.must('GET backups')).toMatchObject({
    items: [{ name: nightly(0), kind: 'nightly' }],
    isOnDataDisk: true,
    fault: null,
  });
});
