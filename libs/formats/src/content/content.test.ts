import { expect, it, vi } from 'vitest';
import { Content } from './content';

const readTons = (content: Content) => ({
  tons: content.open('a.mod').get('model').get('tons').number(),
});

it('reads a thing once for a set of files, and still counts its files as opened', () => {
  const files = { 'a.mod': '[model]\ntons=30', 'b.mod': '[model]\ntons=40' };
  const read = vi.fn(readTons);
  const [first, second] = [new Content(files), new Content(files)];
  expect(first.once('a', read)).toBe(second.once('a', read));
  expect(read).toHaveBeenCalledOnce();
  expect(Object.keys(second.openedFiles())).toEqual(['a.mod']);
  expect(new Content({ 'a.mod': '[model]\ntons=35' }).once('a', read)).toEqual({ tons: 35 });
});

it('refuses a stray key in it every time', () => {
  const files = { 'a.mod': '[model]\ntons=30\ntonns=31' };
  for (const content of [new Content(files), new Content(files)]) {
    expect(() => content.once('a', readTons)).toThrow('[model] takes no tonns');
  }
});
