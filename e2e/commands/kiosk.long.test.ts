// `podbay kiosk` up to its first window. Electron's mirror is a local server that has nothing.
import { once } from 'node:events';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { startPodbay, type Outcome } from '../support/console-process';

const mirror = createServer((_, response) => response.writeHead(404).end());
let folder: string;

function kiosk(args: string[], env: NodeJS.ProcessEnv = {}): Promise<Outcome> {
  const mirrorUrl = `http://127.0.0.1:${(mirror.address() as AddressInfo).port}/`;
  return startPodbay(['kiosk', ...args, '--data', join(folder, 'data')], {
    ELECTRON_MIRROR: mirrorUrl,
    // It would outrank the plain name.
    npm_config_electron_mirror: mirrorUrl,
    ELECTRON_GET_USE_PROXY: undefined,
    ELECTRON_OVERRIDE_DIST_PATH: folder,
    electron_config_cache: join(folder, 'cache'),
    PODBAY_BROWSER: join(folder, 'browser'),
    DISPLAY: 'none',
    ...env,
  }).ended;
}

const install = (name: string, script: string): void =>
  writeFileSync(join(folder, name), `#!/bin/sh\n${script}\n`, { mode: 0o755 });

beforeEach(async () => {
  folder = mkdtempSync(join(tmpdir(), 'podbay-kiosk-'));
  await once(mirror.listen(0, '127.0.0.1'), 'listening');
});

afterEach(async () => {
  await once(mirror.close(), 'close');
  rmSync(folder, { recursive: true });
});

it('offers --browser when Electron cannot be fetched', async () => {
  const { code, stderr } = await kiosk(['127.0.0.1']);
  expect(code).toBe(1);
  expect(stderr).toMatch(/Electron could not be fetched: .*404.*\nRun this again with --browser/);
});

it('refuses a bad address before it fetches or writes anything', async () => {
  const { code, stderr } = await kiosk(['ftp://127.0.0.1']);
  expect([code, stderr]).toEqual([1, expect.stringMatching(/^podbay: .*not a console's address/)]);
  expect(existsSync(join(folder, 'data'))).toBe(false);
});

it.runIf(process.platform === 'linux')('starts the app in an Electron that it has', async () => {
  // It asks to be started again, as after a change of console, and then staff quit.
  install('electron', 'echo "$ELECTRON_RUN_AS_NODE|$*"; case "$*" in *camera) exit 75; esac');
  const { code, stdout } = await kiosk(['127.0.0.1/camera'], { ELECTRON_RUN_AS_NODE: '1' });
  expect(stdout).toMatch(/^(\|.*dist\/kiosk .*--data=.*) -- 127\.0\.0\.1\/camera\n\1\n$/);
  expect(code).toBe(0);
});

it.runIf(process.platform === 'linux')('gives up on an Electron that never starts', async () => {
  install('electron', 'exit 3');
  const { code, stderr } = await kiosk(['127.0.0.1']);
  expect([code, stderr]).toEqual([1, expect.stringContaining('Electron stopped (3)')]);
});

it.runIf(process.platform === 'linux')('says why a browser will not start', async () => {
  install('browser', 'echo "libnss3.so is missing" >&2; exit 127');
  const args = ['127.0.0.1', '--browser'];
  const [broken, unseen] = [await kiosk(args), await kiosk(args, { DISPLAY: '' })];
  expect(broken).toMatchObject({ code: 1, stderr: expect.stringContaining('start: libnss3.so') });
  expect(unseen).toMatchObject({ code: 1, stderr: expect.stringContaining('no screen') });
});
