import { IDLE_ROOM, type Bay, type List, type LogEntry, type Station } from '@podbay/formats';
import { expect, test } from 'vitest';
import { bot } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

async function flown(venue: TestConsole, booking: object = {}, seconds = 0.5): Promise<number> {
  const id = await venue.launch({ hosts: [bot('Anvil')], ...booking });
  if (seconds > 0) await venue.fly(id, seconds);
  await venue.must(`POST missions/${id}/stop`);
  return (await venue.reaches(id, 'finished')).id;
}

test('a review station is told of every mission of its bay or its egg, though it was away', async () => {
  const venue = await TestConsole.open();
  const { id: bayId } = await venue.must<Bay>('POST bays', { name: 'Bay 2' });
  const review = await TestScreen.paired(venue, { bayId, defaultRole: 'review' });
  const hosts = [bot('Anvil'), { address: review.address, role: 'review' }];
  const named = await flown(venue, { bayId: 1, hosts });
  review.socket.close();
  const [, own] = await Promise.all([
    flown(venue, { bayId: 1 }),
    flown(venue, { bayId, title: 'Stag party' }),
  ]);

  review.socket.connect();
  const ended = [
    { spool: named, title: `Mission ${named}` },
    { spool: own, title: 'Stag party', pilots: [{ callsign: 'Anvil', isBot: true }] },
  ];
  await review.isOrdered({ debrief: { startSeconds: 60, lengthSeconds: 180, ended } });

  const authorization = `Bearer ${await venue.makeToken('operator')}`;
  const change = (body: object) => venue.call('PATCH venue/debrief', body, { authorization });
  expect((await change({ debriefLengthSeconds: 5 })).status).toBe(400);
  await change({ debriefStartSeconds: 0, debriefLengthSeconds: 90 });
  await review.isOrdered({ debrief: { startSeconds: 0, lengthSeconds: 90 } });
});

test('a review station is sent the commands that it can obey, and says what it has on', async () => {
  const venue = await TestConsole.open();
  const pod = await TestScreen.paired(venue);
  const review = await TestScreen.paired(venue, { defaultRole: 'review', name: 'Lounge' });
  const spool = await flown(venue, {}, 0);
  const route = `POST stations/${review.id}/review`;
  const send = { type: 'send', spool, seconds: 1, pilot: 'anvil' };

  expect(await venue.refuses(409, `POST stations/${pod.id}/review`, send)).toMatch('not a review');
  expect(await venue.refuses(404, route, { ...send, spool: 99 })).toMatch('99');
  expect(await venue.refuses(400, route, { ...send, pilot: 'Rook' })).toMatch('Nobody called Rook');
  expect(await venue.refuses(409, route, { type: 'pause' })).toMatch('Lounge has nothing on');
  await venue.must(route, send);

  const on = { spool, title: 'Mission 1', callsigns: ['Anvil'] };
  const state = { ...IDLE_ROOM, phase: 'player', on, encoder: 'webm' } as const;
  review.report(null, { review: state });
  await eventually(async () => {
    const { items } = await venue.must<List<Station>>('GET stations');
    expect(items.find(({ id }) => id === review.id)?.health.review).toEqual(state);
  });
  expect(await venue.refuses(400, route, { type: 'speed', speed: 17 })).toMatch('speed');
  expect(await venue.refuses(409, route, { type: 'view', seat: 1 })).toMatch('no seat 1');
  expect(await venue.refuses(409, route, { type: 'skip', spool: 'u3' })).toMatch('Upload 3');

  const commands = [{ type: 'hold' }, { type: 'seek', seconds: 2 }, { type: 'skip' }];
  for (const command of commands) await venue.must(route, command);
  await eventually(() =>
    expect(review.messages.filter(({ type }) => type === 'review')).toEqual(
      [{ ...send, title: 'Mission 1' }, ...commands].map((command) => ({
        type: 'review',
        command,
      })),
    ),
  );
  const { items } = await venue.must<List<LogEntry>>('GET log?limit=3');
  expect(items.map(({ what }) => what).reverse()).toEqual([
    'Sent Mission 1 to Lounge',
    'Held Lounge',
    'Skipped Mission 1 on Lounge',
  ]);

  review.socket.close();
  await eventually(async () => expect(await venue.refuses(409, route, send)).toMatch('is offline'));
});
