import { expect, test } from 'vitest';
import { pod } from '../testing/eggs';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

const OLD = { build: '/apps/pod/assets/index-older.js' };

test('a station of another build may finish a mission that a restart cut, and join no other', async () => {
  const venue = await TestConsole.open();
  const current = await TestScreen.paired(venue);
  const hosts = [pod(current, 'Wraith')];
  const id = await venue.launch({ hosts });
  current.socket.close();

  const stray = new TestScreen(venue, { ...OLD, secret: current.secret });
  await stray.isOrdered({ update: 'due', assignment: { missionId: id } });
  stray.join();
  await venue.fly(id, 0.2);
  expect(stray.frames).toEqual([]);

  await venue.stop();
  await venue.start();
  await stray.isOrdered({ update: 'deferred' });
  stray.join();
  await eventually(() => expect(stray.frames[0]?.kind).toBe('snapshot'));
  await venue.reaches(id, 'running');
  await venue.must(`POST missions/${id}/stop`);
  await stray.isOrdered({ update: 'due', assignment: { state: 'finished' } });

  const next = await venue.must('POST missions', { hosts });
  await venue.must(`POST missions/${next.id}/load`);
  await stray.isOrdered({ assignment: { missionId: next.id } });
  expect(await venue.refuses(409, `POST missions/${next.id}/launch`)).toContain(
    'not the console’s build',
  );
});
