import {
  itemAt,
  MISSION_EVENT_TYPES,
  type Backup,
  type Bay,
  type HealthReport,
  type List,
  type WebhookDelivery,
  type WebhookWithSecret,
} from '@podbay/formats';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { JOURNALS_FOLDER } from '../core/data-folder';
import { Database } from '../database/database';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { testLetter } from './events';
import { DELIVERIES_KEPT, MAX_WAITING, Outbox } from './outbox.service';
import { signedHeaders } from './signing';
import { HANG, TestReceiver } from './testing';

async function open() {
  const venue = await TestConsole.open();
  const add = (name: string, { url }: TestReceiver, events = [...MISSION_EVENT_TYPES]) =>
    venue.must<WebhookWithSecret>('POST webhooks', { name, url, events });
  const deliveries = async (id: number) =>
    (await venue.must<List<WebhookDelivery>>(`GET webhooks/${id}/deliveries`)).items.reverse();
  const alarms = async () => (await venue.must<HealthReport>('GET health/report')).alarms;
  const settled = (id: number) =>
    eventually(async () => expect(await venue.app.get(Outbox).countWaiting(id)).toBe(0));
  async function loadAndAbort(booking: object = {}) {
    const { id } = await venue.must('POST missions', { hosts: [bot('Ace')], ...booking });
    await venue.must(`POST missions/${id}/load`);
    await venue.must(`POST missions/${id}/abort`);
  }
  return { venue, add, deliveries, alarms, settled, loadAndAbort };
}

const hears = (receiver: TestReceiver, story: string[]) =>
  eventually(() => expect(receiver.story).toEqual(story));

it('tells of each step once, signed, whatever another receiver does', async () => {
  const { venue, add, deliveries, settled, loadAndAbort } = await open();
  const [stuck, lights, till] = await Promise.all([
    TestReceiver.open(HANG),
    TestReceiver.open(),
    TestReceiver.open(),
  ]);
  await add('Stuck', stuck);
  const { id: lightsId, secret } = await add('Lights', lights);
  await add('Till', till, ['mission.finished']);
  const cockpit = await TestScreen.paired(venue, { name: 'Left' });
  await venue.must('POST pilots', { callsign: '@here', name: 'Private', email: 'p@example.com' });

  const leaver = bot('Leaver');
  const hosts = [pod(cockpit, '@here'), bot('Ace'), leaver];
  await venue.must('POST missions', { hosts, scenario: 'teams', title: 'Private party' });
  await venue.must('POST missions/1/load');
  await venue.must('POST missions/1/go-without', { address: leaver.address });
  await hears(lights, ['loaded 1']);
  await hears(stuck, ['loaded 1']);
  await settled(lightsId);
  await venue.stop();
  await venue.start();
  await eventually(() => venue.must('POST missions/1/launch'));
  await venue.must('POST missions/1/stop');

  const drill = await venue.must<Bay>('POST bays', { name: 'Drill', kind: 'drill' });
  await loadAndAbort({ bayId: drill.id });
  await venue.must('POST missions', { hosts: [bot('Ace')] });
  await venue.must('POST missions/3/abort');
  await loadAndAbort();
  await hears(lights, ['loaded 1', 'started 1', 'finished 1', 'loaded 4', 'aborted 4']);
  await hears(till, ['finished 1']);
  await eventually(() => expect(stuck.heard.length).toBeGreaterThan(1));
  expect(new Set(stuck.heard.map(({ headers }) => headers['webhook-id'])).size).toBe(1);

  for (const { headers, body } of lights.heard) {
    const message = { eventId: String(headers['webhook-id']), body };
    const sentAtMs = Number(headers['webhook-timestamp']) * 1000;
    expect(headers).toMatchObject(signedHeaders(message, secret, sentAtMs));
    expect(body).not.toMatch(/Private|example/);
  }
  const started = itemAt(lights.heard, 1).event;
  expect(started).toEqual({
    type: 'mission.started',
    timestamp: expect.any(String),
    text: 'Mission 1 has launched in Bay 1, with ＠here and Ace.',
    data: {
      mission: { id: 1, map: 'grass', scenario: 'teams', lengthSeconds: 600, rated: true },
      bay: { id: 1, name: 'Bay 1' },
      pilots: [
        { callsign: '@here', bot: false, team: 'red', pod: { id: 1, name: 'Left', bayId: 1 } },
        { callsign: 'Ace', bot: true, team: 'blue', pod: null },
      ].map((pilot) => ({ ...pilot, vehicle: 'warden' })),
      dropAt: new Date(Date.parse(started.timestamp) + 100).toISOString(),
    },
  });
  const { scores } = await venue.must('GET missions/1');
  expect(itemAt(till.heard, 0).event.data).toMatchObject({ scores, pilots: started.data.pilots });

  // As a kill leaves it, between storing the results and writing the outbox.
  await settled(lightsId);
  await venue.app.get(Database).delivery.deleteMany({ where: { webhook: { name: 'Till' } } });
  await venue.stop();
  writeFileSync(join(venue.dataDir, JOURNALS_FOLDER, '1.journal'), '');
  await venue.start();
  await hears(till, ['finished 1', 'finished 1']);
  expect(itemAt(till.heard, 1).body).toBe(itemAt(till.heard, 0).body);
  expect(await deliveries(lightsId)).toMatchObject(Array(5).fill({ state: 'delivered' }));

  // An abort names the pods that pilots ended in.
  const [right, spare] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  await venue.must('POST missions', { hosts: [pod(cockpit, 'Moved'), pod(right, 'Removed')] });
  await venue.must('POST missions/5/load');
  await eventually(() => venue.must('POST missions/5/launch'));
  await venue.must('POST missions/5/move-pilot', { seat: 0, stationId: spare.id });
  await venue.must('POST missions/5/remove-pilot', { seat: 1 });
  await venue.must('POST missions/5/abort');
  await eventually(() => expect(lights.story.at(-1)).toBe('aborted 5'));
  expect(lights.heard.at(-1)?.event.data.pilots).toMatchObject([
    { pod: { id: spare.id } },
    { pod: null },
  ]);

  const log = [JSON.stringify(await venue.must('GET log')), ...venue.logged].join();
  expect(log).toContain('Added the webhook Lights');
  expect(log).not.toMatch(/hush|whsec/);
  expect(JSON.stringify(await venue.must('GET webhooks'))).not.toContain('whsec');
  venue.token = await venue.makeToken('operator');
  await venue.refuses(403, 'GET webhooks');
});

