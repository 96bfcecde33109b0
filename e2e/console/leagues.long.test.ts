// A league night on the built console, from its names to its printed standings.
import type { League } from '@podbay/formats';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser, WITHOUT_WEBGL } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { createAdmin, PATIENCE } from '../support/pages';

it('makes a night, takes a late entry and a no-show, and prints on one page', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser(WITHOUT_WEBGL)]);
  const pods = new HeadlessPods(venue);
  onTestFinished(async () => {
    pods.hangUp();
    await browser.close();
    await venue.close();
  });
  await Promise.all(Array.from({ length: 4 }, () => pods.pair()));
  const page = await browser.newPage({
    viewport: { width: 1024, height: 768 },
    reducedMotion: 'reduce',
  });
  page.setDefaultTimeout(PATIENCE.timeout);
  const pageErrors: Error[] = [];
  page.on('pageerror', (error) => pageErrors.push(error));
  const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
  await createAdmin(page, venue);

  await page.goto(`${venue.url}/parties`);
  await page.getByRole('link', { name: 'League nights' }).click();
  await page.getByLabel('Points by place').fill('5 3 1');
  await page
    .getByLabel('Names')
    .fill([...'ABCDEFGHI'].map((letter) => `Guest ${letter}`).join('\n'));
  await page.getByText('7 heats of 3 or 4, and then a seeded final.').waitFor();
  await expectAccessible(page);
  await press('Queue 7 heats');

  await press('Late entry');
  await page.getByRole('dialog').getByLabel('Callsign').fill('Latecomer');
  await press('Enter and re-plan');
  await page.getByRole('rowheader', { name: 'Latecomer' }).waitFor();
  await press('Mark Guest A as a no-show');
  await press('Mark no-show');
  await page.getByRole('button', { name: 'Bring Guest A back' }).waitFor();
  await expectAccessible(page);
  expect(await venue.call<League>('GET', 'leagues/1')).toMatchObject({
    pilots: 9,
    points: [5, 3, 1],
    snag: null,
  });

  const pdf = await page.pdf({ preferCSSPageSize: true });
  expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  expect(pageErrors).toEqual([]);
});
