import type { List, MissionView } from '@podbay/formats';
import { expect, test } from 'vitest';
import { bot, pod } from '../testing/eggs';
import { TestConsole } from '../testing/test-console';

const EGG = [
  '; Ёжик flies tonight',
  '[Mission]',
  'map=GRASS',
  'scenario=freeforall',
  '[pilots]',
  'pilot=192.0.2.1',
  '[192.0.2.1]',
  'hostType=0',
  'vehicle=warden',
  'mood=calm',
].join('\r\n');

test('an egg is scheduled as a file or as text, and comes back as it was given', async () => {
  const venue = await TestConsole.open();
  for (const body of [EGG, Buffer.from(EGG), { egg: EGG }]) {
    const mission = await venue.must('POST missions', body);
    expect(mission).toMatchObject({
      state: 'scheduled',
      map: 'grass',
      scores: [],
      hosts: [{ callsign: 'Pilot 1' }],
    });
    expect(mission.warnings).toEqual([expect.stringContaining('mission.egg:10: mood')]);
    expect(String(await venue.must<Buffer>(`GET missions/${mission.id}/egg`))).toBe(EGG);
    await venue.refuses(404, `GET missions/${mission.id}/spool`);
  }
});

test('a faulty egg is refused with its file, line and cause, and nothing is stored', async () => {
  const venue = await TestConsole.open();
  const answer = await venue.call('POST missions', {
    egg: EGG.replace('GRASS', 'moon'),
    file: 'friday.egg',
  });
  expect(answer).toMatchObject({ status: 400, body: { file: 'friday.egg', line: 3 } });
  expect(answer.body.message).toMatch(/^friday\.egg:3: .*moon.*grass/);

  const refuse = (body: unknown): Promise<string> => venue.refuses(400, 'POST missions', body);
  expect(await refuse(Buffer.from([0xff, 0xfe, 0x5b, 0]))).toContain('UTF-8');
  expect(await refuse({ hosts: [{ ...bot('Anvil'), role: 'tank' }] })).toMatch(/^hosts\.0\.role: /);
  expect(await refuse({ hosts: [bot('Anvil'), pod({ address: 'a' }, 'ANVIL')] })).toContain(
    'already used',
  );
  expect(await venue.must('GET missions')).toEqual({ items: [], total: 0 });
});

test('an unknown pod blocks loading until the mission is changed, and an unknown camera does not', async () => {
  const venue = await TestConsole.open();
  const camera = { address: '192.0.2.9', role: 'camera' };
  const { id } = await venue.must('POST missions', {
    hosts: [pod({ address: '192.0.2.1' }, 'Wraith'), camera],
  });
  expect(await venue.refuses(409, `POST missions/${id}/load`)).toContain(
    'No station has the address 192.0.2.1',
  );

  const booking = { hosts: [bot('Wraith'), camera] };
  const warnings = ['No station has the address 192.0.2.9.'];
  expect(await venue.must(`PUT missions/${id}`, booking)).toMatchObject({ blockers: [], warnings });
  await venue.must(`POST missions/${id}/load`);
  expect(await venue.reaches(id, 'ready')).toMatchObject({ warnings });
  await venue.refuses(409, `PUT missions/${id}`, booking);
});

test('missions are listed newest first, by state', async () => {
  const venue = await TestConsole.open();
  for (const name of ['A', 'B', 'C']) await venue.must('POST missions', { hosts: [bot(name)] });
  await venue.must('POST missions/2/abort');
  const ids = async (query: string): Promise<number[]> =>
    (await venue.must<List<MissionView>>(`GET missions?${query}`)).items.map(({ id }) => id);

  expect(await ids('')).toEqual([3, 2, 1]);
  expect(await ids('state=scheduled,running')).toEqual([3, 1]);
  expect(await venue.refuses(400, 'GET missions?state=flying')).toMatch(/^state/);
});
