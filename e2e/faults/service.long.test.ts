// What a supervisor relies on: the console's log and exit codes, and the unit that it ships.
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { startPodbay } from '../support/console-process';
import { PATIENCE } from '../support/pages';

const UNIT = 'deploy/podbay.service';
const CRASH_ON_SIGNAL = 'process.on("SIGUSR2", () => Promise.reject(new Error("A bug")))';
const CRASH_AT_START =
  'import { Server } from "node:http"; Server.prototype.listen = () => { throw new Error("A bug") }';

const refusals = /^RestartPreventExitStatus=(.*)$/m
  .exec(readFileSync(UNIT, 'utf8'))?.[1]
  ?.split(' ');

it('logs a crash as JSON, and exits with a code that the unit restarts on', async () => {
  const { child, output, ended } = startPodbay(['serve', '--port', '0', '--data', makeFolder()], {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(CRASH_ON_SIGNAL)}`,
    PODBAY_LOG: '',
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  await expect.poll(() => output.stderr, PATIENCE).toContain('console.started');
  child.kill('SIGUSR2');

  const { code, stderr } = await ended;
  expect(code).toBe(70);
  expect(refusals).not.toContain(String(code));
  const lines: unknown[] = stderr
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines.at(-1)).toMatchObject({ level: 'error', err: { message: 'A bug' } });
});

it('takes a bug in its start for a crash too', async () => {
  const { code, stderr } = await startPodbay(['serve', '--port', '0', '--data', makeFolder()], {
    NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(CRASH_AT_START)}`,
    PODBAY_LOG: '',
  }).ended;
  expect(stderr).toMatch(/console\.crashed.*A bug/);
  expect(code).toBe(70);
});

it('refuses with a code that the unit does not restart on', async () => {
  const args = ['serve', '--port', '0', '--data', makeFolder()];
  const { code, stderr } = await startPodbay(args, { PODBAY_LOG: 'loud' }).ended;
  expect(stderr).toMatch(/^podbay: PODBAY_LOG is "loud", and must be one of .*\n$/);
  expect(refusals).toContain(String(code));
});

it('ships a unit in which systemd finds no fault', ({ skip }) => {
  const { error, status, stderr } = spawnSync('systemd-analyze', ['verify', UNIT], {
    encoding: 'utf8',
  });
  skip(error !== undefined, 'this machine has no systemd-analyze');
  // It also reports on the machine's own units.
  const faults = stderr.split('\n').filter((line) => line.includes('podbay'));
  expect({ status, faults }).toEqual({ status: 0, faults: [] });
});

function makeFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), 'podbay-service-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
