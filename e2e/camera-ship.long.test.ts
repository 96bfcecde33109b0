// A pod with `gamemodel=camera`, flown by its keyboard and its RIO board, authors a map's camera.
import type { CameraMark, MissionView, Station } from '@podbay/formats';
import { eggOf } from '@podbay/sim/testing';
import { expect, it, onTestFinished, vi } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { PATIENCE } from './support/pages';
import { pairPod } from './support/pod';
import { mockSerial } from './support/serial';

const RIO_PANIC = 0x3e;

it('flies, creates and writes a camera, and the next mission has it', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(() => Promise.all([browser.close(), venue.close()]));
  const page = await browser.newPage({ viewport: { width: 320, height: 180 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  const errors: Error[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await mockSerial(page);
  const station: Station = await pairPod(venue, page);
  await page.getByLabel('Pairing code').waitFor({ state: 'detached' });
  await page.keyboard.press('F10');
  await page.getByRole('button', { name: 'Pod', exact: true }).click();
  const line = page.getByRole('group', { name: 'RIO board', exact: true });
  await line.getByRole('button', { name: 'Choose port' }).click();
  await line.getByText('Connected').waitFor();

  const egg = eggOf([{ bot: 'novice' }, { address: station.address, gamemodel: 'camera' }]);
  let path = '';
  const health = async () => (await venue.call<MissionView>('GET', path)).hosts[1]?.health;
  const reported = () => expect.poll(health, PATIENCE);
  const load = async () => {
    path = `missions/${(await venue.call<MissionView>('POST', 'missions', { egg })).id}`;
    await venue.call('POST', `${path}/load`);
    await reported().toMatchObject({ state: 'ready', onAir: { by: 'director' } });
    return (await venue.call<{ cameras: CameraMark[] }>('GET', `${path}/cameras`)).cameras;
  };
  const shipped = await load();

  const panel = page.getByRole('region', { name: 'Camera ship' });
  const height = async () => Number(/(\d+) m/.exec((await panel.textContent()) ?? '')?.[1]);
  // Its guide comes up for the mouse, once the picture is on.
  await vi.waitUntil(async () => {
    await page.mouse.move(10, 10);
    await page.mouse.move(20, 20);
    return panel.getByText('Fly by hand').isVisible();
  }, PATIENCE);
  await page.keyboard.press('g');
  await reported().toMatchObject({ onAir: { by: 'manual' } });
  const startMetres = await height();
  await page.keyboard.down('Space');
  await page.keyboard.down('ArrowUp');
  await expect.poll(height, PATIENCE).toBeGreaterThan(startMetres + 10);
  await page.keyboard.up('ArrowUp');
  await page.keyboard.press('z');
  await page.keyboard.up('Space');
  await panel.getByText('1 change unwritten').waitFor();

  await panel.getByText('Panic button').first().waitFor();
  await page.evaluate((button) => serialBench.board.press(button), RIO_PANIC);
  await page.getByText('grass.cam written').waitFor();
  await venue.call('POST', `${path}/abort`);

  const cameras = await load();
  expect(cameras).toEqual([
    ...shipped,
    expect.objectContaining({ panDegrees: expect.closeTo(100, 0) }),
  ]);
  const camera = shipped.length;
  await venue.call('POST', `stations/${station.id}/direct`, { to: 'trackside', camera });
  await reported().toMatchObject({ onAir: { by: 'trackside', camera } });
  expect(errors).toEqual([]);
});
