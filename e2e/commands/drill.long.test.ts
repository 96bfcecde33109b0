// Drills against the built console, in real time.
import type { List, MissionView } from '@podbay/formats';
import type { SpoolInfo } from '@podbay/sim';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import {
  ConsoleProcess,
  podbay,
  SHORT_COUNTDOWN,
  startPodbay,
  type Command,
} from '../support/console-process';

interface Report extends Pick<MissionView, 'scores'> {
  missionId: number;
  agreed: boolean;
  bytesPerSecondPerPod: number;
  relayMs: { p50: number; p99: number };
}

const POD_AND_BOT = `[mission]
map=grass
scenario=freeforall
length=20
[pilots]
pilot=192.0.2.1
pilot=192.0.2.2
pilot=192.0.2.3
[192.0.2.1]
hostType=0
name=Wraith
vehicle=warden
[192.0.2.2]
hostType=0
name=Anvil
vehicle=warden
bot=veteran
[192.0.2.3]
hostType=2
`;

interface Fixtures {
  venue: ConsoleProcess;
  startDrill(...args: string[]): Command;
}

/** Each has a console of its own, and they fly at the same time. */
const drillTest = test.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's needs from this pattern.
  venue: async ({}, use) => {
    const venue = await ConsoleProcess.open(SHORT_COUNTDOWN);
    await use(venue);
    await venue.close();
  },
  startDrill: async ({ venue }, use) => {
    const common = ['drill', '--console', venue.url, '--token', venue.token, '--json'];
    let drill: Command | undefined;
    await use((...args) => (drill = startPodbay([...common, ...args])));
    drill?.child.kill('SIGKILL');
  },
}).concurrent;

function flownFor(venue: ConsoleProcess, seconds: number): Promise<void> {
  const check = async (): Promise<void> => {
    const { items } = await venue.call<List<MissionView>>('GET', 'missions');
    expect(items[0]?.clock?.elapsedSeconds).toBeGreaterThan(seconds);
  };
  return vi.waitFor(check, { timeout: 120_000, interval: 100 });
}

async function expectTidy(venue: ConsoleProcess): Promise<void> {
  expect(await venue.call('GET', 'stations')).toMatchObject({ total: 0 });
  expect(await venue.call('GET', 'bays')).toMatchObject({ items: [{ name: 'Bay 1' }] });
}

async function expectPass(venue: ConsoleProcess, { ended }: Command): Promise<Report> {
  const { code, stdout, stderr } = await ended;
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  const report = JSON.parse(stdout) as Report;
  const { missionId, agreed, scores } = report;
  expect(agreed).toBe(true);
  expect(await venue.call('GET', `missions/${missionId}`)).toMatchObject({
    state: 'finished',
    rated: false,
    scores,
  });

  const info = await podbay('spool', 'info', join(venue.dataDir, 'last.spl'), '--json');
  expect(JSON.parse(info.stdout) as SpoolInfo).toMatchObject({ complete: true, scores });
  await expectTidy(venue);
  return report;
}

drillTest(
  'eight pods fight, and they and their watchers agree with the console',
  async ({ venue, startDrill }) => {
    const { scores, bytesPerSecondPerPod, relayMs } = await expectPass(
      venue,
      startDrill('--watchers', '2', '--length', '15'),
    );
    expect(scores).toHaveLength(8);
    expect(scores[0]?.damageDealt).toBeGreaterThan(0);
    expect(bytesPerSecondPerPod).toBeGreaterThan(0);
    expect(relayMs.p50).toBeGreaterThan(0);
    expect(relayMs.p99).toBeGreaterThanOrEqual(relayMs.p50);
  },
);

drillTest(
  'a given egg is flown to its end across a kill -9 and a clean restart',
  async ({ venue, startDrill }) => {
    const egg = join(venue.dataDir, 'given.egg');
    writeFileSync(egg, POD_AND_BOT);
    const drill = startDrill('--egg', egg);
    await flownFor(venue, 4);
    await venue.kill();
    await venue.start();
    await flownFor(venue, 8);
    expect(await venue.stop()).toMatchObject({ code: 0, stderr: '' });
    await venue.start();

    const { missionId, scores } = await expectPass(venue, drill);
    expect(scores.map(({ name, bot }) => [name, bot]).sort()).toEqual([
      ['Anvil', true],
      ['Wraith', false],
    ]);
    expect(await venue.call('GET', `missions/${missionId}`)).toMatchObject({ durationSeconds: 20 });
  },
);

drillTest(
  'an interrupted drill aborts its mission and retires its stations',
  async ({ venue, startDrill }) => {
    const drill = startDrill('--pods', '2');
    await flownFor(venue, 0);
    drill.child.kill('SIGINT');

    expect(await drill.ended).toMatchObject({ code: 1, stdout: '' });
    expect(await venue.call('GET', 'missions')).toMatchObject({ items: [{ state: 'aborted' }] });
    await expectTidy(venue);
  },
);
