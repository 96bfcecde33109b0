// `podbay kiosk --browser`, for real: Chromium on an X screen, seen only through its windows, the
// keyboard and the console. Each test goes on from the last.
import type { List, MissionView, Pairing, Station, StationState } from '@podbay/formats';
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { findBrowser } from '../scripts/find-browser.mjs';
import {
  ConsoleProcess,
  SHORT_COUNTDOWN,
  startPodbay,
  type Command,
} from './support/console-process';
import { PATIENCE } from './support/pages';
import { Xvfb } from './support/xvfb';

const IS_LINUX = process.platform === 'linux';
/** Small, for software WebGL. No window of Chromium is narrower than 500. */
const MONITOR = { width: 512, height: 288 };
const STAFF_KEY = 'ctrl+alt+shift+k';
const POD = 'Pod 1 · Podbay';
const SHELL = 'Podbay Kiosk';

let folder: string;
let venue: ConsoleProcess;
let screen: Xvfb;
let kiosk: Command;
let paired: Station;
let missionPath: string;

function startKiosk(...url: string[]): Command {
  // A kiosk that knew of no console would search the LAN for one.
  if (url.length === 0) {
    expect(readFileSync(join(folder, 'kiosk', 'kiosk.json'), 'utf8')).toContain(venue.url);
  }
  return startPodbay(['kiosk', ...url, '--browser', '--data', join(folder, 'kiosk')], {
    ...screen.env,
    PODBAY_BROWSER: join(folder, 'browser'),
    XDG_CONFIG_HOME: join(folder, 'config'),
  });
}

const until = <T>(condition: () => Promise<T> | T) => vi.waitUntil(condition, PATIENCE);
const items = async <T>(path: string) => (await venue.call<List<T>>('GET', path)).items;
const mission = () => venue.call<MissionView>('GET', missionPath);
const health = async () => (await items<Station>('stations'))[0]?.health;

/** Until it is in front and full screen, with so many windows in all. */
async function expectShown(title: string, windows = 1): Promise<void> {
  const look = async () => ({
    ...(await screen.frontWindow()),
    windows: (await screen.windowIds()).length,
  });
  await expect
    .poll(look, PATIENCE)
    .toEqual({ title: expect.stringContaining(title), x: 0, y: 0, ...MONITOR, windows });
}

/** Until the pod's window has gone, and the console hears from it in a new one. */
async function expectRecovery(blow: () => unknown, state: StationState): Promise<void> {
  const [before] = await screen.windowIds();
  await blow();
  await until(async () => !(await screen.windowIds()).includes(before));
  await expectShown(POD);
  await expect.poll(health, PATIENCE).toMatchObject({ online: true, state });
}

