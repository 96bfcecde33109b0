import { expect, test } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('the log and the metrics follow a mission, and give nothing private away', async () => {
  const venue = await TestConsole.open();
  const scrape = (token = venue.token): Promise<Response> =>
    fetch(`${venue.url}/metrics`, { headers: { authorization: `Bearer ${token}` } });
  const shows = (...series: string[]): Promise<void> =>
    eventually(async () => {
      const lines = (await (await scrape()).text()).split('\n');
      expect(lines).toEqual(expect.arrayContaining(series));
    });

  const screen = await TestScreen.paired(venue);
  expect((await scrape('wrong')).status).toBe(401);
  expect((await scrape(screen.secret)).status).toBe(403);
  await venue.must('POST pilots', { callsign: 'Anvil', name: 'Ada Byron', email: 'ada@b.org' });
  await venue.must('GET pilots?search=Byron');
  await venue.refuses(404, 'GET Byron');

  const id = await venue.launch({ map: 'arena1', hosts: [pod(screen, 'Anvil')] });
  await shows('podbay_missions{stage="flying"} 1', 'podbay_stations_online{role="pod"} 1');
  await venue.must(`POST missions/${id}/pause`);
  screen.report(id, { fault: 'No WebGL', roundTripMs: 250 });
  await shows(
    'podbay_missions{stage="held"} 1',
    'podbay_station_round_trip_max_seconds{role="pod"} 0.25',
  );
  screen.socket.close();
  await shows('podbay_stations_offline{role="pod"} 1');
  await venue.must(`POST missions/${id}/abort`);
  await shows(
    'podbay_missions{stage="held"} 0',
    'podbay_mission_events_total{event="aborted"} 1',
    'podbay_mission_events_total{event="finished"} 0',
    'podbay_http_requests_total{route="POST /api/missions/:id/abort",status="200"} 1',
  );

  const answer = await scrape();
  const metrics = await answer.text();
  expect(answer.headers.get('content-type')).toMatch(/^text\/plain;.* version=0\.0\.4/);
  expect(metrics).toMatch(/^process_resident_memory_bytes \d+$/m);
  expect(metrics).toMatch(/^podbay_disk_free_bytes \d+$/m);
  expect(metrics).not.toContain('podbay_station_round_trip_max_seconds{');

  const lines = venue.logged.map((line) => JSON.parse(line) as { event?: string; route?: string });
  const about = (subject: string): object[] =>
    lines.filter(({ event }) => event?.startsWith(subject));
  expect(about('mission')).toMatchObject(
    ['loaded', 'launched', 'paused', 'aborted'].map((step) => ({
      event: `mission.${step}`,
      missionId: id,
    })),
  );
  expect(about('station')).toMatchObject([
    { event: 'station.connected', stationId: screen.id },
    { event: 'station.faulted', stationId: screen.id, level: 'warn', fault: 'No WebGL' },
    { event: 'station.disconnected', stationId: screen.id, missionId: id },
  ]);
  expect(lines.find(({ route }) => route?.endsWith('/pause'))).toMatchObject({
    level: 'info',
    missionId: id,
    tokenId: 1,
  });
  for (const secret of [venue.token, screen.secret, 'Byron', 'ada@']) {
    expect(venue.logged.join() + metrics).not.toContain(secret);
  }
});
