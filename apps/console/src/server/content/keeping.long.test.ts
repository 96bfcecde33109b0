// Content outlasts its pack for a mission and its spool, comes back from a backup, and bears damage.
import {
  cardsIn,
  readSpool,
  type Backup,
  type HealthReport,
  type StoredPacks,
  type UploadReceipt,
} from '@podbay/formats';
import { createReadStream, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sha256Of } from '../../sha256';
import { stageRestore } from '../backups/stage-restore';
import { swapIn } from '../backups/swap';
import { bot } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { moonFiles, pixel, swept, upload } from './testing';

const DUST = sha256Of(pixel(100));

const alarmsOf = async (venue: TestConsole): Promise<string[]> =>
  (await venue.must<HealthReport>('GET health/report')).alarms.map(({ key }) => key);

test('a mission keeps its content through a newer version, a restart and a latecomer', async () => {
  const venue = await TestConsole.open();
  const { pack } = await upload(venue, 'moon', moonFiles());
  const { id } = await venue.must('POST missions', { map: 'moon', hosts: [bot('Anvil')] });
  await venue.must(`POST missions/${id}/load`);
  const newer = await upload(venue, 'moon', moonFiles(200));
  expect([newer.outcome, newer.pack.id]).toEqual(['replaced', pack.id]);
  await venue.must(`DELETE packs/${pack.id}`);
  await venue.stop();
  await venue.start();
  await venue.reaches(id, 'ready');
  await venue.must(`POST missions/${id}/launch`);
  await venue.fly(id, 0.1);

  const spare = await TestScreen.paired(venue);
  const latecomer = { stationId: spare.id, callsign: 'Zoë', vehicle: 'stilt' };
  await venue.must(`POST missions/${id}/latecomer`, latecomer);
  await venue.must(`POST missions/${id}/stop`);
  const spool = await venue.must<Buffer>(`GET missions/${id}/spool`);
  const { content } = readSpool(spool, 'moon.spl').files;
  expect(content['stilt.mod']).toContain('Stilt');
  expect(cardsIn(content)).toMatchObject([{ file: 'dust.tga', sha256: DUST }]);
  await eventually(async () => expect(await swept(venue)).toEqual([DUST]));

  const other = await TestConsole.open();
  await upload(other, 'moon', moonFiles());
  const { entry } = await other.must<UploadReceipt>('POST spools', spool);
  await other.must('DELETE packs/1');
  expect(await swept(other)).toEqual([DUST]);
  await other.must(`DELETE spools/${entry.id}`);
  expect(await swept(other)).toEqual([]);
});

test('packs and their assets come back from a backup', async () => {
  const [venue, other] = [await TestConsole.open(), await TestConsole.open()];
  await upload(venue, 'moon', moonFiles());
  const { name } = await venue.must<Backup>('POST backups');
  await other.stop();
  const open = () => createReadStream(join(venue.dataDir, 'backups', name));
  const { workspace } = await stageRestore(other.dataDir, { file: name, open, who: 'Dana' });
  swapIn(other.dataDir, workspace);
  await other.start();
  other.token = venue.token;

  for (const route of ['packs', 'content/hash', 'packs/1/zip', `assets/${DUST}`]) {
    expect(await other.must(`GET ${route}`), route).toEqual(await venue.must(`GET ${route}`));
  }
});

test('a damaged asset is made again, and a pack that cannot be is left out with an alarm', async () => {
  const venue = await TestConsole.open();
  await upload(venue, 'moon', moonFiles());
  const folder = join(venue.dataDir, 'content');
  writeFileSync(join(folder, DUST), 'junk');
  await venue.refuses(404, `GET assets/${DUST}`);
  await eventually(async () => expect(await alarmsOf(venue)).toContain('mended-pack-1'));
  expect(await venue.must(`GET assets/${DUST}`)).toEqual(pixel(100));

  await venue.stop();
  rmSync(folder, { recursive: true });
  await venue.start();
  expect(await alarmsOf(venue)).toContain('pack-1');
  const { items } = await venue.must<StoredPacks>('GET packs');
  expect(items).toMatchObject([{ problems: [{ message: expect.stringContaining('zip') }] }]);
  await venue.refuses(400, 'POST missions', { map: 'moon', hosts: [bot('Anvil')] });

  expect(await upload(venue, 'moon', moonFiles())).toMatchObject({
    outcome: 'known',
    pack: { problems: [] },
  });
  expect(await alarmsOf(venue)).not.toContain('pack-1');
  await venue.must('POST missions', { map: 'moon', hosts: [bot('Anvil')] });
});
