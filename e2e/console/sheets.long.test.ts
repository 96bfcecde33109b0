// Score sheets as they reach paper, and the replay that a phone opens from one.
import type { MissionView, Sheets } from '@podbay/formats';
import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { expectAccessible } from '../support/axe';
import { LAN_NAME, launchBrowser } from '../support/browser';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../support/console-process';
import { enlistBots } from '../support/history';
import { createAdmin, PATIENCE, scoresOn } from '../support/pages';

const SCRIPTS = ['نسر الصحراء', 'שועל', 'शेर दिल', 'เสือดำ', '🔥<b>Max</b>', '龍'.repeat(20)];
const CALLSIGNS = Array.from({ length: 32 }, (_, seat) => SCRIPTS[seat] ?? `Pilot ${seat}`);

let venue: ConsoleProcess;
let browser: Browser;
let page: Page;
let id: number;

async function reaches(state: string): Promise<void> {
  await vi.waitFor(async () => {
    expect(await venue.call('GET', `missions/${id}`)).toMatchObject({ state });
  }, PATIENCE);
}

async function pagesPrinted(): Promise<{ count: number; points: string[] }> {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const sizes = [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)\S* (\d+)/g)].map(
    ([, w, h]) => `${w}x${h}`,
  );
  return { count: sizes.length, points: [...new Set(sizes)] };
}

beforeAll(async () => {
  [venue, browser] = await Promise.all([ConsoleProcess.open(SHORT_COUNTDOWN), launchBrowser()]);
  const hosts = CALLSIGNS.map((name, seat) => {
    return { address: `bot-${seat}`, role: 'pod', name, vehicle: 'warden', bot: 'veteran' };
  });
  ({ id } = await venue.call<MissionView>('POST', 'missions', { length: 5, hosts }));
  await venue.call('POST', `missions/${id}/load`);
  await reaches('ready');
  await venue.call('POST', `missions/${id}/launch`);
  page = await browser.newPage();
  await createAdmin(page, venue);
  await reaches('finished');
  // With a promotion and a return code, a sheet is at its fullest.
  await enlistBots(venue, id);
  await venue.call('PUT', 'sign-ups/settings', { isOpen: true });
  const correction = { callsign: SCRIPTS[5], points: 9000, reason: 'A stuck pedal' };
  await venue.call('POST', `missions/${id}/corrections`, correction);
});

afterAll(async () => {
  await browser.close();
  await venue.close();
});

it('fits each of 32 pilots on one page, and one alone on the other paper', async () => {
  await page.goto(`${venue.url}/sheets/${id}?paper=letter`);
  const settled = page.locator('.sheets[aria-busy=false]');
  await settled.waitFor();
  expect(await page.getByRole('heading', { level: 2 }).allInnerTexts()).toEqual(
    expect.arrayContaining(CALLSIGNS),
  );
  const spilling = await page
    .locator('.sheet, .column, [data-thin], [data-fit]')
    .evaluateAll((all) =>
      all
        .filter((box) =>
          box.matches('[data-fit]')
            ? box.scrollWidth > box.clientWidth + 1
            : box.scrollHeight > box.clientHeight + 8,
        )
        .map((box) => box.textContent),
    );
  expect(spilling).toEqual([]);
  expect(await pagesPrinted()).toEqual({ count: 32, points: ['612x792'] });

  await page.getByLabel('Whose sheets').selectOption({ label: SCRIPTS[5] });
  await page.getByRole('radio', { name: 'A4' }).click();
  await settled.and(page.locator('.a4')).waitFor();
  expect(await page.getByRole('article').innerText()).toMatch(
    /1st[^]*Correction: A stuck pedal\s+\+9,000/,
  );
  expect(await page.getByRole('article').innerText()).toMatch(
    /Promoted to\s+Podhand[^]*return code/i,
  );
  expect(await pagesPrinted()).toEqual({ count: 1, points: ['594x841'] });
  await expectAccessible(page);
});

it('prints once for a double click, and asks before it prints again', async () => {
  await page.goto(`${venue.url}/history/${id}`);
  await page.evaluate('window.prints = 0; window.print = () => void window.prints++');
  const prints = (): Promise<number> => page.evaluate('window.prints');
  await page.getByRole('button', { name: 'Print sheets' }).dblclick();
  await expect.poll(prints, PATIENCE).toBe(1);
  expect(await pagesPrinted()).toEqual({ count: 32, points: ['594x841'] });

  await page.getByRole('button', { name: 'Printed' }).click();
  const again = page.getByRole('button', { name: 'Print again' });
  await again.waitFor();
  expect(await prints()).toBe(1);
  await again.click();
  await expect.poll(prints, PATIENCE).toBe(2);
  await page.close();
});

it('plays the replay on a phone that has never signed in', async () => {
  const { replayUrl } = await venue.call<Sheets>('GET', `missions/${id}/sheets`);
  const phone = await browser.newPage({ viewport: { width: 360, height: 640 }, isMobile: true });
  await phone.goto(replayUrl.replace('127.0.0.1', LAN_NAME));
  expect((await scoresOn(phone))[0]?.slice(0, 2)).toEqual(['1', SCRIPTS[5]]);
  await phone.getByRole('heading', { name: 'Result' }).waitFor(PATIENCE);
  await expectAccessible(phone);

  await phone.goto(`${venue.url}/replay/mistyped`);
  expect(await phone.getByRole('alert').innerText()).toContain('no replay at this link');
});

it('reads the same sheets from the spool as it tallied in flight', async () => {
  const tallied = await venue.call<Sheets>('GET', `missions/${id}/sheets`);
  expect(tallied.pilots.some(({ weapons }) => weapons.some(({ hits }) => hits > 0))).toBe(true);
  await venue.stop();
  await venue.start();
  expect(await venue.call('GET', `missions/${id}/sheets`)).toEqual(tallied);
});
