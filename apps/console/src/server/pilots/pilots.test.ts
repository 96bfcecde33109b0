import type { List, Pilot } from '@podbay/formats';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';

test('a callsign is unique whatever its case, in any script', async () => {
  const venue = await TestConsole.open();
  const { id } = await venue.must<Pilot>('POST pilots', { callsign: ' Ёжик ' });
  const other = await venue.must<Pilot>('POST pilots', { callsign: 'Straße' });

  expect(await venue.refuses(409, 'POST pilots', { callsign: 'ёЖИК' })).toContain(
    '"Ёжик" is taken',
  );
  await venue.refuses(409, `PUT pilots/${id}`, { callsign: 'STRASSE' });
  expect(
    await venue.must(`PUT pilots/${id}`, { callsign: 'ЁЖИК', vehicle: 'Warden' }),
  ).toMatchObject({
    callsign: 'ЁЖИК',
    vehicle: 'warden',
  });

  await venue.must(`DELETE pilots/${other.id}`);
  await venue.refuses(404, `GET pilots/${other.id}`);
});

test('search ignores case and accents, ranks its matches, takes wildcards literally, and is paged', async () => {
  const venue = await TestConsole.open();
  for (const pilot of [
    { callsign: '100%' },
    { callsign: 'a_b' },
    { callsign: 'Axb', name: 'Émile Roux' },
  ]) {
    await venue.must('POST pilots', pilot);
  }
  const find = async (query: string): Promise<[number, ...string[]]> => {
    const { items, total } = await venue.must<List<Pilot>>(`GET pilots?${encodeURI(query)}`);
    return [total, ...items.map(({ callsign }) => callsign)];
  };

  expect(await find('search=émile')).toEqual([1, 'Axb']);
  expect(await find('search=%')).toEqual([1, '100%']);
  expect(await find('search=A_B')).toEqual([1, 'a_b']);
  expect(await find('search=&limit=1&offset=1')).toEqual([3, 'a_b']);
  expect(await find('search=ROUX  emi')).toEqual([1, 'Axb']);

  const file = 'callsign,name,email\nBeloş\nCy,,los@example.org\nDi,Ana Łoś\nLosna\nŁOŚ';
  await venue.must('POST roster/import', file);
  expect(await find('search=ｌｏｓ')).toEqual([5, 'ŁOŚ', 'Losna', 'Di', 'Cy', 'Beloş']);
  expect(await find('search=los&limit=2')).toEqual([5, 'ŁOŚ', 'Losna']);
  expect(await find('search=los&limit=2&offset=1')).toEqual([5, 'Losna', 'Di']);
  expect(await find('search=los&offset=9')).toEqual([5]);
});

test('bad input is refused in words that name the fault', async () => {
  const venue = await TestConsole.open();
  const refuse = (body: unknown): Promise<string> => venue.refuses(400, 'POST pilots', body);
  const asJson = { authorization: `Bearer ${venue.token}`, 'content-type': 'application/json' };

  expect(await refuse({ callsign: 'x'.repeat(21) })).toMatch(/^callsign: .*1 to 20/);
  expect(await refuse({ callsign: 'Rook', email: 'rook' })).toMatch(/^email: /);
  expect(await refuse({ callsign: 'Rook', vehicle: 'tank' })).toMatch(/^vehicle: .*warden/);
  expect(await refuse('callsign=Rook')).toContain('Content-Type: application/json');
  expect((await venue.call('POST pilots', '{"callsign":', asJson)).body.message).toContain(
    'not valid JSON',
  );
  expect(await venue.refuses(413, 'POST pilots', { callsign: 'x'.repeat(1_100_000) })).toContain(
    'too large',
  );
  expect(await venue.refuses(400, 'GET pilots/rook')).toMatch(/^id: /);
  expect(await venue.refuses(400, 'GET pilots?limit=0')).toMatch(/^limit: /);
  expect(await venue.refuses(404, 'GET pylots')).toContain('/api/pylots');
});
