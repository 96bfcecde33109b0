// Revoking a station that is in a mission.
import { expect, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a pod retired in flight is put out at once, and its pilot flies on in a spare', async () => {
  const venue = await TestConsole.open();
  const [stolen, spare] = [await TestScreen.paired(venue), await TestScreen.paired(venue)];
  const id = await venue.launch({ length: 600, hosts: [pod(stolen, 'Max'), bot('Anvil')] });
  await venue.reaches(id, 'running');
  stolen.join();
  await eventually(() => expect(stolen.frames).not.toEqual([]));

  const connection = stolen.socket.id;
  await venue.must(`DELETE stations/${stolen.id}`);
  expect((await stolen.call('POST seated')).status).toBe(401);
  await eventually(() => expect([connection, undefined]).not.toContain(stolen.socket.id));
  await stolen.hears('pair');
  stolen.join();
  await venue.fly(id, 0.2);
  expect(stolen.frames).toEqual([]);

  await venue.must(`POST missions/${id}/move-pilot`, { seat: 0, stationId: spare.id });
  await spare.isOrdered({ assignment: { missionId: id, seats: [0] } });
  await venue.must(`POST missions/${id}/stop`);
  expect((await venue.reaches(id, 'finished')).scores).toHaveLength(2);
});
