// The built `podbay roster`, on a fresh data folder and beside a running console.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import { ConsoleProcess, podbay } from '../support/console-process';

const folder = mkdtempSync(join(tmpdir(), 'podbay-roster-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, content: string | Buffer): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

test('a roster goes from a fresh data folder to a running console, through an export', async () => {
  const club = save('club.csv', 'Name\tCallsign\tLevel\nZoë\t=Rook\tExpert\nBo\t\n');
  const data = ['--data', join(folder, 'data')];
  const dry = await podbay('roster', 'import', club, '--dry-run', ...data);
  expect(dry.stdout).toContain('club.csv:3: skipped: it has no callsign');
  const { code, stdout } = await podbay('roster', 'import', club, '--json', ...data);
  expect([code, JSON.parse(stdout)]).toEqual([
    0,
    { added: 1, updated: 0, skipped: [{ line: 3, reason: 'it has no callsign' }] },
  ]);

  const exported = (await podbay('roster', 'export', ...data)).stdout;
  expect(exported).toBe(`callsign,name,email,experience,vehicle\r\n"'=Rook",Zoë,,expert,\r\n`);

  const venue = await ConsoleProcess.open();
  onTestFinished(() => venue.close());
  await podbay('roster', 'import', save('export.csv', exported), '--data', venue.dataDir);
  const pilots = [
    { callsign: '=Rook', name: 'Zoë', email: null, experience: 'expert', vehicle: null },
  ];
  expect(await venue.call('GET', 'pilots?search=zoe')).toMatchObject({ items: pilots });
  const listed = await podbay('roster', 'export', '--json', '--data', venue.dataDir);
  expect(JSON.parse(listed.stdout)).toEqual(pilots);
});

test('a file that is not UTF-8 is refused with how to save it', async () => {
  const file = save('excel.csv', Buffer.from('callsign\nZoë', 'latin1'));
  const { code, stdout, stderr } = await podbay(
    'roster',
    'import',
    file,
    '--json',
    '--data',
    folder,
  );
  expect([code, stdout]).toEqual([1, '']);
  expect(stderr).toMatch(/^podbay: .*excel\.csv: .*CSV UTF-8.*\n$/);
});
