// The built command: what it prints, and how it exits.
import { readSpool } from '@podbay/formats';
import {
  Playback,
  spoolInfo,
  type SpoolEvent,
  type SpoolInfo,
  type SpoolShots,
  type SpoolState,
} from '@podbay/sim';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { ConsoleProcess, podbay, startPodbay, type Outcome } from '../support/console-process';
import { blockIn } from '../support/offline-page';

const EGG = `[mission]
map=Grass
scenario=FreeForAll
length=60
[pilots]
pilot=192.0.2.1
pilot=192.0.2.2:1502
pilot=192.0.2.3
[192.0.2.1]
hostType=0
name=Ёжик
vehicle=WARDEN
dropzone=one
[192.0.2.2:1502]
hostType=0
name=Anvil
vehicle=warden
dropzone=two
bot=expert
[192.0.2.3]
hostType=1
`;

const folder = mkdtempSync(join(tmpdir(), 'podbay-e2e-'));
afterAll(() => rmSync(folder, { recursive: true }));

function save(name: string, data: string | Uint8Array): string {
  writeFileSync(join(folder, name), data);
  return join(folder, name);
}

function jsonOf<T>({ code, stdout, stderr }: Outcome): T {
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return JSON.parse(stdout) as T;
}

function linesOf<T>({ stdout }: Outcome): T[] {
  return stdout
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as T);
}

/** A failure is one line on standard error, and nothing else. */
function expectFailure(outcome: Outcome, code: number, message: RegExp): void {
  expect(outcome).toMatchObject({ code, stdout: '' });
  expect(outcome.stderr.trim().split('\n')).toEqual([expect.stringMatching(message)]);
}

const egg = save('duel.egg', EGG);

test.each([
  [['fly'], /unknown command/],
  [['egg', 'check'], /missing required argument/],
  [['simulate', egg], /--out/],
  [['serve', '--port', 'eighty'], /whole number/],
  [['serve', '--countdown', '0'], /whole number/],
  [['token', 'me', '--role', 'king'], /admin, operator/],
  [['spool', 'state', egg, '--at', '1,,2'], /seconds/],
  [['spool', 'shots', egg], /--director/],
  [['spool', 'shots', egg, '--director', 'auteur'], /classic, foresight/],
  [['spool', 'shots', egg, '--director', 'foresight', '--delay', '-1'], /0 or more seconds/],
])('bad usage exits with 2: %j', async (args, message) => {
  expectFailure(await podbay(...args), 2, message);
});

test('help is no failure', async () => {
  const { code, stdout } = await podbay('spool', 'state', '--help');
  expect(code).toBe(0);
  expect(stdout).toContain('--at');
});

describe('egg check', () => {
  test('gives the choices in lower case, without loading the server', async () => {
    const { code, stdout, stderr } = await startPodbay(['egg', 'check', egg, '--json'], {
      NODE_DEBUG: 'esm',
    }).ended;
    expect(code).toBe(0);
    expect(JSON.parse(stdout)).toMatchObject({
      map: 'grass',
      scenario: 'freeforall',
      time: 'day',
      weather: 'clear',
      length: 60,
      hosts: [
        { address: '192.0.2.1', hostType: 0, name: 'Ёжик', vehicle: 'warden' },
        { address: '192.0.2.2:1502', hostType: 0, name: 'Anvil' },
        { address: '192.0.2.3', hostType: 1, name: null, vehicle: null },
      ],
      warnings: [],
    });
    expect(stderr).toContain('commander');
    expect(stderr).not.toMatch(/@nestjs|@prisma/);
  });

  test('names the file, the line and the cause of a fault', async () => {
    const faulty = save('faulty.egg', EGG.replace('length=60', 'length=soon'));
    expectFailure(await podbay('egg', 'check', faulty, '--json'), 1, /faulty\.egg:4: .*soon/);
    expectFailure(
      await podbay('egg', 'check', join(folder, 'lost.egg')),
      1,
      /lost\.egg: no such file/,
    );

    const out = join(folder, 'never.spl');
    expectFailure(await podbay('simulate', faulty, '--out', out), 1, /faulty\.egg:4/);
    expect(existsSync(out)).toBe(false);
  });
});

