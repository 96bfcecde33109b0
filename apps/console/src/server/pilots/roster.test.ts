import { itemAt, type ImportReport, type Pilot } from '@podbay/formats';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { pod } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';
import { flown, pilotsAt } from './testing';

test('a roster is previewed, imported once, and comes back from an export unchanged', async () => {
  const venue = await TestConsole.open();
  const send = (file: unknown, query = ''): Promise<ImportReport> =>
    venue.must(`POST roster/import${query}`, file);
  await venue.must('POST pilots', { callsign: 'Rook', name: 'Zoë', experience: 'expert' });
  const file = "Callsign;Name;Mech;Paid\nROOK;;WARDEN\n=1+1;-Bo\n''@at\n'tis\nAnvil;;tank";
  const report = { added: 3, updated: 1, ignoredColumns: ['Paid'], skipped: [{ line: 6 }] };

  expect(await send(file, '?dryRun=true')).toMatchObject(report);
  expect(await pilotsAt(venue, 'pilots')).toMatchObject([{ vehicle: null }]);
  expect(await send(file)).toMatchObject(report);
  expect(await send(file)).toMatchObject({ added: 0, updated: 0, unchanged: 4 });
  expect(await pilotsAt(venue, 'pilots')).toMatchObject([
    { callsign: "'@at" },
    { callsign: "'tis" },
    { callsign: '=1+1', name: '-Bo' },
    { callsign: 'Rook', name: 'Zoë', experience: 'expert', vehicle: 'warden' },
  ]);

  const exported = await venue.must<Buffer>('GET roster/export');
  expect(exported.toString()).toContain(`\r\n"'=1+1","'-Bo",,,\r\n`);
  expect(await send(exported)).toMatchObject({ added: 0, updated: 0, unchanged: 4, skipped: [] });
  expect(
    await venue.refuses(
      400,
      'POST roster/import?file=club.csv',
      Buffer.from('callsign\nZoë', 'latin1'),
    ),
  ).toMatch(/^club\.csv: .*UTF-8/);
  expect(await venue.refuses(400, 'POST roster/import', {})).toContain('text/csv');
});

test('the blocklist stops new pilots, imports and guests, and spares those on the roster', async () => {
  const venue = await TestConsole.open();
  const { id } = await venue.must<Pilot>('POST pilots', { callsign: 'Old Troll' });
  await venue.refuses(400, 'PUT roster/blocklist', { lines: ['*'] });
  expect(await venue.must('PUT roster/blocklist', { lines: ['troll', ' troll '] })).toEqual({
    lines: ['troll'],
  });

  const booking = { map: 'grass', scenario: 'freeforall', hosts: [pod({ address: 'a' }, 'TR0LL')] };
  expect(await venue.refuses(400, 'POST missions', booking)).toContain('blocklist');
  expect(await venue.refuses(400, 'POST pilots', { callsign: 'Tröll' })).toContain('blocklist');
  await venue.refuses(400, `PUT pilots/${id}`, { callsign: 'Big Troll' });
  await venue.must(`PUT pilots/${id}`, { callsign: 'Old Troll', name: 'Ola' });
  expect(
    await venue.must('POST roster/import', 'callsign\nT r o l l\nTrolley\nOld Troll'),
  ).toMatchObject({ added: 1, unchanged: 1, skipped: [{ line: 2 }] });
});

test("erased details are gone from the database's files, and the results stay", async () => {
  const venue = await TestConsole.open();
  const rows = Array.from(
    { length: 1200 },
    (_, at) => `P${at},Name#${at}#,mail#${at}#@example.org`,
  );
  await venue.must('POST roster/import', ['callsign,name,email', ...rows].join('\n'));
  const id = await flown(venue, ['P700']);
  const deleted = itemAt(await pilotsAt(venue, 'pilots?search=P701'), 0);
  const isOnDisk = (text: string): boolean =>
    readdirSync(venue.dataDir)
      .filter((name) => name.startsWith('podbay.db'))
      .some((name) => readFileSync(join(venue.dataDir, name)).includes(text));
  expect(isOnDisk('#700#')).toBe(true);

  expect(await venue.must(`POST pilots/${id}/erase`)).toMatchObject({
    callsign: 'P700',
    name: null,
    email: null,
    missions: 1,
  });
  expect(isOnDisk('#700#')).toBe(false);
  expect(await pilotsAt(venue, 'pilots?search=P700 name')).toEqual([]);
  expect((await venue.must('GET missions/1')).hosts[0]?.pilotId).toBe(id);

  await venue.must(`DELETE pilots/${deleted.id}`);
  expect(['#701#', '#702#'].map(isOnDisk)).toEqual([false, true]);
  expect(String(await venue.must<Buffer>('GET roster/export')).match(/^P\d+,/gm)).toHaveLength(
    1199,
  );
});
