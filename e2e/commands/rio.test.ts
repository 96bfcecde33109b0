// `podbay rio decode`, on a capture and on a live line.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { podbay, startPodbay } from '../support/console-process';
import { PATIENCE } from '../support/pages';

const bytesOf = (hex: string) => Buffer.from(hex.replaceAll(' ', ''), 'hex');
const PRESS = '{"type":"press","id":64}\n';
const RELEASE = '{"type":"release","id":64}\n';

test('a capture is decoded past its noise, and a missing one is named', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const file = join(folder, 'capture.bin');
  writeFileSync(file, bytesOf('12 87 60 FC 87 60 79 74 03 00 00 4B 00 35 7F 56 82 02 88 40 48 89'));
  expect(await podbay('rio', 'decode', file)).toEqual({
    code: 0,
    stdout: `{"type":"axes","values":[-800,500,0,75,-75]}\n${PRESS}`,
    stderr: 'podbay: bytes skipped as noise: 4\n',
  });
  expect(await podbay('rio', 'decode', `${file}.gone`)).toEqual({
    code: 1,
    stdout: '',
    stderr: `podbay: ${file}.gone: no such file or directory\n`,
  });
});

test('standard input is decoded as it comes', async () => {
  const { child, output, ended } = startPodbay(['rio', 'decode', '-']);
  onTestFinished(() => void child.kill());
  child.stdin.write(bytesOf('88 40 48 89'));
  await expect.poll(() => output.stdout, PATIENCE).toBe(PRESS);
  child.stdin.end(bytesOf('40 49'));
  expect(await ended).toEqual({ code: 0, stdout: PRESS + RELEASE, stderr: '' });
});
