// A live cam that nobody touches, through a day between its missions.
import { itemAt, writeSpool, type MissionView } from '@podbay/formats';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { PrismaBetterSqlite3 } from '@prisma/adapter-better-sqlite3';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { launchBrowser } from './support/browser';
import { ConsoleProcess } from './support/console-process';
import { PATIENCE } from './support/pages';
import { Screens } from './support/screens';

const TINY_SCREEN = { width: 320, height: 180 };

/** As if it had been flown a minute ago. */
async function storeDuel(venue: ConsoleProcess): Promise<void> {
  const duel = [
    { name: 'Viper', dropzone: 'one', bot: 'expert' as const },
    { name: 'Ghost', dropzone: 'two', bot: 'expert' as const },
  ];
  const bytes = await writeSpool(simulate(missionOf(duel, { length: 15, seed: 1 })));
  const endedAt = new Date(Date.now() - 60_000).toISOString().replace('Z', '+00:00');
  const url = join(venue.dataDir, 'podbay.db');
  const database = await new PrismaBetterSqlite3({ url }).connect();
  await database.executeScript(`
    BEGIN IMMEDIATE;
    INSERT INTO Mission (state, bayId, egg, outline, rated, endedAt)
      VALUES ('finished', 1, '', '{"hosts":[]}', 1, '${endedAt}');
    INSERT INTO Spool (missionId, bytes)
      VALUES (last_insert_rowid(), x'${Buffer.from(bytes).toString('hex')}');
    COMMIT`);
  await database.dispose();
}

it('shows a map, highlights, another bay and its own mission, and outlasts the console', async () => {
  const [venue, browser] = await Promise.all([ConsoleProcess.open(), launchBrowser()]);
  onTestFinished(async () => void (await Promise.all([browser.close(), venue.close()])));
  const screens = await Screens.pair(venue, browser, TINY_SCREEN, ['camera']);
  const { page } = itemAt(screens.all, 0);
  const highlight = page.getByRole('region', { name: 'Highlight' }).getByText(/Viper|Ghost/);
  const isDrawing = async (): Promise<void> => {
    const drawCalls = () => page.evaluate(() => glProbe.drawCalls);
    await expect.poll(drawCalls, PATIENCE).toBeGreaterThan(await drawCalls());
  };

  await page.getByRole('heading', { name: 'Your mech is waiting' }).waitFor();
  await isDrawing();
  const firstContext = await page.evaluateHandle(() =>
    document.querySelector('canvas')?.getContext('webgl2'),
  );

  await storeDuel(venue);
  const hosts = [{ address: 'bot', role: 'pod', name: 'Moth', vehicle: 'warden', bot: 'novice' }];
  const { id } = await venue.call<MissionView>('POST', 'missions', { hosts });
  await venue.call('POST', `missions/${id}/load`);
  await highlight.waitFor();
  await page.getByRole('region', { name: 'Next up' }).getByText('Moth').waitFor();

  const stateOf = async () => (await venue.call<MissionView>('GET', `missions/${id}`)).state;
  await expect.poll(stateOf, PATIENCE).toBe('ready');
  await venue.call('POST', `missions/${id}/launch`);
  await page.getByRole('note').getByText('Live from Bay 1').waitFor();
  await isDrawing();
  expect(await firstContext.evaluate((gl) => gl?.isContextLost())).toBe(true);
  await venue.call('POST', `missions/${id}/abort`);

  await screens.load({ map: 'grass', vehicles: ['warden'] });
  await page.getByRole('region', { name: 'Line-up' }).waitFor();
  await screens.command('abort');
  await page.getByRole('region', { name: 'Replay' }).waitFor();

  await venue.kill();
  await page.getByText('Link to the console lost').waitFor();
  await highlight.waitFor();
  await isDrawing();
  expect(screens.errors).toEqual([]);
});
