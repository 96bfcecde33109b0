// The lobby board, set up from the console, on screens of any shape, and through a restart.
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { createAdmin, PATIENCE } from '../support/pages';
import { OVERFULL, showBoard } from '../support/sample-boards';

/** What reaches beyond the card, the panel or the screen that holds it. */
function spillsOn(page: Page): Promise<string[]> {
  return page.locator('bdi, time, p, svg, .points').evaluateAll((all) =>
    all.flatMap((words) => {
      const inner = words.getBoundingClientRect();
      const spills = ['article', 'section', 'main'].some((holder) => {
        const outer = words.closest(holder)?.getBoundingClientRect() ?? inner;
        const { left, top, right, bottom } = outer;
        const margins = [inner.left - left, inner.top - top, right - inner.right];
        return Math.min(...margins, bottom - inner.bottom) < -1;
      });
      return spills && words.checkVisibility() ? words.textContent : [];
    }),
  );
}

it('shows what the desk gives it, says when it is out of date, and never overflows', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), venue.close()])));
  const open = async (): Promise<Page> => {
    const page = await browser.newPage({ baseURL: venue.url });
    page.setDefaultTimeout(PATIENCE.timeout);
    return page;
  };
  const [desk, board] = await Promise.all([open(), open()]);
  const fetched: string[] = [];
  board.on('request', (request) => fetched.push(request.url()));
  await Promise.all([createAdmin(desk, venue), board.goto('/lobby')]);
  await board.getByRole('heading', { name: 'Your mech is waiting' }).waitFor();
  expect(fetched.filter((url) => /station-root|watch-root|worker/.test(url))).toEqual([]);

  await desk.goto('/settings');
  await desk.getByRole('link', { name: 'Lobby board' }).click();
  await desk.getByRole('button', { name: 'Add notice' }).click();
  await desk.getByLabel('Heading').fill('<b>Two</b> for one');
  await desk.getByRole('button', { name: 'Save notice' }).click();
  const picker = desk.locator('input[type=file]');
  await picker.setInputFiles({ name: 'a.png', mimeType: 'image/png', buffer: Buffer.from('No') });
  await desk.getByRole('alert').getByText('not a PNG, JPEG or WebP').waitFor();
  await picker.setInputFiles('docs/images/live-cam.jpg');
  await board.getByRole('img', { name: 'The logo of' }).waitFor();
  await board.getByRole('region', { name: 'Notices' }).getByText('<b>Two</b> for one').waitFor();
  await expectAccessible(desk);
  await desk.close();

  await venue.kill();
  const crowded = await open();
  await board.getByRole('status').getByText('Out of date').waitFor();
  await venue.start();
  await showBoard(crowded, OVERFULL);
  await expectAccessible(crowded);
  for (const [width, height] of [
    [1280, 720],
    [720, 1280],
  ] as const) {
    await crowded.setViewportSize({ width, height });
    await expect.poll(() => spillsOn(crowded), PATIENCE).toEqual([]);
  }
  await board.getByRole('status').waitFor({ state: 'detached' });
});
