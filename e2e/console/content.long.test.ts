// The content browser: a pack is refused, mended, shown on each shelf, switched off and removed.
import { zipSync } from 'fflate';
import { expect, it, onTestFinished } from 'vitest';
import { expectAccessible } from '../support/axe';
import { launchBrowser } from '../support/browser';
import { ConsoleProcess } from '../support/console-process';
import { installGlProbe } from '../support/gl-probe';
import { createAdmin, leavePicturesUndrawn, leaveScenesUndrawn, PATIENCE } from '../support/pages';

const FAULTY = {
  'bad.scn': Buffer.from('[scenario]\ntitle=Bad\ndescription=No.\nreturnSeconds=soon\n'),
  'torn.png': Buffer.from('no picture'),
};

it('takes a pack, shows what is in it, and draws only while something changes', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(async () => {
    await browser.close();
    await venue.close();
  });
  const page = await browser.newPage({ viewport: { width: 640, height: 480 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  await leavePicturesUndrawn(page);
  await leaveScenesUndrawn(page);
  await page.addInitScript(installGlProbe);
  await createAdmin(page, venue);
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string) => page.getByRole('link', { name, exact: true });
  const drawCalls = () => page.evaluate(() => glProbe.drawCalls);
  const drawsIn = async (frames: number): Promise<number> => {
    const before = await drawCalls();
    for (let left = frames; left > 0; left--)
      await page.evaluate('new Promise(requestAnimationFrame)');
    return (await drawCalls()) - before;
  };
  const drawsOnlyFor = async (change: () => Promise<void>): Promise<void> => {
    await page.locator('[aria-busy=false] > [role=application]').waitFor();
    await expect.poll(() => drawsIn(3), PATIENCE).toBe(0);
    const atRest = await drawCalls();
    await change();
    await expect.poll(drawCalls, PATIENCE).toBeGreaterThan(atRest);
    await expect.poll(() => drawsIn(3), PATIENCE).toBe(0);
  };

  await page.goto(`${venue.url}/content/packs`);
  await page.getByText('There are no packs').waitFor();
  const buffer = Buffer.from(zipSync(FAULTY));
  await page
    .getByLabel('Zips to upload')
    .setInputFiles({ name: 'bad.zip', mimeType: 'application/zip', buffer });
  await page.getByRole('alert').getByText('bad.scn:4').waitFor();
  await page.getByRole('alert').getByText('torn.png', { exact: true }).waitFor();
  await page.getByLabel('Folder to upload').setInputFiles('examples/lanterns');
  await page.getByText('Lantern festival is added').waitFor();

  await link('court').click();
  await page.getByRole('radio', { name: /Court.*Lantern festival/, checked: true }).waitFor();
  await drawsOnlyFor(() => button('Hill').click());

  await link('Mechs').click();
  await button('Torso').click();
  await page.getByText('Losing it kills the mech').waitFor();
  await drawsOnlyFor(() => page.getByRole('application').press('ArrowLeft'));
  await expectAccessible(page);

  await link('Sounds').click();
  await page.getByRole('radio', { name: /temple-gong/, checked: false }).click();
  await page.getByRole('list', { name: 'Zones' }).getByText('gong').waitFor();
  expect(await page.evaluate(() => glProbe.objects)).toEqual({});

  await link('Packs').click();
  await button('Switch off').click();
  await button('Switch on').waitFor();
  await link('Scenarios').click();
  await page.getByRole('region', { name: 'Beacon' }).waitFor();
  await expect
    .poll(() => page.getByRole('region', { name: 'Hold the court' }).count(), PATIENCE)
    .toBe(0);
  await link('Packs').click();
  await button('Remove Lantern festival').click();
  await button('Remove pack').click();
  await page.getByText('There are no packs').waitFor();
});
