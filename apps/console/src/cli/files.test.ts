import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { readBytes } from './files';
import { printJson } from './output';

it('reads a file up to its limit, and no further', () => {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'a.egg');
  writeFileSync(file, 'x'.repeat(2048));
  expect(readBytes(file, 2048)).toHaveLength(2048);
  expect(() => readBytes(file, 1024)).toThrow(`${file}: this is too large: the limit is 1 kB`);
});

it('says so when it is given a folder', () => {
  expect(() => readBytes(tmpdir(), Infinity)).toThrow(`${tmpdir()}: this is a folder, not a file`);
});

it.skipIf(process.platform === 'win32')('stops reading a file that never ends', () => {
  expect(() => readBytes('/dev/zero', 1024)).toThrow('too large');
});

it('prints no command to the terminal, and JSON that reads back the same', () => {
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  const value = { name: 'a\u001b[2J\u009b2J\u007f\u202eb' };
  printJson(value);
  const printed = String(write.mock.calls[0][0]);
  write.mockRestore();
  expect(printed).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(printed)).toEqual(value);
});
