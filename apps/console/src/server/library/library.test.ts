import { McapStreamReader, McapWriter, TempBuffer } from '@mcap/core';
import {
  dayAt,
  marksOf,
  readSpool,
  type List,
  type LogEntry,
  type Pilot,
  type SpoolList,
  type UploadReceipt,
} from '@podbay/formats';
import { Playback } from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { expect, test } from 'vitest';
import { inDatabase } from '../pilots/testing';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { found, spoolOf, storeFlown } from './testing';

/** On a map and in a mech that only another venue has. */
function awaySpool(): Promise<Uint8Array<ArrayBuffer>> {
  const content = {
    ...SHIPPED_CONTENT,
    'moor.map': SHIPPED_CONTENT['grass.map'].replace('title=Grass', 'title=Far Moor'),
    'heron.mod': SHIPPED_CONTENT['warden.mod'],
  };
  const hosts = [{ name: 'Кречет', vehicle: 'heron' }];
  return spoolOf(missionOf(hosts, { map: 'moor', length: 12 }, content));
}

function lastBlockAt(spool: Uint8Array): number {
  const reader = new McapStreamReader();
  reader.append(spool);
  let at = 0;
  for (let record = reader.nextRecord(); record; record = reader.nextRecord()) {
    if (record.type === 'Message') at = Buffer.from(spool).indexOf(record.data);
  }
  return at;
}

async function newerSpool(): Promise<Uint8Array> {
  const buffer = new TempBuffer();
  const writer = new McapWriter({ writable: buffer });
  await writer.start({ profile: 'podbay.spool', library: '' });
  await writer.addMetadata({ name: 'podbay', metadata: new Map([['formatVersion', '99']]) });
  await writer.end();
  return buffer.get();
}

test("finds spools by pilot, the venue's day, map, scenario and pin", async () => {
  const venue = await TestConsole.open();
  await venue.must('PUT venue', { venueName: 'Ōkubo', venueAddress: null, timeZone: 'Asia/Tokyo' });
  const [duel, lesson] = await Promise.all([
    spoolOf(missionOf([{ name: 'Zoë' }, { name: 'Ace_1' }], { length: 1 })),
    spoolOf(missionOf([{ name: 'Ace 1' }], { length: 1, scenario: 'training' })),
  ]);
  const late = await storeFlown(venue, duel, new Date('2020-05-31T14:59:59Z'), { title: 'Ada' });
  const early = await storeFlown(venue, lesson, new Date('2020-05-31T15:00:00Z'));

  expect(await found(venue)).toEqual([early, late]);
  expect(await found(venue, 'pilot=ZOE')).toEqual([late]);
  expect(await found(venue, 'pilot=ace+zo')).toEqual([late]);
  expect(await found(venue, 'pilot=e_1')).toEqual([late]);
  expect(await found(venue, 'pilot=%25')).toEqual([]);
  expect(await found(venue, 'day=2020-05-31')).toEqual([late]);
  expect(await found(venue, 'day=2020-06-01&map=grass')).toEqual([early]);
  expect(await found(venue, 'scenario=training')).toEqual([early]);
  expect(await found(venue, 'map=ice')).toEqual([]);
  expect(await venue.must<SpoolList>('GET spools?limit=1&offset=1')).toMatchObject({
    total: 2,
    items: [{ id: late, title: 'Ada', sizeBytes: duel.length }],
    maps: [{ name: 'grass' }],
    scenarios: [{ name: 'freeforall' }, { name: 'training' }],
  });
  expect(await venue.refuses(400, 'GET spools?day=yesterday')).toContain('day: expected a day');
  expect(await venue.refuses(400, 'GET spools/x1')).toContain('an upload, such as u3');
  await venue.refuses(404, 'PUT spools/99999999999/pin');

  const renamed = await venue.must<Pilot>('POST pilots', { callsign: 'Björn' });
  const data = { pilotId: renamed.id };
  await inDatabase(venue, ({ score }) => score.updateMany({ where: { name: 'Ace 1' }, data }));
  expect(await found(venue, 'pilot=bjorn')).toEqual([early]);

  const station = { authorization: `Bearer ${(await TestScreen.paired(venue)).secret}` };
  await venue.call(`PUT spools/${late}/pin`, undefined, station);
  expect((await venue.call(`DELETE spools/${late}/pin`, undefined, station)).status).toBe(403);
  expect(await found(venue, 'only=pinned')).toEqual([late]);
  await venue.must(`DELETE spools/${late}/pin`);
  expect(await found(venue, 'only=pinned')).toEqual([]);
});

test("takes another venue's spool once, counts it nowhere, and says what is wrong with a bad one", async () => {
  const [bytes, venue] = [await awaySpool(), await TestConsole.open()];
  const upload = (body: Uint8Array) => venue.must<UploadReceipt>('POST spools?file=a.spl', body);
  const today = dayAt(new Date(), 'UTC');
  const counts = () =>
    Promise.all(
      ['missions', 'pilots', `report?from=${today}&to=${today}`].map((path) =>
        venue.must(`GET ${path}`),
      ),
    );
  const before = await counts();

  const twice = await Promise.all([upload(bytes), upload(bytes)]);
  expect(twice.map(({ outcome }) => outcome).sort()).toEqual(['added', 'known']);
  expect(twice[0].entry).toMatchObject({
    id: 'u1',
    title: 'a.spl',
    map: { name: 'moor', title: 'Far Moor' },
    durationSeconds: 12,
    scores: [{ name: 'Кречет', vehicle: 'heron' }],
    isCutShort: false,
  });
  expect(await found(venue, encodeURI('only=uploaded&map=moor&pilot=кречет'))).toEqual(['u1']);
  expect(await counts()).toEqual(before);

  const station = { authorization: `Bearer ${(await TestScreen.paired(venue)).secret}` };
  const { body, headers } = await venue.call<Buffer>('GET spools/u1', undefined, station);
  expect(body.equals(bytes)).toBe(true);
  expect(headers.get('content-disposition')).toContain('upload-1.spl');

  const lastBlock = lastBlockAt(bytes);
  const cut = (await upload(bytes.subarray(0, lastBlock))).entry;
  expect([cut.id, ...marksOf(cut)]).toEqual(['u2', 'Uploaded', 'Cut short']);
  expect(cut.durationSeconds).toBeLessThan(12);
  const stored = await venue.must<Buffer>('GET spools/u2');
  expect(new Playback(readSpool(stored, 'cut.spl')).endTick).toBeGreaterThan(0);

  const refusalOf = (bad: Uint8Array) => venue.refuses(400, 'POST spools?file=b.spl', bad);
  expect(await refusalOf(await newerSpool())).toMatch(/^b.spl: .*newer Podbay/);
  expect(await refusalOf(bytes.with(lastBlock, 0))).toMatch(/^b.spl: this spool is damaged/);
  expect(await refusalOf(Buffer.from('[mission]\nmap=grass'))).toMatch(/^b.spl: .*not a spool/);
  expect(await refusalOf(new Uint8Array())).toMatch(/^b.spl: .*empty/);

  await venue.must('DELETE spools/u1');
  expect(await found(venue)).toEqual(['u2']);
  expect(await venue.refuses(404, 'GET spools/u1')).toContain('deleted');
  expect(await venue.refuses(409, 'DELETE spools/1')).toContain('Only an upload');
  expect((await upload(bytes)).entry.id).toBe('u3');
  const { items } = await venue.must<List<LogEntry>>('GET log?search=upload+1');
  expect(items.map(({ what }) => what)).toEqual([
    'Deleted upload 1 from the library',
    'Uploaded a.spl to the library, as upload 1',
  ]);
});
