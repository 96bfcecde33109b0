// Retakes the manual's pictures on the built product: the board's from sample data, and the rest from
// a real console. Given any of `board`, `content` and `mission`, it takes those alone.
import type { MissionView } from '@podbay/formats';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../e2e/support/browser';
import { ConsoleProcess } from '../e2e/support/console-process';
import { createAdmin, pageComesTo, SMALL_SCREEN } from '../e2e/support/pages';
import { SATURDAY, showBoard } from '../e2e/support/sample-boards';

const BOTS = {
  Anvil: 'bastille',
  Cinder: 'warden',
  Magpie: 'flicker',
  Tundra: 'pikeman',
  Rook: 'goad',
  Sable: 'longshore',
  Juniper: 'warden',
};
const NOTHING_LOADING = '!document.querySelector("[aria-busy=true]")';
/** A thumbnail is still fading in when it has loaded. */
const FADED_IN = { quality: 88, scale: 'css', animations: 'disabled' } as const;

const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
const context = await browser.newContext({
  baseURL: venue.url,
  viewport: SMALL_SCREEN,
  deviceScaleFactor: 2,
});
context.setDefaultTimeout(180_000);
const desk = await context.newPage();

async function pair(role: string, address: string): Promise<Page> {
  const page = await context.newPage();
  await page.goto(`/${role}`);
  await venue.call('POST', 'stations', {
    code: await page.getByLabel('Pairing code').innerText(),
    address,
  });
  return page;
}

/** A page is large only for its picture, or software WebGL would fall behind and lower its resolution. */
async function take(page: Page, name: string): Promise<void> {
  await page.setViewportSize({ width: 1280, height: 720 });
  await page.evaluate(
    'new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))',
  );
  await page.screenshot({ path: `docs/images/${name}.jpg`, quality: 88, scale: 'css' });
  await page.setViewportSize(SMALL_SCREEN);
}

async function takeBoard(): Promise<void> {
  const page = await context.newPage();
  await showBoard(page, SATURDAY);
  await take(page, 'board');
  await page.close();
}

async function takeContent(): Promise<void> {
  await desk.setViewportSize({ width: 1600, height: 900 });
  await desk.goto('/content/mechs');
  await desk.getByRole('radio', { name: /Warden/ }).click();
  await desk.locator('[aria-busy=false] > [role=application]').waitFor();
  await pageComesTo(desk, NOTHING_LOADING);
  await desk.screenshot({ path: 'docs/images/content.jpg', ...FADED_IN });
  await desk.goto('/');
}

async function takeMission(): Promise<void> {
  await desk.setViewportSize({ width: 1920, height: 1080 });
  await desk.goto('/missions/new');
  const maps = desk.getByRole('radiogroup', { name: 'Map' });
  await maps.getByRole('radio', { name: 'Cavern' }).click();
  await pageComesTo(desk, NOTHING_LOADING);
  await maps.locator('..').screenshot({ path: 'docs/images/maps.jpg', ...FADED_IN });
  await desk.setViewportSize(SMALL_SCREEN);
  await desk.goto('/');

  const [pod, camera] = [await pair('pod', '192.0.2.1'), await pair('camera', '192.0.2.2')];
  const bots = Object.entries(BOTS).map(([name, vehicle]) => ({
    address: name,
    role: 'pod',
    name,
    vehicle,
    bot: 'veteran',
  }));
  const hosts = [
    {
      address: '192.0.2.1',
      role: 'pod',
      name: 'Wraith',
      vehicle: 'warden',
      experience: 'standard',
      dropzone: 'one',
    },
    { address: '192.0.2.2', role: 'camera' },
    ...bots,
  ];
  const { id } = await venue.call<MissionView>('POST', 'missions', {
    map: 'canyon',
    time: 'dusk',
    hosts,
  });
  await venue.call('POST', `missions/${id}/load`);
  await desk.getByRole('button', { name: 'Launch', exact: true }).click();

  await pod.getByRole('timer').getByText(/^9/).waitFor();
  await pod.keyboard.down('w');
  await pod
    .getByRole('timer')
    .getByText(/^9:(5[0-6]|[0-4])/)
    .waitFor();
  await pod.keyboard.up('w');
  await pod.keyboard.down('Space');
  await take(pod, 'cockpit');
  await camera
    .getByRole('log', { name: 'Kills', includeHidden: true })
    .locator('p')
    .nth(1)
    .waitFor({ state: 'attached' });
  await take(camera, 'live-cam');
  await desk.evaluate('scrollTo(0, 0)');
  await take(desk, 'desk');

  await venue.call('POST', `missions/${id}/stop`);
  await camera.getByText('Final result').waitFor();
  await Promise.all([pod.close(), camera.close()]);
  const review = await pair('review', '192.0.2.3');
  await review.getByRole('list', { name: 'Pilots' }).click();
  await review.getByRole('button', { name: 'Take the controls' }).click();
  await review.getByRole('slider', { name: 'Position' }).waitFor();
  for (const key of ['k', ']', ']', ']']) await review.keyboard.press(key);
  await take(review, 'player');
}

const asked = process.argv.slice(2);
const sets = { board: takeBoard, content: takeContent, mission: takeMission };
try {
  await createAdmin(desk, venue);
  for (const [name, takeSet] of Object.entries(sets)) {
    if (asked.length === 0 || asked.includes(name)) await takeSet();
  }
} finally {
  await Promise.all([browser.close(), venue.close()]);
}
