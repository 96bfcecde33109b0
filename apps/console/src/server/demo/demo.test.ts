import { expect, test } from 'vitest';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a demo flies bots unasked, and puts a new live cam in the next mission', async () => {
  const venue = await TestConsole.open({ demo: true });
  expect((await venue.reaches(1, 'running')).hosts.every(({ bot }) => bot)).toBe(true);
  const camera = await TestScreen.paired(venue, { defaultRole: 'camera' });
  await venue.must('POST missions/1/abort');

  const next = await eventually(() => venue.must('GET missions/2'));
  expect(next.hosts.at(-1)).toMatchObject({ role: 'camera', station: { id: camera.id } });
});
