// The size check on files that a browser opens.
import { expect, test } from 'vitest';
import { readPicked } from './picked-file';

test('a file at the limit is read, and one past it is refused unread', async () => {
  const full = { size: 1024, arrayBuffer: () => Promise.resolve(new ArrayBuffer(1024)) };
  expect(await readPicked(full, 'a.egg', 1024)).toHaveLength(1024);
  const over = { size: 1025, arrayBuffer: () => Promise.reject(new Error('It was read.')) };
  await expect(readPicked(over, 'a.egg', 1024)).rejects.toThrow(
    'a.egg: this is too large: the limit is 1 kB',
  );
});
