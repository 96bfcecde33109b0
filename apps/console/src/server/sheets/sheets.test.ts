import { readSpool, type Printing, type SharedReplay, type Sheets } from '@podbay/formats';
import { Playback, spoolInfo } from '@podbay/sim';
import { eggOf } from '@podbay/sim/testing';
import { expect, it } from 'vitest';
import { TestConsole } from '../testing/test-console';

const BOTS = ['Ace', 'نسر'].map((name) => ({ name, bot: 'veteran' as const }));
const EGG = `${eggOf(BOTS)}\n; Ring morgan@example.com\n[booking]\npaidBy=Morgan Doe\n`;

it('gives a finished mission its sheets, a link to its replay, and one printing at a time', async () => {
  const venue = await TestConsole.open();
  const id = await venue.launch({ egg: EGG });
  await venue.fly(id, 0.2);
  expect(await venue.refuses(409, `GET missions/${id}/sheets`)).toContain('is running');
  await venue.refuses(409, `POST missions/${id}/sheets/print`);
  await venue.refuses(404, 'GET missions/99/sheets');
  await venue.must(`POST missions/${id}/stop`);
  await venue.reaches(id, 'finished');
  const read = (): Promise<Sheets> => venue.must(`GET missions/${id}/sheets`);

  await venue.must(`POST missions/${id}/corrections`, {
    callsign: 'نسر',
    points: 50,
    reason: 'A stuck pedal',
  });
  await venue.must(`POST missions/${id}/void`, { reason: 'Fire drill' });
  const sheets = await read();
  expect(sheets).toMatchObject({ voidReason: 'Fire drill', printedAt: null, paper: 'a4' });
  expect(sheets.pilots).toMatchObject([
    { name: 'نسر', seat: 1, rank: 1, score: 50, lines: [{ label: 'A stuck pedal', points: 50 }] },
    { name: 'Ace', seat: 0, rank: 2, lines: [] },
  ]);
  expect(sheets.replayWarning).toContain('Phones cannot open');
  expect((await venue.call(`GET missions/${id}/sheets`, undefined, {})).status).toBe(401);

  // What is read from the spool is what was tallied in flight.
  await venue.stop();
  await venue.start();
  expect(await read()).toEqual(sheets);

  const print = (seen: Printing) => venue.call<Printing>(`POST missions/${id}/sheets/print`, seen);
  const both = await Promise.all([print({ printedAt: null }), print({ printedAt: null })]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  const { printedAt } = await venue.must(`GET missions/${id}`);
  expect(printedAt).not.toBeNull();
  expect((await print({ printedAt })).status).toBe(201);
  expect((await print({ printedAt })).status).toBe(409);

  const [, key] = /\/replay\/([0-9a-f]{32})$/.exec(sheets.replayUrl) ?? [];
  const { body: shared } = await venue.call<SharedReplay>(`GET replays/${key}`, undefined, {});
  expect(shared).toMatchObject({
    isVoid: true,
    removal: null,
    scores: [{ name: 'نسر', score: 50 }, { name: 'Ace' }],
  });
  const { body: bytes } = await venue.call<Buffer>(`GET replays/${key}/spool`, undefined, {});
  const own = await venue.must<Buffer>(`GET missions/${id}/spool`);
  for (const secret of ['Morgan Doe', 'morgan@example.com', '192.0.2.1']) {
    expect([own.includes(secret), bytes.includes(secret)]).toEqual([true, false]);
  }
  const infoOf = (spool: Buffer) => spoolInfo(new Playback(readSpool(spool, 'replay.spl')));
  expect(infoOf(bytes)).toEqual(infoOf(own));
  await venue.refuses(404, `GET replays/${'0'.repeat(32)}/spool`);
  await venue.refuses(404, `GET replays/${'0'.repeat(32)}/page`);
});
