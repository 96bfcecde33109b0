import type { Trial } from '@podbay/formats';
import { expect, test } from 'vitest';
import { bot } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

function openPod(venue: TestConsole, { pages }: Trial): TestScreen {
  return new TestScreen(venue, {
    secret: /^\/pod\?slot=trial-pod#secret=(.+)$/.exec(pages.pod)?.[1],
  });
}

test('a trial replaces the last one, and launches itself once its pod is ready', async () => {
  const venue = await TestConsole.open();
  const first = await venue.must<Trial>('POST trials');
  const firstPod = openPod(venue, first);
  expect((await venue.reaches(first.missionId, 'running')).hosts[0]?.callsign).toBe('Tester');

  const second = await venue.must<Trial>('POST trials', { callsign: 'anvil' });
  await venue.reaches(first.missionId, 'aborted');
  await firstPod.hears('dismissed');
  expect(await venue.must('GET stations')).toMatchObject({ total: 3 });

  openPod(venue, second);
  const { hosts, rated, length, ...mission } = await venue.reaches(second.missionId, 'running');
  const pilots = hosts.filter(({ role }) => role === 'pod');
  expect({ rated, length }).toEqual({ rated: false, length: 120 });
  expect(pilots.filter(({ bot }) => bot)).toHaveLength(5);
  expect(new Set(pilots.map(({ color }) => color)).size).toBe(6);
  expect(pilots[0]?.vehicle).toBe('warden');
  expect(new Set(pilots.slice(1).map(({ vehicle }) => vehicle)).size).toBe(5);
  expect(mission).toMatchObject({ map: 'grass', time: 'day' });

  const booking = { bayId: mission.bayId, rated: true, hosts: [bot('Rook')] };
  expect(await venue.must('POST missions', booking)).toMatchObject({ rated: false });
});

test('a trial waits for its briefing to be read, and less once its pilot is seated', async () => {
  const venue = await TestConsole.open();
  await venue.stop();
  await venue.start({ countdownSeconds: 600 });
  const trial = await venue.must<Trial>('POST trials');
  const pod = openPod(venue, trial);
  const countdownsLeft = async (): Promise<number> => {
    const { autoLaunchAt } = await venue.reaches(trial.missionId, 'ready');
    return Math.round((Date.parse(autoLaunchAt ?? '') - Date.now()) / 600_000);
  };
  expect(await countdownsLeft()).toBe(4);
  await pod.call('POST seated');
  expect(await countdownsLeft()).toBe(1);
  await pod.isOrdered({ assignment: { isSeated: true, isFirstFlight: false } });
});

test('a trial whose pod does not come back after a restart is aborted', async () => {
  const venue = await TestConsole.open();
  const trial = await venue.must<Trial>('POST trials');
  const pod = openPod(venue, trial);
  await venue.reaches(trial.missionId, 'running');
  pod.socket.disconnect();
  await venue.stop();
  await venue.start({ podWaitSeconds: 0 });
  await venue.reaches(trial.missionId, 'aborted');
});