/** The kiosk's own descendants, eldest first. */
function browserProcesses(): { pid: number; command: string }[] {
  const rows = execFileSync('ps', ['-ewwo', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .split('\n')
    .map((line) => line.trim().split(/ +/))
    .map(([pid, parent, ...words]) => ({ pid: +pid, parent: +parent, command: words.join(' ') }));
  const under = (pid?: number): typeof rows =>
    rows.filter(({ parent }) => parent === pid).flatMap((row) => [row, ...under(row.pid)]);
  return under(kiosk.child.pid);
}

function killAll(processes: { pid: number }[]): void {
  for (const { pid } of processes) {
    try {
      process.kill(pid, 'SIGKILL');
    } catch {
      // It went with its parent.
    }
  }
}

beforeAll(async () => {
  if (!IS_LINUX) return;
  folder = mkdtempSync(join(tmpdir(), 'podbay-kiosk-'));
  const loopbackOnly = `'--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' --disable-quic`;
  const script = `#!/bin/sh\nexec '${await findBrowser()}' ${loopbackOnly} "$@"\n`;
  writeFileSync(join(folder, 'browser'), script, { mode: 0o755 });
  [venue, screen] = await Promise.all([
    ConsoleProcess.open(SHORT_COUNTDOWN),
    Xvfb.open(MONITOR.width, MONITOR.height),
  ]);
});

beforeEach(({ skip }) => skip(!IS_LINUX, 'It needs Xvfb, which is for Linux.'));

afterAll(async () => {
  if (!IS_LINUX) return;
  kiosk.child.kill();
  await kiosk.ended;
  await Promise.all([screen.close(), venue.close()]);
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
});

it('waits for a console that is not up yet, and then pairs', async () => {
  await venue.stop();
  kiosk = startKiosk(new URL(venue.url).host);
  await expectShown(SHELL);
  await venue.start();
  const { code } = await until(async () => (await items<Pairing>('pairings'))[0]);
  paired = await venue.call<Station>('POST', 'stations', { code, role: 'pod' });
  await expectShown(POD);
});

it('comes back as the same station, with no address given, after a power cut', async () => {
  killAll([{ pid: Number(kiosk.child.pid) }, ...browserProcesses()]);
  await until(async () => !(await health())?.online);
  kiosk = startKiosk();
  await expectShown(POD);
  await expect.poll(health, PATIENCE).toMatchObject({ online: true, audio: 'playing' });
  expect(await items('stations')).toMatchObject([{ id: paired.id }]);
  expect(await items('pairings')).toEqual([]);
});

it('refuses a second kiosk on the same folder', async () => {
  const { code, stderr } = await startKiosk().ended;
  expect([code, stderr]).toEqual([1, expect.stringContaining('another kiosk is running on')]);
});

it('flies a mission by its keyboard, on which no shortcut leads out', async () => {
  const hosts = [{ address: paired.address, role: 'pod', name: 'Wraith', vehicle: 'warden' }];
  missionPath = `missions/${(await venue.call<MissionView>('POST', 'missions', { hosts })).id}`;
  await venue.call('POST', `${missionPath}/load`);
  await until(async () => (await mission()).state === 'ready');
  await venue.call('POST', `${missionPath}/launch`);
  await until(async () => ((await mission()).clock?.elapsedSeconds ?? 0) > 0);

  const before = await screen.windowIds();
  await screen.press(...['w', 'q', 'n', 't', 'o', 'p', 'shift+i'].map((key) => `ctrl+${key}`));
  await screen.press('F1', 'F11', 'F12', 'alt+Left', 'alt+Home', 'shift+Escape');
  await screen.xdotool('mousemove', '20', '20', 'click', '3', 'click', '8');
  // Keys arrive in order, so once the pilot has ejected, all of those have had their turn.
  await screen.holding('x', () => until(async () => (await mission()).scores[0]?.deaths));
  await expectShown(POD);
  expect(await screen.windowIds()).toEqual(before);
});

it('returns to the mission after its page crashes, and finishes it', async () => {
  const isPage = ({ command }: { command: string }) => command.includes('--type=renderer');
  await expectRecovery(() => killAll(browserProcesses().filter(isPage)), 'running');
  expect(kiosk.output.stderr).toContain('its page crashed');
  await venue.call('POST', `${missionPath}/stop`);
  await expect
    .poll(mission, PATIENCE)
    .toMatchObject({ state: 'finished', scores: [{ name: 'Wraith', deaths: 1 }] });
});

it('returns after Alt+F4', () => expectRecovery(() => screen.press('alt+F4'), 'ending'));

it('returns after the whole browser is killed', async () => {
  killAll(browserProcesses());
  await until(() => kiosk.output.stderr.includes('The browser has stopped'));
  await expectShown(POD);
  await expect.poll(health, PATIENCE).toMatchObject({ online: true, state: 'ending' });
});

it('lets staff have it start at login, and quit', async () => {
  await screen.press(STAFF_KEY);
  await expectShown('Staff menu', 2);
  const autostart = join(folder, 'config', 'autostart');
  await screen.press('Up', 'Return');
  // Its folder is made first, and it is written there under another name.
  const entries = () => readdirSync(autostart);
  await expect.poll(entries, PATIENCE).toEqual([expect.stringMatching(/\.desktop$/)]);
  const [entry] = entries();
  expect(readFileSync(join(autostart, entry), 'utf8')).toMatch(/podbay\.mjs.*kiosk.*--browser/);

  await screen.press('Down', 'Down', 'Down', 'Return');
  expect((await kiosk.ended).code).toBe(0);
  expect(await screen.windowIds()).toEqual([]);
});
