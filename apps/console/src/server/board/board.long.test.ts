import {
  itemAt,
  MAX_DELAY_SECONDS,
  MAX_LOGO_BYTES,
  MAX_NOTICES,
  type Bay,
  type Board,
  type BoardNotice,
  type BoardSettings,
  type League,
  type List,
} from '@podbay/formats';
import { expect, onTestFinished, test, vi } from 'vitest';
import { fillBay, named } from '../groups/testing';
import { inDatabase } from '../pilots/testing';
import { MIN_FLOWN_SECONDS } from '../spools/spools.service';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';
import { DOT_PNG } from './testing';

const NOBODY = {};

async function boardOf(venue: TestConsole): Promise<Board> {
  return (await venue.call<Board>('GET board', undefined, NOBODY)).body;
}

function shows(venue: TestConsole, expected: object): Promise<Board> {
  return eventually(async () => {
    const board = await boardOf(venue);
    expect(board).toMatchObject(expected);
    return board;
  });
}

/** Gives a function that moves on the clocks by which the board holds news back. */
function skippingClocks(): (seconds: number) => void {
  let skippedMs = 0;
  for (const clock of [performance, Date] as { now: () => number }[]) {
    const now = clock.now.bind(clock);
    const spy = vi.spyOn(clock, 'now').mockImplementation(() => now() + skippedMs);
    onTestFinished(() => spy.mockRestore());
  }
  return (seconds) => void (skippedMs += seconds * 1000);
}

test('shows who flies next and where, and gives no result away before the picture has it', async () => {
  const venue = await TestConsole.open();
  await fillBay(venue, 'A', 2);
  await venue.must('PATCH venue/live-cam', { delaySeconds: MAX_DELAY_SECONDS });
  const { id: bayId } = await venue.must<Bay>('POST bays', { name: 'Drill', kind: 'drill' });
  await venue.launch({ bayId, hosts: [pod(await TestScreen.paired(venue, { bayId }), 'Drone')] });
  const settings = { fillTo: 2 };
  const { id } = await venue.must('POST groups', { pilots: named('彗星', 'Viper'), settings });
  const next = await venue.must('POST groups', { pilots: named('Moth'), settings });
  await venue.reaches(id, 'ready');
  const pilots = [
    { callsign: '彗星', pod: 'A1' },
    { callsign: 'Viper', pod: 'A2' },
  ];
  const waiting = { isBoarding: false, pilots: [{ callsign: 'Moth' }] };
  const boarding = { bayName: 'Bay 1', when: 'Boarding', pilots };
  const { flights } = await shows(venue, { live: [], flights: [boarding, waiting] });
  expect(flights[1]?.waitMinutes).toBeGreaterThan(1);

  // It keeps the delay of its launch.
  await venue.must(`POST missions/${id}/launch`);
  await venue.must('PATCH venue/live-cam', { delaySeconds: 0 });
  await venue.fly(id, 0.6);
  await venue.must(`POST missions/${id}/stop`);
  await venue.reaches(id, 'finished');
  await venue.reaches(next.id, 'ready');
  const correction = { callsign: 'Viper', points: 500, reason: 'A fault in the pod' };
  await venue.must(`POST missions/${id}/corrections`, correction);
  const correctedAt = new Date().toISOString();
  const held = await shows(venue, { at: expect.toSatisfy((at: string) => at > correctedAt) });
  expect(held).toMatchObject({ live: [{ missionId: id }], leaders: [] });
  expect(held.live[0]?.stage).not.toBe('final');
  expect(held.live[0]?.pilots.map(({ score }) => score)).not.toContain(500);
  expect(held.flights.filter(({ isBoarding }) => isBoarding)).toEqual([]);

  const skip = skippingClocks();
  skip(MAX_DELAY_SECONDS);
  const result = [{ callsign: 'Viper', rank: 1, score: 500 }, { callsign: '彗星' }];
  await shows(venue, {
    live: [{ stage: 'final', pilots: result }],
    flights: [{ isBoarding: true }],
  });

  await venue.must(`POST missions/${next.id}/abort`);
  const night = { name: 'Cup', pilots: named('Ann', 'Bo'), flightsEach: 1, finalists: 2, settings };
  const heatId = itemAt((await venue.must<League>('POST leagues', night)).heats, 0).id;
  await venue.reaches(heatId, 'ready');
  await venue.must(`POST missions/${heatId}/launch`);
  await venue.fly(heatId, MIN_FLOWN_SECONDS);
  await venue.must(`POST missions/${heatId}/stop`);
  await venue.reaches(heatId, 'finished');
  await venue.must(`POST missions/${heatId}/corrections`, {
    ...correction,
    callsign: 'Bo',
    points: 900,
  });
  await shows(venue, { leagues: [{ name: 'Cup', heatsFlown: 0 }] });

  skip(MAX_DELAY_SECONDS + 4);
  const standings = [
    { rank: 1, callsign: 'Bo', flown: 1, isFinalist: true },
    { rank: 2, callsign: 'Ann' },
  ];
  const { leaders } = await shows(venue, { leagues: [{ heatsFlown: 1, standings }] });
  expect(leaders).toHaveLength(4);
  expect(leaders.slice(0, 2)).toEqual([
    { callsign: 'Bo', wins: 1, points: 900 },
    { callsign: 'Viper', wins: 1, points: 500 },
  ]);
});

