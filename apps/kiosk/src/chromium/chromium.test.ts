import {
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { DevTools, Session } from './devtools';
import { kioskFlags } from './flags';
import { findBrowser } from './installed';
import { printPage } from './print';
import { readyProfile } from './profile';

const IS_WINDOWS = process.platform === 'win32';

let folder: string;
beforeEach(() => void (folder = mkdtempSync(join(tmpdir(), 'podbay-chromium-'))));
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

describe('the protocol', () => {
  it('reads messages however they are cut, and gives each to its own session', async () => {
    const fromBrowser = new PassThrough();
    const devTools = new DevTools(new PassThrough(), fromBrowser);
    const answers = Promise.allSettled([
      devTools.browser.send('Browser.getVersion'),
      devTools.session('a').send('Page.enable'),
    ]);
    const text = `{"id":1,"sessionId":"a","error":{"message":"no"}}\0{"id":1,"result":{"product":"é"}}\0`;
    for (const byte of Buffer.from(text)) fromBrowser.write(Buffer.of(byte));
    expect(await answers).toMatchObject([
      { value: { product: 'é' } },
      { reason: { message: 'no' } },
    ]);
  });

  it('leaves no call waiting on a page that has closed, or a browser that has gone', async () => {
    const fromBrowser = new PassThrough();
    const devTools = new DevTools(new PassThrough(), fromBrowser);
    const [closed, open] = ['a', 'b'].map((id) => devTools.session(id).send('Page.enable'));
    fromBrowser.write('{"method":"Target.detachedFromTarget","params":{"sessionId":"a"}}\0');
    await expect(closed).rejects.toThrow('closed');
    fromBrowser.end();
    await expect(open).rejects.toThrow('closed');
    await expect(devTools.browser.send('Browser.getVersion')).rejects.toThrow('closed');
  });
});

it("trusts only the console's origin and key, and keeps the sandbox for all but root", () => {
  const risky = (flags: string[]) =>
    flags.filter((flag) => /secure|certif|sandbox|port/.test(flag));
  expect(risky(kioskFlags('p', null, false))).toEqual([]);
  expect(risky(kioskFlags('p', { origin: 'https://desk:4100', keyHash: 'a2V5' }, true))).toEqual([
    '--unsafely-treat-insecure-origin-as-secure=https://desk:4100',
    '--ignore-certificate-errors-spki-list=a2V5',
    '--no-sandbox',
  ]);
});

it('prefers the browser that is named to one on the path', () => {
  writeFileSync(join(folder, 'google-chrome'), '');
  expect(findBrowser({ PATH: folder })).toBe(join(folder, 'google-chrome'));
  expect(findBrowser({ PATH: folder, PODBAY_BROWSER: 'mine' })).toBe('mine');
});

describe('the profile', () => {
  async function preferencesAfter(stored: string): Promise<unknown> {
    const file = join(folder, 'Default', 'Preferences');
    mkdirSync(join(folder, 'Default'));
    writeFileSync(file, stored);
    await readyProfile(folder);
    return JSON.parse(readFileSync(file, 'utf8'));
  }

  it('forgets a crash, and keeps what staff have granted', async () => {
    const profile = { exit_type: 'Crashed', content_settings: { serial: ['RIO'] } };
    expect(await preferencesAfter(JSON.stringify({ profile }))).toMatchObject({
      profile: { ...profile, exit_type: 'Normal' },
    });
  });

  it('replaces preferences that a power cut has torn', async () => {
    expect(await preferencesAfter('{"prof')).toMatchObject({ translate: { enabled: false } });
  });

  it.skipIf(IS_WINDOWS).each([
    [hostname(), true],
    [`${hostname()}-master`, false],
  ])("leaves a lock to the browser only if it is this PC's", async (host, isKept) => {
    const lock = join(folder, 'SingletonLock');
    symlinkSync(`${host}-4242`, lock);
    await readyProfile(folder);
    expect(lstatSync(lock, { throwIfNoEntry: false }) !== undefined).toBe(isKept);
  });
});

describe.skipIf(IS_WINDOWS)('printing', () => {
  const page: Session = new Session(({ id }) =>
    page.receive({ id, result: { data: btoa('%PDF') } }),
  );
  const installLp = (script: string): void =>
    writeFileSync(join(folder, 'lp'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  beforeEach(() => void vi.stubEnv('PATH', folder));

  it('hands the page to the spooler, with its paper', async () => {
    const job = join(folder, 'job');
    installLp(`read -r pdf; echo "$pdf $*" > ${job}`);
    expect(await printPage(page, 'letter')).toEqual({ isPrinted: true });
    expect(readFileSync(job, 'utf8')).toMatch(/^%PDF .*media=Letter/);
  });

  it('says why it could not', async () => {
    expect(await printPage(page, 'a4')).toMatchObject({ reason: 'CUPS is not installed' });
    installLp('echo "lp: No default destination." >&2; exit 1');
    expect(await printPage(page, 'a4')).toEqual({
      isPrinted: false,
      reason: 'lp: No default destination.',
    });
  });
});
