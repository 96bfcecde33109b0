// The kiosk in Electron itself, where its binary has been fetched. Each test goes on from the last.
import type { List, Station } from '@podbay/formats';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { _electron, type ElectronApplication, type Page } from 'playwright-core';
import { afterAll, beforeAll, beforeEach, expect, it, vi } from 'vitest';
import { ConsoleProcess } from './support/console-process';
import { PATIENCE } from './support/pages';
import { Xvfb } from './support/xvfb';

const APP_DIR = fileURLToPath(new URL('../dist/kiosk', import.meta.url));
const LOOPBACK_ONLY = '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1';
const { electronArguments, findElectron } = await import(join(APP_DIR, 'launch.js'));
const executablePath = findElectron();

let dataDir: string;
let venue: ConsoleProcess;
let screen: Xvfb | undefined;
let kiosk: ElectronApplication;
let paired: Station;

async function startKiosk(url?: string): Promise<void> {
  const env = { ...process.env, ...screen?.env, ELECTRON_RUN_AS_NODE: undefined };
  kiosk = await _electron.launch({
    executablePath,
    args: [LOOPBACK_ONLY, APP_DIR, ...electronArguments({ dataDir, url, isSupervised: true })],
    env,
  });
}

const pageAt = (start: string, not?: Page): Promise<Page> =>
  vi.waitUntil(
    () => kiosk.windows().find((page) => page !== not && page.url().startsWith(start)),
    PATIENCE,
  ) as Promise<Page>;
const podPage = (not?: Page) => pageAt(`${venue.url}/pod`, not);
const stations = async () => (await venue.call<List<Station>>('GET', 'stations')).items;

async function expectPodAlone(): Promise<void> {
  await expect.poll(() => kiosk.windows().length, PATIENCE).toBe(1);
  await expect
    .poll(stations, PATIENCE)
    .toMatchObject([{ id: paired.id, health: { online: true } }]);
}

beforeAll(async () => {
  if (!executablePath) return;
  dataDir = mkdtempSync(join(tmpdir(), 'podbay-electron-'));
  venue = await ConsoleProcess.open();
  if (process.platform === 'linux') screen = await Xvfb.open();
});

beforeEach(({ skip }) =>
  skip(!executablePath, "Electron's binary is not here; `npx install-electron` fetches it."),
);

afterAll(async () => {
  if (!executablePath) return;
  await kiosk?.close().catch(() => undefined);
  await Promise.all([screen?.close(), venue.close()]);
  rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 });
});

it('waits for its console, and then pairs', async () => {
  await venue.stop();
  await startKiosk(`${venue.url}/pod`);
  await (await pageAt('podbay:')).getByText('This station carries on by itself.').waitFor();
  await venue.start();
  const code = await (await podPage()).getByLabel('Pairing code').textContent();
  paired = await venue.call<Station>('POST', 'stations', { code });
  await expectPodAlone();
});

it('fills the screen, plays sound unasked, and gives the page only its bridge', async () => {
  const shown = await kiosk.evaluate(({ BrowserWindow, Menu }) => ({
    menu: Menu.getApplicationMenu(),
    isKiosk: BrowserWindow.getAllWindows()[0].isKiosk(),
  }));
  expect(shown).toEqual({ menu: null, isKiosk: true });
  await expect.poll(stations, PATIENCE).toMatchObject([{ health: { audio: 'playing' } }]);
  const given = await (
    await podPage()
  ).evaluate(async () => ({
    globals: ['require', 'process', 'podbayShell'].filter((name) => name in window),
    bridge: Object.keys(Reflect.get(window, 'podbayKiosk')).sort(),
    ports: await Reflect.get(navigator, 'serial').getPorts(),
  }));
  expect(given).toEqual({ globals: [], bridge: ['onDisplays', 'print'], ports: [] });
});

it("stays on its console's origin, in one window", async () => {
  const pod = await podPage();
  expect(await pod.evaluate(() => open('/sign'))).toBeNull();
  const isRefused = await kiosk.evaluate(
    ({ BrowserWindow }, elsewhere) =>
      new Promise((resolve) => {
        const { webContents } = BrowserWindow.getAllWindows()[0];
        webContents.once('will-frame-navigate', (event) => resolve(event.defaultPrevented));
        void webContents.executeJavaScript(`location.href = '${elsewhere}'`);
      }),
    venue.url.replace('127.0.0.1', 'localhost'),
  );
  expect(isRefused).toBe(true);
  await expectPodAlone();
});

it('comes back from a crashed page', async () => {
  const crashed = await podPage();
  await kiosk.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.forcefullyCrashRenderer(),
  );
  await podPage(crashed);
  await expectPodAlone();
});

it('quits from the staff menu, and starts again as the same station', async () => {
  await kiosk.evaluate(({ BrowserWindow }) =>
    BrowserWindow.getAllWindows()[0].webContents.sendInputEvent({
      type: 'keyDown',
      keyCode: 'K',
      modifiers: ['control', 'alt', 'shift'],
    }),
  );
  const quit = (await pageAt('podbay:')).getByRole('button', { name: 'Quit' });
  await quit.waitFor();
  // The window may go before Playwright has finished with the click.
  const [[exitCode]] = await Promise.all([
    once(kiosk.process(), 'exit'),
    quit.click().catch(() => undefined),
  ]);
  expect(exitCode).toBe(0);
  await expect.poll(stations, PATIENCE).toMatchObject([{ health: { online: false } }]);
  await startKiosk();
  await podPage();
  await expectPodAlone();
});
