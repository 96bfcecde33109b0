// A station that is marked as the printer, from the desk's dialog to the pages that it prints.
import type { List, MissionView, Station } from '@podbay/formats';
import type { PrintResult } from '@podbay/station/kiosk';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin, leaveScenesUndrawn, pageComesTo, PATIENCE } from '../support/pages';

/** A CSS animation in the station's app, which printing would cancel if it hid the app outright. */
const ENDLESS_ANIMATION = `{
  const styles = new CSSStyleSheet();
  styles.replaceSync('@keyframes probe {} #app { animation: probe 1s infinite }');
  document.adoptedStyleSheets = [styles];
  document.getElementById('app').getAnimations()[0];
}`;

it('prints a mission as it ends, unseen and once, and tells the desk when it cannot', async () => {
  const [venue, browser] = await Promise.all([
    ConsoleProcess.open(SHORT_COUNTDOWN),
    launchBrowser(),
  ]);
  const pods = new HeadlessPods(venue);
  onTestFinished(async () => {
    pods.hangUp();
    await browser.close();
    await venue.close();
  });
  const [desk, room] = await Promise.all([browser.newPage(), browser.newPage()]);
  for (const page of [desk, room]) page.setDefaultTimeout(PATIENCE.timeout);
  await leaveScenesUndrawn(room);

  // In place of a kiosk, Chromium prints the page to a PDF.
  const printed: object[] = [];
  let result: PrintResult = { isPrinted: true };
  await room.exposeFunction('printPage', async (paper: string): Promise<PrintResult> => {
    const animation = await room.evaluateHandle(ENDLESS_ANIMATION);
    const pdf = await room.pdf({ preferCSSPageSize: true, printBackground: true });
    const boxes = pdf.toString('latin1').matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g);
    printed.push({
      paper,
      isSeen: await room.locator('.sheets').isVisible(),
      animation: await animation.evaluate((own) => (own as Animation).playState),
      names: (await room.locator('.sheet h2').allTextContents()).map((name) => name.trim()).sort(),
      sizes: [...boxes].map(([, width, height]) => `${width}x${height}`),
    });
    return result;
  });
  await room.addInitScript('window.podbayKiosk = { print: (paper) => printPage(paper) }');
  await Promise.all([createAdmin(desk, venue), room.goto(`${venue.url}/review`)]);
  const code = await room.getByLabel('Pairing code').textContent();
  const { name } = await venue.call<Station>('POST', 'stations', { code });

  await desk.getByRole('link', { name: 'Stations', exact: true }).first().click();
  await desk.getByRole('button', { name: `More for ${name}` }).click();
  await desk.getByRole('menuitem', { name: 'Rename or edit' }).click();
  await desk.getByLabel('Prints the score sheets').check();
  await expectAccessible(desk);
  await desk.getByRole('button', { name: 'Save station' }).click();
  await desk.getByRole('cell', { name: 'Printer' }).waitFor();

  const settings = await venue.call<object>('GET', 'venue');
  await venue.call('PUT', 'venue', { ...settings, paper: 'letter' });
  const hosts = [
    { address: (await pods.pair()).address, name: 'Goose' },
    { address: (await pods.pair()).address, name: 'Maverick' },
    { address: 'bot', name: 'Ace', bot: 'veteran' },
  ].map((host) => ({ ...host, role: 'pod', vehicle: 'warden' }));
  const { id } = await venue.call<MissionView>('POST', 'missions', { hosts });
  const mission = (): Promise<MissionView> => venue.call('GET', `missions/${id}`);
  await venue.call('POST', `missions/${id}/load`);
  await expect.poll(mission, PATIENCE).toMatchObject({ state: 'ready' });
  await venue.call('POST', `missions/${id}/launch`);
  await expect
    .poll(async () => (await mission()).clock?.elapsedSeconds, PATIENCE)
    .toBeGreaterThan(0.5);
  await Promise.all([
    room.waitForResponse('**/outcome'),
    venue.call('POST', `missions/${id}/stop`),
  ]);

  const sheets = {
    paper: 'letter',
    isSeen: false,
    animation: 'running',
    names: ['Goose', 'Maverick'],
    sizes: ['612x792', '612x792'],
  };
  expect(printed).toEqual([sheets]);
  expect(await room.locator('.sheets').count()).toBe(0);

  result = { isPrinted: false, reason: 'No printer is installed.' };
  await Promise.all([room.reload(), desk.goto(`${venue.url}/history/${id}`)]);
  const isBack = async (): Promise<boolean | undefined> =>
    (await venue.call<List<Station>>('GET', 'stations')).items[0]?.health.online;
  await expect.poll(isBack, PATIENCE).toBe(true);
  await desk.getByRole('button', { name: 'Printed' }).click();
  await desk.getByRole('menuitem', { name: `On ${name}` }).click();
  await desk.getByRole('button', { name: 'Print again' }).click();
  const alarm = desk.getByRole('alert').filter({ hasText: `mission ${id} did not print` });
  expect(await alarm.innerText()).toContain('No printer is installed.');
  expect(printed).toEqual([sheets, sheets]);

  await desk.evaluate('window.prints = 0; window.print = () => void window.prints++');
  await desk.getByRole('button', { name: 'Print sheets' }).click();
  await desk.getByRole('menuitem', { name: 'On this computer' }).click();
  await pageComesTo(desk, 'window.prints === 1');
  await alarm.waitFor({ state: 'detached' });
});
