// A real pod and live cam through what a day does to their graphics: many missions, and failures.
import { itemAt, TIMES, WEATHERS, type Catalog } from '@podbay/formats';
import type { Page } from 'playwright-core';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import { launchBrowser, WITHOUT_WEBGL } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { installDrawLimit } from './support/draw-limit';
import { createAdmin, PATIENCE } from './support/pages';
import { Screens } from './support/screens';

const TINY_SCREEN = { width: 320, height: 180 };
const GRASS = { map: 'grass', vehicles: ['warden'] };

let venue: ConsoleProcess;
let screens: Screens;

async function openScreens(browserArgs: string[] = []) {
  const browser = await launchBrowser(browserArgs);
  onTestFinished(() => browser.close());
  screens = await Screens.pair(venue, browser, TINY_SCREEN);
  return browser;
}

/** How many colours the scene's next frame has. A blank one has one. */
function coloursOn(page: Page): Promise<number> {
  return page.evaluate(async () => {
    await new Promise(requestAnimationFrame);
    const [scene, copy] = [document.querySelector('canvas'), new OffscreenCanvas(64, 36)];
    const brush = copy.getContext('2d');
    if (!scene || !brush) return 0;
    brush.drawImage(scene, 0, 0, 64, 36);
    return new Set(new Uint32Array(brush.getImageData(0, 0, 64, 36).data.buffer)).size;
  });
}

const showsPicture = (page: Page) =>
  expect.poll(() => coloursOn(page), PATIENCE).toBeGreaterThan(100);

/** Gives the means to restore it. Unless it is `forGood`, no timer that the loss sets can fire. */
async function loseContext(page: Page, forGood = false) {
  // A station that has only just been accepted is yet to hear of it.
  await page.waitForSelector('canvas', { state: 'attached' });
  const handle = await page.evaluateHandle(async (forGood) => {
    const { setTimeout } = window;
    if (!forGood) Object.assign(window, { setTimeout: () => 0 });
    const canvas = document.querySelector('canvas');
    const extension = canvas?.getContext('webgl2')?.getExtension('WEBGL_lose_context');
    extension?.loseContext();
    await new Promise((lost) => canvas?.addEventListener('webglcontextlost', lost));
    Object.assign(window, { setTimeout });
    return extension;
  }, forGood);
  return () => handle.evaluate((extension) => extension?.restoreContext());
}

beforeEach(async () => {
  venue = await ConsoleProcess.open();
  await venue.undelayLiveCams();
});
afterEach(async () => {
  await venue.close();
  expect(screens.errors).toEqual([]);
});

it('has the GPU objects that it started with, after twenty missions', async () => {
  await openScreens();
  await screens.each((page) => page.evaluate(installDrawLimit, 0));
  const { maps, vehicles } = await venue.call<Catalog>('GET', 'catalog');
  await screens.load(GRASS);
  const before = await screens.gpuObjects();
  for (const objects of before) expect(objects.Buffer).toBeGreaterThan(0);

  for (let count = 0; count < 20; count++) {
    const next = <T>(items: readonly T[]) => itemAt(items, count % items.length);
    await screens.command('abort');
    await screens.load({
      map: next(maps).name,
      time: next(TIMES),
      weather: next(WEATHERS),
      vehicles: [next(vehicles).name],
    });
    await screens.launch();
    if (count === 0) await screens.wreck();
  }
  await screens.command('abort');
  await screens.load(GRASS);
  expect(await screens.gpuObjects()).toEqual(before);
});

it('recovers from a lost context, whether or not the browser restores it', async () => {
  await openScreens();
  const pageBirths = () => screens.each((page) => page.evaluate(() => performance.timeOrigin));
  const born = await pageBirths();

  // An egg arrives while it is lost.
  const restores = await screens.each(loseContext);
  await screens.load(GRASS);
  await Promise.all(restores.map((restore) => restore()));
  await screens.launch();

  // It is lost in flight, and restored.
  await screens.each(async (page) => {
    await showsPicture(page);
    const restore = await loseContext(page);
    expect(await coloursOn(page)).toBe(1);
    await restore();
    await showsPicture(page);
  });
  expect(await pageBirths()).toEqual(born);

  // It is never restored.
  await screens.each(async (page) => {
    await Promise.all([page.waitForEvent('load'), loseContext(page, true)]);
    await showsPicture(page);
  });
  await screens.running();
});

it('tells the station and the operator of a machine without WebGL', async () => {
  const browser = await openScreens(WITHOUT_WEBGL);
  await screens.each((page) => page.getByRole('alert').getByText('has no WebGL 2').waitFor());

  const desk = await browser.newPage();
  await createAdmin(desk, venue);
  await desk.getByRole('link', { name: 'Stations', exact: true }).click();
  await expect.poll(() => desk.getByText('has no WebGL 2').count(), PATIENCE).toBe(2);

  await screens.schedule(GRASS);
  await screens.command('load');
  await screens.until(({ blockers }) => blockers.some((words) => words.includes('has no WebGL 2')));

  // The editor does without its pictures.
  await desk.goto(`${venue.url}/missions/new`);
  await desk.getByText('No picture. This browser has no WebGL 2.').waitFor();
  expect(await desk.getByRole('radiogroup', { name: 'Map' }).isVisible()).toBe(true);
});