it('rides out a failing receiver and a failing outbox, and replays nothing stale', async () => {
  const { venue, add, deliveries, alarms, settled, loadAndAbort } = await open();
  const receiver = await TestReceiver.open(503);
  const { id, secret } = await add('Lights', receiver);
  const [outbox, database] = [venue.app.get(Outbox), venue.app.get(Database)];
  const url = receiver.url.replace('http', 'ftp');
  expect(await venue.refuses(400, `PATCH webhooks/${id}`, { url })).toContain('http://');

  const full = Object.assign(new Error('database or disk is full'), { code: 'SQLITE_FULL' });
  const adding = vi.spyOn(outbox, 'add').mockRejectedValue(full);
  await loadAndAbort();
  await eventually(() => expect(adding).toHaveBeenCalled());
  adding.mockRestore();
  await loadAndAbort();
  await eventually(async () => expect(await deliveries(id)).toHaveLength(4));
  await eventually(async () => {
    expect(await venue.must(`POST webhooks/${id}/test`)).toMatchObject({ state: 'failed' });
    const message = expect.stringMatching(/“Lights” keeps failing. It answered 503/);
    expect(await alarms()).toContainEqual(expect.objectContaining({ message }));
  });
  const backup = await venue.must<Backup>('POST backups');

  const where = { missionId: 1, type: 'mission.loaded' };
  await database.delivery.updateMany({ where, data: { expiresAt: new Date(0) } });
  const mended = await TestReceiver.open();
  await venue.must(`PATCH webhooks/${id}`, { url: mended.url });
  await hears(mended, ['aborted 1', 'loaded 2', 'aborted 2']);
  expect((await deliveries(id))[0]).toMatchObject({ outcome: 'It was too old to send' });
  expect(JSON.stringify(await alarms())).not.toContain('Lights');
  expect((await venue.must<WebhookWithSecret>(`POST webhooks/${id}/secret`)).secret).not.toBe(
    secret,
  );

  // The queue and the history are bounded, and switching off drops what waits.
  await settled(id);
  mended.answer = HANG;
  const letter = () => ({ ...testLetter(new Date()), expiresAt: new Date(Date.now() + 600_000) });
  const data = Array.from({ length: MAX_WAITING }, () => ({ ...letter(), webhookId: id }));
  await database.delivery.createMany({ data });
  await outbox.add(id, letter());
  expect(await outbox.countWaiting(id)).toBe(MAX_WAITING);
  expect(await venue.must(`PATCH webhooks/${id}`, { isOn: false })).toMatchObject({ waiting: 0 });
  await loadAndAbort();
  expect(await database.delivery.count()).toBe(DELIVERIES_KEPT);
  expect(await database.delivery.count({ where: { missionId: 3 } })).toBe(0);

  await venue.must(`POST backups/${backup.name}/restore`);
  await eventually(async () => expect(JSON.stringify(await alarms())).toContain('been restored'));
  expect((await deliveries(id)).filter(({ missionId }) => missionId)).toMatchObject(
    Array(4).fill({ state: 'failed', outcome: 'A backup was restored' }),
  );
  await venue.must(`DELETE webhooks/${id}`);
  await venue.refuses(404, `POST webhooks/${id}/test`);
});
