// Self check-in, from a phone on plain HTTP to the desk and back, on the built console.
import type { Pilot, PilotPass } from '@podbay/formats';
import type { Locator, Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, launchBrowser, WITHOUT_WEBGL } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin } from '../support/pages';

const button = (page: Page | Locator, name: string): Locator => page.getByRole('button', { name });

it('takes a guest and a returning friend from one phone to their pods', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser(WITHOUT_WEBGL)]);
  const pods = new HeadlessPods(venue);
  onTestFinished(async () => {
    pods.hangUp();
    await browser.close();
    await venue.close();
  });
  await Promise.all(['Pod 1', 'Pod 2'].map((name) => pods.pair({ name })));
  const desk = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  const phone = await browser.newPage({ viewport: { width: 390, height: 844 } });
  const pageErrors: Error[] = [];
  for (const page of [desk, phone]) page.on('pageerror', (error) => pageErrors.push(error));
  const joinUrl = `${venue.url.replace('127.0.0.1', LAN_NAME)}/join`;
  const card = (name: string): Locator => phone.getByRole('article', { name });
  const kestrel = await venue.call<Pilot>('POST', 'pilots', {
    callsign: 'Kestrel',
    vehicle: 'goad',
  });

  await Promise.all([createAdmin(desk, venue), phone.goto(joinUrl)]);
  await phone.getByRole('heading', { name: 'Ask at the desk' }).waitFor();
  await desk.getByRole('link', { name: 'Settings' }).click();
  await button(desk, 'Open check-in').click();
  await button(desk, 'Close check-in').waitFor();
  await button(desk, "Pilot's code").click();
  await desk.getByRole('combobox', { name: 'Pilot' }).fill('kes');
  await desk.getByRole('option', { name: /Kestrel/ }).click();
  const lostCode = await desk.getByRole('dialog').locator('strong').innerText();
  await button(desk, 'Replace').click();
  await button(desk, 'Replace code').click();
  await desk.getByText(lostCode).waitFor({ state: 'detached' });
  const pass = await venue.call<PilotPass>('GET', `pilots/${kestrel.id}/pass`);
  await desk.getByText(pass.code).waitFor();
  await expectAccessible(desk);
  await button(desk.getByRole('dialog'), 'Close').click();
  await desk.getByRole('link', { name: 'Desk', exact: true }).click();

  await phone.reload();
  await phone.getByLabel('Callsign', { exact: true }).fill('kestrel');
  await phone.getByRole('radio', { name: /Flicker/ }).check();
  await button(phone, 'Join the queue').click();
  await phone.getByText('The callsign kestrel is taken').waitFor();
  const join = await button(phone, 'Join the queue').boundingBox();
  expect(join && join.y + join.height).toBeLessThan(844);
  await expectAccessible(phone);
  await phone.getByLabel('Callsign', { exact: true }).fill('Wraith');
  await button(phone, 'Join the queue').dblclick();
  await card('Wraith').getByText('Waiting for the desk').waitFor();

  await phone.goto(`${joinUrl}${new URL(pass.url).hash}`);
  await phone.getByRole('heading', { name: 'Welcome back, Kestrel' }).waitFor();
  expect(await phone.getByRole('radio', { name: /Goad/ }).isChecked()).toBe(true);
  await button(phone, 'Join the queue').click();
  await card('Kestrel').waitFor();
  expect(phone.url()).toBe(joinUrl);

  const waiting = desk.getByRole('region', { name: 'Checking in' });
  await waiting.getByLabel('All 2').check();
  await expectAccessible(desk);
  await button(waiting, 'Confirm 2').click();
  await waiting.waitFor({ state: 'detached' });

  await venue.call('PUT', 'sign-ups/settings', { isOpen: false });
  await phone.reload();
  await card('Wraith').getByText('Pod 1').waitFor();
  await card('Kestrel').getByText('Pod 2').waitFor();
  await expectAccessible(phone);
  expect(pageErrors).toEqual([]);
});
