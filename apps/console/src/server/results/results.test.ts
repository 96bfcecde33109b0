import { expect, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

test('a correction or a void reaches every view but the spool, and can be undone', async () => {
  const venue = await TestConsole.open();
  const station = await TestScreen.paired(venue);
  const id = await venue.launch({ length: 1, hosts: [pod(station, 'Wraith'), bot('Anvil')] });
  const mission = `missions/${id}`;
  const bonus = { callsign: 'ANVIL', points: 700, reason: 'Stuck pedal' };
  expect(await venue.refuses(409, `POST ${mission}/corrections`, bonus)).toContain('is running');
  const { scores: flown } = await venue.reaches(id, 'finished');
  const spool = await venue.must(`GET ${mission}/spool`);

  const { scores } = await venue.must(`POST ${mission}/corrections`, bonus);
  const before = flown.find(({ name }) => name === 'Anvil').score;
  expect(scores).toMatchObject([
    { name: 'Anvil', rank: 1, score: before + 700, adjustment: 700 },
    { name: 'Wraith', rank: 2, adjustment: 0 },
  ]);
  expect(await venue.refuses(409, `POST ${mission}/corrections`, bonus)).toContain('already has');
  await station.isOrdered({ assignment: { scores } });
  expect(await venue.must('GET spools')).toMatchObject({ items: [{ scores }] });
  expect(await venue.must(`GET ${mission}/spool`)).toEqual(spool);

  await venue.must(`POST ${mission}/void`, { reason: 'Fire alarm' });
  await station.isOrdered({ assignment: { isVoid: true } });
  expect(await venue.must(`GET spools/${id}/result`)).toMatchObject({ scores, isVoid: true });
  expect(await venue.refuses(409, `POST ${mission}/corrections`, bonus)).toContain('is void');
  expect(await venue.must(`DELETE ${mission}/void`)).toMatchObject({ voidReason: null, scores });

  const { items } = await venue.must(`GET ${mission}/corrections`);
  expect(items).toMatchObject([{ ...bonus, callsign: 'Anvil', by: 'Tester', undoneAt: null }]);
  const undo = `DELETE ${mission}/corrections/${items[0].id}`;
  await Promise.all([venue.must(undo), venue.must(undo)]);
  expect((await venue.must(`GET ${mission}`)).scores).toEqual(flown);
  await station.isOrdered({ assignment: { scores: flown, isVoid: false } });
  expect((await venue.must(`GET ${mission}/corrections`)).items[0].undoneAt).not.toBeNull();

  const refusal = (status, changes) =>
    venue.refuses(status, `POST ${mission}/corrections`, { ...bonus, ...changes });
  expect(await refusal(404, { callsign: 'Nobody' })).toContain('did not fly');
  expect(await refusal(400, { reason: ' ' })).toContain('reason');
  expect(await refusal(400, { points: 0 })).toContain('change nothing');
  expect(await refusal(400, { points: 1.5 })).toContain('whole number');
  expect(await venue.refuses(404, `DELETE ${mission}/corrections/99`)).toContain('no correction');
  await venue.refuses(400, `DELETE ${mission}/corrections/${'9'.repeat(20)}`);
});