describe('a simulated spool', () => {
  const spool = join(folder, 'duel.spl');
  const simulate = (out: string, seed: string): Promise<Outcome> =>
    podbay('simulate', egg, '--out', out, '--seed', seed, '--json');
  let info: SpoolInfo;
  beforeAll(async () => {
    info = jsonOf(await simulate(spool, '7'));
  });

  test('is the same for one seed, and differs for another', async () => {
    const [same, other] = [join(folder, 'same.spl'), join(folder, 'other.spl')];
    await Promise.all([simulate(same, '7'), simulate(other, '8')]);
    expect(readFileSync(same).equals(readFileSync(spool))).toBe(true);
    expect(readFileSync(other).equals(readFileSync(spool))).toBe(false);
  });

  test('has the scores that its events add up to', async () => {
    expect(jsonOf(await podbay('spool', 'info', spool, '--json'))).toEqual(info);
    expect(info).toMatchObject({ complete: true, durationSeconds: 60, mission: { map: 'grass' } });
    expect(info.scores[0]?.score).toBeGreaterThan(0);

    const events = linesOf<SpoolEvent>(await podbay('spool', 'events', spool));
    for (const { name, score } of info.scores) {
      const points = events.flatMap((event) =>
        event.type === 'score' && event.pilot === name ? event.points : [],
      );
      expect(points.reduce((sum, each) => sum + each, 0)).toBe(score);
    }
  });

  test('gives the state at each time asked for', async () => {
    const states = linesOf<SpoolState>(await podbay('spool', 'state', spool, '--at', '20.5,0'));
    expect(states.map(({ t, mechs }) => [t, mechs.length])).toEqual([
      [20.5, 2],
      [0, 2],
    ]);
    expect(states[0]?.mechs[0]?.position).not.toEqual(states[1]?.mechs[0]?.position);
    expectFailure(await podbay('spool', 'state', spool, '--at', '999'), 1, /no moment at 999/);
  });

  test("lists a director's shots, as JSON or as a table", async () => {
    const [json, text] = await Promise.all([
      podbay('spool', 'shots', spool, '--director', 'foresight', '--delay', '6', '--json'),
      podbay('spool', 'shots', spool, '--director', 'classic'),
    ]);
    const { shots, kills, killsShowable, killsShown, airtime } = jsonOf<SpoolShots>(json);
    expect(kills).toBe(info.scores.reduce((sum, { deaths }) => sum + deaths, 0));
    expect(killsShown).toBeGreaterThanOrEqual(killsShowable);
    expect(shots.reduce((sum, { duration }) => sum + duration, 0)).toBeCloseTo(60);
    expect(Object.keys(airtime).sort()).toEqual(info.scores.map(({ name }) => name).sort());
    expect(text.stdout).toMatch(/Subject +Shot\n +0\.0 .* classic\n/);
    expect(text.stdout).toContain(`Kills: ${kills}. Showable: ${killsShowable}.`);
  });

  test('plays up to a cut, and says that it is incomplete', async () => {
    const bytes = readFileSync(spool);
    const cut = save('cut.spl', bytes.subarray(0, -4000));
    const { complete, durationSeconds } = jsonOf<SpoolInfo>(
      await podbay('spool', 'info', cut, '--json'),
    );
    expect(complete).toBe(false);
    expect(durationSeconds).toBeGreaterThan(0);
    expect(durationSeconds).toBeLessThan(60);
    expect((await podbay('spool', 'events', cut)).stderr).toContain('incomplete');
    const filmed = await podbay('spool', 'shots', cut, '--director', 'foresight', '--json');
    expect(filmed.stderr).toContain('incomplete');
    const { shots } = JSON.parse(filmed.stdout) as SpoolShots;
    expect(shots.reduce((sum, { duration }) => sum + duration, 0)).toBeCloseTo(durationSeconds);
  });

  test('tells a damaged spool, a newer one and a file that is no spool apart', async () => {
    const bytes = readFileSync(spool);
    const flipped = (at: number): Uint8Array => bytes.with(at, bytes[at] ^ 3);
    // The version's one digit follows its name and its length.
    const versionAt = bytes.indexOf('formatVersion') + 'formatVersion'.length + 4;
    const [late, early, newer, other] = await Promise.all([
      podbay('spool', 'info', save('late.spl', flipped(bytes.length - 4000))),
      podbay('spool', 'info', save('early.spl', flipped(1000))),
      podbay('spool', 'info', save('newer.spl', bytes.with(versionAt, '9'.charCodeAt(0)))),
      podbay('spool', 'info', egg),
    ]);
    expect(late.code).toBe(0);
    expect(late.stderr).toMatch(
      /late\.spl: this spool is damaged: it plays up to the damage, at 0:/,
    );
    expectFailure(early, 1, /early\.spl: this spool is damaged, and none of it can be played/);
    expectFailure(newer, 1, /newer\.spl: this spool is from a newer Podbay.* update Podbay/);
    expectFailure(other, 1, /duel\.egg: this is not a spool/);
  });

  test('makes one page, with no server loaded, and nothing of the venue in it', async () => {
    const out = join(folder, 'duel.html');
    const { code, stderr } = await startPodbay(['spool', 'page', spool, '--out', out], {
      NODE_DEBUG: 'esm',
    }).ended;
    expect(code).toBe(0);
    expect(stderr).not.toMatch(/@nestjs|@prisma/);
    const page = readFileSync(out, 'utf8');
    const [own, shared] = [readFileSync(spool), blockIn(page, 'spool')];
    expect([own, shared].map((bytes) => bytes.includes('192.0.2.'))).toEqual([true, false]);
    expect(spoolInfo(new Playback(readSpool(shared, 'shared.spl')))).toEqual(info);
    expect(String(gunzipSync(blockIn(page, 'player')))).not.toMatch(
      /new Worker|VideoEncoder|socket\.io/,
    );
  });

  test('makes a page up to any damage, and none of a file that is no spool', async () => {
    const bytes = readFileSync(spool);
    const at = bytes.length - 4000;
    const damaged = save('scratched.spl', bytes.with(at, bytes[at] ^ 3));
    const [made, refused] = await Promise.all([
      podbay('spool', 'page', damaged, '--out', `${damaged}.html`),
      podbay('spool', 'page', egg, '--out', `${egg}.html`),
    ]);
    expect(made).toMatchObject({ code: 0, stderr: expect.stringContaining('up to the damage') });
    const shared = blockIn(readFileSync(`${damaged}.html`, 'utf8'), 'spool');
    const [before, after] = [readFileSync(damaged), shared].map(
      (each) => new Playback(readSpool(each, 'a.spl')),
    );
    expect(after).toMatchObject({ complete: false, endTick: before.endTick });
    expectFailure(refused, 1, /duel\.egg: this is not a spool/);
    expect(existsSync(`${egg}.html`)).toBe(false);
  });

  test('says nothing when its reader stops listening', async () => {
    const { child, ended } = startPodbay(['spool', 'events', spool]);
    child.stdout.destroy();
    expect(await ended).toMatchObject({ code: 0, stderr: '' });
  });
});

