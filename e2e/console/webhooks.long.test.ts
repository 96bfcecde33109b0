// Balancing teams at check-in and in the editor, and a webhook that hears of the mission.
import type { WebhookEvent } from '@podbay/formats';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser, WITHOUT_WEBGL } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin, leavePicturesUndrawn, PATIENCE } from '../support/pages';

it('adds a webhook, balances a group, and tells the receiver of its teams', async () => {
  const heard: WebhookEvent[] = [];
  const receiver = createServer((request, response) => {
    void json(request).then((event) => heard.push(event as WebhookEvent) && response.end());
  });
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(receiver.address() as AddressInfo).port}/lights`;
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser(WITHOUT_WEBGL)]);
  const pods = new HeadlessPods(venue);
  onTestFinished(async () => {
    pods.hangUp();
    await browser.close();
    await venue.close();
    receiver.close();
  });
  await pods.fillBay(1, 4);
  const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
  await leavePicturesUndrawn(page);
  await createAdmin(page, venue);
  const button = (name: string | RegExp) => page.getByRole('button', { name }).last();
  const tons = (team: string) =>
    page
      .getByRole('group', { name: `Team ${team}` })
      .locator('dd')
      .last()
      .textContent();
  const weighs = (red: number, blue: number) =>
    expect
      .poll(() => Promise.all([tons('red'), tons('blue')]), PATIENCE)
      .toEqual([`${red}`, `${blue}`]);

  await page.goto(`${venue.url}/webhooks`);
  await page.getByText('There are no webhooks').waitFor();
  await button('Add webhook').click();
  await page.getByLabel('Name').fill('Bay lights');
  await page.getByLabel('URL').fill(url);
  await expectAccessible(page);
  await page.getByLabel('URL').press('Enter');
  expect(await page.getByLabel('The secret').inputValue()).toMatch(/^whsec_/);
  await button('Send a test to Bay lights').click();
  await page.getByRole('row', { name: /Test.*Delivered/ }).waitFor();
  await expectAccessible(page);

  await page.keyboard.press('F2');
  await page.getByLabel('Preset', { exact: true }).selectOption('Team battle');
  const mechs = { Anvil: 'bastille', Wren: 'flicker', Maul: 'pikeman', Jinx: 'goad' };
  for (const [row, [callsign, mech]] of Object.entries(mechs).entries()) {
    await page.getByLabel(`Callsign of pilot ${row + 1}`).fill(callsign);
    await page.getByLabel(`Mech of pilot ${row + 1}`).selectOption(mech);
  }
  await page.getByLabel('Bots', { exact: true }).selectOption({ index: 0 });
  await weighs(180, 75);
  await button('Balance teams').click();
  await weighs(130, 125);
  await expectAccessible(page);
  await button('Load now').click();
  await expect
    .poll(() => heard[1]?.data.pilots.map(({ team }) => team), PATIENCE)
    .toEqual(['red', 'red', 'blue', 'blue']);

  await page.goto(`${venue.url}/missions/1/again`);
  await button(/^Wren/).click();
  await weighs(100, 155);
  await button('Balance teams').click();
  await weighs(130, 125);
});
