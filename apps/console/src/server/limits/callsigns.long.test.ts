// Flies pilots whose callsigns look like markup, formulas, paths and notation, and follows them out.
import {
  Content,
  pilotsOf,
  readCatalog,
  readEgg,
  readRoster,
  readSpool,
  type Sheets,
} from '@podbay/formats';
import { SHIPPED_CONTENT } from '@podbay/sim/testing';
import { validateHeaderValue } from 'node:http';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import type { Tape } from '../database/generated/client';
import { downloadNameOf } from '../tapes/views.service';
import { bot } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';

const CALLSIGNS = [
  '</script><b>x',
  '=1+1',
  '@SUM(A1);-2',
  '"a",b',
  '[mission]',
  'a ;b //c /*d',
  '$(x) map=ice',
  '../../CON',
  'NUL.',
  'a\u2028b',
  'Кречет 漢 😀',
];

it('a callsign stays text in an egg, a spool, a CSV, a page and the logs', async () => {
  const venue = await TestConsole.open();
  for (const callsign of ['a\r\nSet-Cookie: x', '\u001b[2J', 'a\u202eb', 'a\0', '\ud800']) {
    expect(await venue.refuses(400, 'POST pilots', { callsign })).toMatch('control characters');
  }
  for (const callsign of CALLSIGNS) await venue.must('POST pilots', { callsign });
  const hosts = CALLSIGNS.map((name, seat) => ({ ...bot(name), address: `bot-${seat}` }));
  const id = await venue.launch({ length: 1, hosts });
  const { scores } = await venue.reaches(id, 'finished');
  expect(scores.map(({ name }) => name).sort()).toEqual(CALLSIGNS.toSorted());

  const catalog = readCatalog(new Content(SHIPPED_CONTENT));
  const key = (await venue.must<Sheets>(`GET missions/${id}/sheets`)).replayUrl.split('/').at(-1);
  const spool = readSpool(await venue.must<Buffer>(`GET replays/${key}/spool`), 'a.spl');
  for (const text of [String(await venue.must(`GET missions/${id}/egg`)), spool.files.egg]) {
    const { egg } = readEgg(text, 'a.egg', catalog);
    expect([egg.map, ...pilotsOf(egg).map(({ name }) => name)]).toEqual(['grass', ...CALLSIGNS]);
  }

  const roster = await venue.must<Buffer>('GET roster/export');
  const read = [...readRoster(roster, 'a.csv').entries].map(({ pilot }) => pilot.callsign);
  expect(read.sort()).toEqual(CALLSIGNS.toSorted());
  for (const csv of [roster, await venue.must<Buffer>('GET log/csv')].map(String)) {
    expect(csv).toContain('=1+1');
    const cells = Papa.parse<string[]>(csv, { delimiter: ',' }).data.flat();
    expect(cells.filter((cell) => /^[=+@-]/.test(cell))).toEqual([]);
  }

  expect(String(await venue.must(`GET replays/${key}/page`))).not.toContain('<b>x');
  for (const line of venue.logged) expect(line.trimEnd()).not.toMatch(/\p{Cc}/u);
});

it.each(CALLSIGNS)('%s makes a file name that any system and any header can carry', (callsign) => {
  const name = downloadNameOf({ missionId: 7, callsign, format: 'mp4' } as Tape);
  expect(name).toMatch(/^mission-7-[\p{L}\p{N}-]+\.mp4$/u);
  validateHeaderValue('content-disposition', encodeURIComponent(name));
});