test('a console serves its pages, takes new tokens, keeps others out, and stops cleanly', async () => {
  const venue = await ConsoleProcess.open();
  onTestFinished(() => venue.close());
  expect(venue.setupLink).toMatch(new RegExp(`^${venue.url}/setup#\\w+$`));

  for (const [path, app] of Object.entries({
    history: 'console',
    station: 'pod',
    camera: 'camera',
    review: 'review',
  })) {
    const page = await fetch(`${venue.url}/${path}`);
    const [script] = new RegExp(`/apps/${app}/assets/[^"]+`).exec(await page.text()) ?? [];
    const asset = await fetch(`${venue.url}${script}`, { method: 'HEAD' });
    expect(page.headers.get('cache-control')).toBe('no-cache');
    expect(asset.headers.get('cache-control')).toContain('immutable');
  }
  expect((await fetch(`${venue.url}/apps/pod/assets/gone.js`)).status).toBe(404);

  const [token, samePort, sameData, badToken] = await Promise.all([
    startPodbay(['token', 'desk', '--role', 'operator'], { PODBAY_DATA: venue.dataDir }).ended,
    podbay('serve', '--port', new URL(venue.url).port, '--data', join(folder, 'data')),
    podbay('serve', '--port', '0', '--data', venue.dataDir),
    podbay('drill', '--console', venue.url, '--token', 'wrong'),
  ]);
  venue.token = token.stdout.trim();
  expect(await venue.call('GET', 'session')).toMatchObject({
    user: { name: 'desk', role: 'operator' },
  });
  expectFailure(samePort, 1, /port \d+ is in use/);
  expectFailure(sameData, 1, /another console is running/);
  expectFailure(badToken, 1, /does not know that token/);
  expect(await venue.stop()).toMatchObject({ code: 0, stderr: '' });
});
