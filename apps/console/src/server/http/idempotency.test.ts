import type { OpenAPIObject } from '@nestjs/swagger';
import type { List, NewToken } from '@podbay/formats';
import { expect, test } from 'vitest';
import { TestConsole } from '../testing/test-console';
import { AnswerMemory } from './answer-memory';

test('a request sent again with its key acts once, and is logged once', async () => {
  const venue = await TestConsole.open();
  const make = (name: string, key: string, token = venue.token) =>
    venue.call<NewToken>(
      'POST tokens',
      { name },
      { authorization: `Bearer ${token}`, 'idempotency-key': key },
    );
  const count = async (list: string): Promise<number> =>
    (await venue.must<List<object>>(`GET ${list}`)).total;

  const twins = await Promise.all([make('Site', 'a'), make('Site', 'a')]);
  const later = await make('Site', 'a');
  for (const { status, body } of twins) expect([status, body]).toEqual([201, later.body]);
  expect([await count('tokens'), await count('log')]).toEqual([2, 1]);

  expect((await make('Another', 'a')).status).toBe(422);
  expect((await make('Site', 'k'.repeat(256))).status).toBe(400);
  expect(await count('tokens')).toBe(2);

  // The other token has the same name, and is still another caller.
  const others = await make('Site', 'a', await venue.makeToken('admin'));
  expect(others.body.secret).not.toBe(later.body.secret);
  expect((await make('Site', 'b')).body.id).toBe(others.body.id + 1);

  await venue.stop();
  await venue.start();
  const message = expect.stringContaining(
    `done before the console restarted (id ${later.body.id})`,
  );
  expect(await make('Site', 'a')).toMatchObject({ status: 409, body: { message } });
  expect(await count('tokens')).toBe(5);

  const { paths } = await venue.must<OpenAPIObject>('GET openapi.json');
  const key = expect.objectContaining({ name: 'Idempotency-Key', in: 'header' });
  expect(paths['/api/missions/{id}/launch']?.post?.parameters).toContainEqual(key);
  expect(paths['/api/session']?.post?.parameters).not.toContainEqual(key);
});

test('an answer is forgotten when it is old or crowded out, but never while it is awaited', async () => {
  let nowMs = 0;
  const memory = new AnswerMemory({ lifeMs: 100, maxCharacters: 25_000 }, () => nowMs);
  const worked: string[] = [];
  const ask = (key: string, answer: Promise<unknown> = Promise.resolve('x'.repeat(10_000))) =>
    memory.once(key, '', () => (worked.push(key), answer));

  void ask('slow', new Promise(() => undefined));
  for (const key of ['a', 'b', 'a', 'c', 'c', 'b', 'a']) await ask(key);
  nowMs = 100;
  await ask('a');
  void ask('slow');
  expect(worked).toEqual(['slow', 'a', 'b', 'c', 'a', 'a']);
});

test('a refusal is an answer too', async () => {
  const memory = new AnswerMemory({ lifeMs: 100, maxCharacters: 25_000 }, () => 0);
  await expect(memory.once('a', '', () => Promise.reject(new Error('No')))).rejects.toThrow('No');
  await expect(memory.once('a', '', () => Promise.resolve('Yes'))).rejects.toThrow('No');
});
