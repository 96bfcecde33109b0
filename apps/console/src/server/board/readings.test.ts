import { expect, test } from 'vitest';
import { orLast, sharedFor } from './readings';

test('a crowd shares one reading until it is old', async () => {
  let [nowMs, count] = [0, 0];
  const read = sharedFor(
    500,
    () => Promise.resolve(++count),
    () => nowMs,
  );
  expect(await Promise.all([read(), read(), read()])).toEqual([1, 1, 1]);
  nowMs = 499;
  expect(await read()).toBe(1);
  nowMs = 500;
  expect(await read()).toBe(2);
});

test('a fault of storage or a slow answer gives the last reading, and a bug is not hidden', async () => {
  const corrupt = () => Promise.reject(Object.assign(new Error(), { code: 'SQLITE_CORRUPT' }));
  let answer: () => Promise<string> = corrupt;
  const read = orLast(() => answer(), 'blank');
  expect(await read()).toBe('blank');
  answer = () => Promise.resolve('good');
  expect(await read()).toBe('good');
  answer = corrupt;
  expect(await read()).toBe('good');
  answer = () => new Promise(() => undefined);
  expect(await read()).toBe('good');
  answer = () => Promise.reject(new Error('A bug'));
  await expect(read()).rejects.toThrow('A bug');
});
