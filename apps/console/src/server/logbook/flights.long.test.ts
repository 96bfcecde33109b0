import { HostFrameCodec, itemAt, type Sheets } from '@podbay/formats';
import { shot } from '@podbay/sim/testing';
import { expect, test } from 'vitest';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

/** Has the first seat's pod fire once, at its own feet. */
async function fire(venue: TestConsole, id: number, station: TestScreen): Promise<void> {
  station.join();
  const snapshot = await eventually(() =>
    itemAt(
      station.frames.filter((frame) => frame.kind === 'snapshot'),
      0,
    ),
  );
  const drop = snapshot.packets.find((packet) => packet.kind === 'drop' && packet.seat === 0);
  const packets = [
    shot(snapshot.tick, 0, { ...drop, kind: 'fire', tick: snapshot.tick, struck: 'mech' }),
  ];
  station.socket.emit(
    'frame',
    new HostFrameCodec().write({ kind: 'packets', epoch: snapshot.epoch, packets }),
  );
  const tally = await venue.app.get(LoadedMissions).get(id)?.tally.caughtUp;
  await eventually(() => expect(tally?.of(0).shots).toEqual([1]));
}

test('a flown mission counts, with the shots from before a restart, and a lesson does not', async () => {
  const venue = await TestConsole.open();
  const [one, other] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const hosts = [pod(one, 'Wraith'), pod(other, 'Rook')];
  const id = await venue.launch({ hosts });
  await venue.fly(id, 0.5);
  await fire(venue, id, one);
  await venue.stop();
  await venue.start();
  const { scores } = await venue.must(`POST missions/${id}/stop`);
  expect(Object.keys(itemAt(scores, 0))).not.toContain('killsOf');

  await venue.must(`POST missions/${id}/corrections`, {
    callsign: 'Rook',
    points: 50,
    reason: 'Pedal',
  });
  const leaders = await venue.must('GET leaderboard?period=today');
  expect(leaders).toMatchObject({
    items: [
      { callsign: 'Rook', rating: 1138, missions: 1, wins: 1 },
      { callsign: 'Wraith', rating: 927, missions: 1, wins: 0 },
    ],
  });
  const database = venue.app.get(Database);
  const { pilots } = await venue.must<Sheets>(`GET missions/${id}/sheets`);
  expect(pilots[1]?.weapons[0]).toMatchObject({ shots: 1, hits: 1 });
  const wraith = await database.pilot.findFirstOrThrow({
    where: { callsign: 'Wraith' },
    include: { career: true, scores: true },
  });
  expect(wraith).toMatchObject({ career: { shots: 1, hits: 1 }, scores: [{ killsOf: [0, 0] }] });

  const { id: lesson } = await venue.must('POST missions', { scenario: 'training', hosts });
  await eventually(() => venue.must(`POST missions/${lesson}/load`));
  await venue.reaches(lesson, 'ready');
  await venue.must(`POST missions/${lesson}/launch`);
  await venue.fly(lesson, 0.5);
  expect(await venue.must(`POST missions/${lesson}/stop`)).toMatchObject({ rated: false });
  expect(await venue.must('GET leaderboard?period=today')).toEqual(leaders);
});
