// An admin's packs on a real console: what is taken, what is refused, and what follows a change.
import type {
  Catalog,
  ContentFiles,
  JoinOffer,
  List,
  LogEntry,
  PackReceipt,
  PackRefusal,
  Pilot,
  Preset,
  StoredPacks,
} from '@podbay/formats';
import { expect, test } from 'vitest';
import { sha256Of } from '../../sha256';
import { zipOf } from '../../packs/testing';
import { USUAL_SETTINGS } from '../presets/starting-presets';
import { bot } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';
import { contentIn } from './read-data-folder';
import { dustyMap, moonFiles, pixel, swept, upload } from './testing';

const mapsOf = async (venue: TestConsole): Promise<string[]> =>
  (await venue.must<Catalog>('GET catalog')).maps.map(({ name }) => name);

test('a pack is laid over what ships, and all that names its content follows it', async () => {
  const venue = await TestConsole.open();
  await venue.must('PUT sign-ups/settings', { isOpen: true });
  const offered = async (): Promise<string[]> =>
    (await venue.must<JoinOffer>('GET join')).mechs.map(({ vehicle }) => vehicle);
  const bare = await venue.must('GET content/hash');
  expect(await offered()).not.toContain('stilt');

  const zip = Buffer.from(zipOf(moonFiles()));
  const { outcome, pack } = await venue.must<PackReceipt>('POST packs?file=Moon.zip', zip);
  expect([outcome, pack.name, pack.isOn]).toEqual(['added', 'moon', true]);
  expect(pack.files).toContainEqual({ file: 'dust.tga', bytes: 21, overrides: null });
  expect(pack.files.filter(({ overrides }) => overrides)).toMatchObject([
    { file: 'careers.lst', overrides: 'shipped' },
  ]);
  expect(await mapsOf(venue)).toContain('moon');
  expect(await offered()).toContain('stilt');
  expect(await venue.must('GET content/hash')).not.toEqual(bare);
  expect(await contentIn(venue.dataDir)).toEqual(await venue.must<ContentFiles>('GET content'));
  expect(await venue.must(`GET packs/${pack.id}/zip`)).toEqual(zip);

  const asset = await venue.call(`GET assets/${sha256Of(pixel(100))}`);
  expect(asset.body).toEqual(pixel(100));
  expect(asset.headers.get('content-type')).toBe('application/octet-stream');
  expect(asset.headers.get('cache-control')).toContain('immutable');

  const zoe = { callsign: 'Zoë', vehicle: 'stilt' };
  const { id } = await venue.must<Pilot>('POST pilots', zoe);
  const career = async (): Promise<string> =>
    JSON.stringify(await venue.must(`GET pilots/${id}/career`));
  const presetMap = async (): Promise<string | undefined> =>
    (await venue.must<List<Preset>>('GET presets')).items.at(-1)?.settings.map;
  await venue.must('POST presets', { name: 'Raid', settings: { ...USUAL_SETTINGS, map: 'moon' } });
  expect([await presetMap(), await career()]).toEqual(['moon', expect.stringContaining('Cadet')]);

  await venue.must(`PATCH packs/${pack.id}`, { isOn: false });
  expect(await venue.must('GET content/hash')).toEqual(bare);
  expect([await presetMap(), await career()]).toEqual(['grass', expect.stringContaining('Rookie')]);
  expect(await offered()).not.toContain('stilt');
  await venue.must(`PUT pilots/${id}`, { ...zoe, name: 'Zoë Example' });
  const suggested = await venue.must<List<Pilot>>('GET pilots/suggestions?search=zoe');
  expect(suggested.items).toMatchObject([{ id, vehicle: null }]);
  expect(await swept(venue)).toHaveLength(3);

  await venue.must(`DELETE packs/${pack.id}`);
  expect(await swept(venue)).toEqual([]);
  const log = await venue.must<List<LogEntry>>('GET log?search=pack');
  expect(log.items.map(({ what }) => what)).toEqual([
    'Removed the pack Moon',
    'Switched the pack Moon off',
    'Added the pack Moon',
  ]);
});

test('a faulty pack is refused whole, with every problem, and leaves nothing', async () => {
  const venue = await TestConsole.open();
  const faulty = {
    ...moonFiles(),
    'maps/Moon.MAP': dustyMap('Moon').replace('extent=420', 'extent=far'),
    'rock.tga': pixel(1).subarray(0, 10),
  };
  const { status, body } = await venue.call<PackRefusal>('POST packs', zipOf(faulty));
  expect(status).toBe(400);
  expect(body.problems).toMatchObject([{ file: 'maps/Moon.MAP', line: 4 }, { file: 'rock.tga' }]);
  expect(await venue.refuses(400, 'POST packs', '')).toContain('the file is empty');
  expect(await venue.must('GET packs')).toEqual({ items: [], total: 0 });
  expect(await swept(venue)).toEqual([]);
});

test('a change that would break another pack or a booking is refused', async () => {
  const venue = await TestConsole.open();
  const { pack: moon } = await upload(venue, 'moon', moonFiles());
  const { pack: crater } = await upload(venue, 'crater', { 'crater.map': dustyMap('Crater') });
  const needed = await venue.call<PackRefusal>(`DELETE packs/${moon.id}`);
  expect([needed.status, needed.body]).toMatchObject([
    409,
    { message: expect.stringContaining('crater'), problems: [{ file: 'crater.map' }] },
  ]);

  const { id } = await venue.must('POST missions', { map: 'crater', hosts: [bot('Anvil')] });
  const booked = await venue.call<PackRefusal>(`PATCH packs/${crater.id}`, { isOn: false });
  expect([booked.status, booked.body.problems]).toMatchObject([
    409,
    [{ message: expect.stringContaining(`Mission ${id} is booked`) }],
  ]);
  expect(await mapsOf(venue)).toEqual(expect.arrayContaining(['moon', 'crater']));

  await venue.must(`POST missions/${id}/abort`);
  await venue.must(`DELETE packs/${crater.id}`);
  const { items } = await venue.must<StoredPacks>('GET packs');
  expect(items.map(({ name }) => name)).toEqual(['moon']);
});
