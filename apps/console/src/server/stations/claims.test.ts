import { dialConsole, newSecret, type Dialled } from '@podbay/station';
import { expect, onTestFinished, test } from 'vitest';
import { eventually, TestConsole } from '../testing/test-console';
import { TestScreen } from '../testing/test-screen';

function openPage(venue: TestConsole, secret: string): Dialled {
  const page = dialConsole(venue.url, { secret, automatic: true }, { pilotFor: () => expect.fail });
  onTestFinished(() => page.hangUp());
  return page;
}

function verdictOn({ station }: Dialled): Promise<string> {
  return eventually(() => {
    const { dismissal, pairingCode, orders } = station.status;
    expect(dismissal ?? pairingCode ?? orders).not.toBeNull();
    return dismissal ?? 'accepted';
  });
}

test('of the pages that choose one slot together, one gets it and the rest are turned down', async () => {
  const venue = await TestConsole.open();
  const secret = newSecret();
  const pages = [1, 2, 3].map(() => openPage(venue, secret));
  await Promise.all(pages.map(verdictOn));
  expect((await Promise.all(pages.map(verdictOn))).sort()).toEqual(['accepted', 'taken', 'taken']);
});

test('a rebooted screen takes its slot back from a connection that no longer answers', async () => {
  const venue = await TestConsole.open();
  const silent = await TestScreen.paired(venue);
  const page = openPage(venue, silent.secret);
  expect(await verdictOn(page)).toBe('accepted');
  expect(page.station.status.orders?.station.name).toBe(silent.name);
});

test('a page keeps its slot while it moves to another app, and a named slot replaces', async () => {
  const venue = await TestConsole.open();
  const secret = newSecret();
  const mover = openPage(venue, secret);
  await verdictOn(mover);
  mover.hangUp();
  const rival = openPage(venue, secret);
  await venue.must('GET pairings');

  const moved = dialConsole(venue.url, { secret }, { pilotFor: () => expect.fail });
  onTestFinished(() => moved.hangUp());
  await eventually(() => expect(rival.station.status.dismissal).toBe('taken'));
  expect(await verdictOn(moved)).toBe('accepted');

  new TestScreen(venue, { secret });
  await eventually(() => expect(moved.station.status.dismissal).toBe('replaced'));
});