test("keeps the venue's notices, logo and side panel through a restart", async () => {
  const venue = await TestConsole.open();
  const add = (draft: object) => venue.must<BoardNotice>('POST board/notices', draft);
  const first = await add({ heading: 'Happy hour', lastDay: '2999-01-01' });
  const ended = await add({ heading: 'Grand opening', lastDay: '2001-01-01' });
  const last = await add({ heading: 'Parties' });
  await venue.must(`PUT board/notices/${last.id}/place`, { place: 0 });
  await venue.must(`PUT board/notices/${first.id}`, { heading: '<b>Two</b> for one', text: 'ソ' });
  expect(ended.hasEnded).toBe(true);
  expect(await venue.refuses(400, 'POST board/notices', { heading: ' ' })).toContain('heading');
  expect(await venue.refuses(404, 'PUT board/notices/99', { heading: 'Gone' })).toContain('99');

  const { logo } = await venue.must<BoardSettings>('PUT board/logo', DOT_PNG);
  expect(await venue.refuses(400, 'PUT board/logo', '<svg/>')).toContain('not a PNG');
  const large = Buffer.alloc(MAX_LOGO_BYTES + 1);
  expect(await venue.refuses(413, 'PUT board/logo', large)).toContain('1 MB');
  await venue.must('PUT board/settings', { hasSidePanel: true });

  await venue.stop();
  await venue.start();
  await shows(venue, {
    notices: [{ heading: 'Parties' }, { heading: '<b>Two</b> for one', text: 'ソ' }],
    logoUrl: logo?.url,
  });
  const served = await venue.call('GET board/logo', undefined, NOBODY);
  expect([served.headers.get('content-type'), served.body]).toEqual(['image/png', DOT_PNG]);
  expect((await venue.call('GET board/queue', undefined, NOBODY)).body).toEqual({
    hasSidePanel: true,
    flights: [],
    laterFlights: 0,
    joinUrl: null,
  });

  await venue.must('DELETE board/logo');
  await venue.refuses(404, 'GET board/logo');
  const filler = { heading: 'More', text: '', position: 9 };
  const data = Array.from({ length: MAX_NOTICES - 3 }, () => filler);
  await inDatabase(venue, ({ boardNotice }) => boardNotice.createMany({ data }));
  expect(await venue.refuses(409, 'POST board/notices', { heading: 'One too many' })).toContain(
    `${MAX_NOTICES} notices`,
  );
  await venue.must(`DELETE board/notices/${ended.id}`);
  expect((await venue.must<List<BoardNotice>>('GET board/notices')).total).toBe(MAX_NOTICES - 1);
});
