import type { List, Sign, Trial } from '@podbay/formats';
import { expect, onTestFinished, test, vi } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a sign follows its pod through a mission, for anyone, and tells nothing more', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue, { name: 'Pod 10' });
  await TestScreen.paired(venue, { name: 'Pod 9' });
  await TestScreen.paired(venue, { name: 'Live cam', defaultRole: 'camera' });
  const shows = (callsign: string | null, standing: Sign['standing']) =>
    eventually(async () => {
      const own = { authorization: `Bearer ${station.secret}` };
      const sign = { id: station.id, pod: 'Pod 10', callsign, standing };
      expect((await venue.call(`GET signs/${station.id}`, undefined, {})).body).toEqual(sign);
      expect((await venue.call('GET station/sign', undefined, own)).body).toEqual(sign);
    });

  const { body } = await venue.call<List<Sign>>('GET signs', undefined, {});
  expect(body.items.map((sign) => sign.pod)).toEqual(['Pod 9', 'Pod 10']);
  expect(await venue.refuses(404, 'GET signs/99')).toBe('There is no pod 99.');
  await shows(null, null);

  const { id } = await venue.must('POST missions', { hosts: [pod(station, '彗星')] });
  await venue.must(`POST missions/${id}/load`);
  await shows('彗星', null);
  await venue.reaches(id, 'ready');
  await venue.must(`POST missions/${id}/launch`);
  await shows('彗星', { place: 1, score: 0 });

  await venue.fly(id, 0);
  await venue.must(`POST missions/${id}/stop`);
  await venue.reaches(id, 'finished');
  await venue.must(`POST missions/${id}/corrections`, {
    callsign: '彗星',
    points: 40,
    reason: 'Jam',
  });
  await shows('彗星', { place: 1, score: 40 });

  const clock = vi.spyOn(Date, 'now').mockReturnValue(Date.now() + 181_000);
  onTestFinished(() => clock.mockRestore());
  await shows(null, null);
});

test("a trial's sign, which has a user's name on it, is not for anyone", async () => {
  const venue = await TestConsole.open();
  const { missionId } = await venue.must<Trial>('POST trials');
  const [pilot] = (await venue.must(`GET missions/${missionId}`)).hosts;
  expect(pilot).toMatchObject({ callsign: 'Tester', station: { name: 'Trial pod' } });
  expect((await venue.call(`GET signs/${pilot?.station?.id}`, undefined, {})).status).toBe(404);
});
