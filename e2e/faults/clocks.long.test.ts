// The console's wall clock is set, and its machine sleeps, under one mission after another.
import type {
  Bay,
  HealthReport,
  Holdings,
  List,
  MissionView,
  Pruning,
  Session,
} from '@podbay/formats';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import type { ConsoleProcess } from '../support/console-process';
import { HeadlessPods } from '../support/headless-pods';
import { HOUR_MS, moveClocks, openWithMovableClocks, SLEEPS } from '../support/moved-clock';
import { PATIENCE } from '../support/pages';

const YEAR_MS = 365 * 24 * HOUR_MS;

let venue: ConsoleProcess;
let pods: HeadlessPods;
let id: number;

const mission = () => venue.call<MissionView>('GET', `missions/${id}`);
const elapsedSeconds = async () => (await mission()).clock?.elapsedSeconds ?? 0;
const reaches = (state: string) =>
  vi.waitFor(async () => expect((await mission()).state).toBe(state), PATIENCE);
const warningOf = async (key: string) =>
  (await venue.call<HealthReport>('GET', 'health/report')).alarms.find((alarm) => alarm.key === key)
    ?.message;

async function book(): Promise<MissionView> {
  const hosts = [pods.at(1), pods.at(2)].map(({ address, name }) => ({
    address,
    name,
    role: 'pod',
    vehicle: 'warden',
  }));
  return venue.call<MissionView>('POST', 'missions', { hosts, length: 600 });
}

/** Until both pods have flown past where the mission's clock is now, with their mechs in play. */
async function fliesOn(): Promise<void> {
  const tick = ((await elapsedSeconds()) + 0.5) * 60;
  await vi.waitFor(() => {
    for (const seat of [0, 1]) {
      const { world } = pods.at(2 - seat).station.loaded.host;
      expect(world.heardTick(seat)).toBeGreaterThan(tick);
      expect(world.latest('standing', seat).status).toBe('active');
    }
  }, PATIENCE);
}

beforeAll(async () => {
  venue = await openWithMovableClocks();
  pods = new HeadlessPods(venue);
  await pods.pair();
  await pods.pair();
});

afterAll(async () => {
  pods.hangUp();
  await venue.close();
});

it('keeps staff signed in when the wall clock jumps a year either way', async () => {
  const answer = await fetch(`${venue.url}/api/setup`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      key: new URL(venue.setupLink).hash.slice(1),
      name: 'Morgan',
      password: 'open the pod bay',
    }),
  });
  const [cookie, ...attributes] = answer.headers.get('set-cookie').split('; ');
  // The browser's own clock may be far from the console's.
  expect(attributes).toContain(`Max-Age=${30 * 24 * 3600}`);
  for (const wallMs of [YEAR_MS, -2 * YEAR_MS, YEAR_MS]) {
    await moveClocks(venue, { wallMs });
    const session = await fetch(`${venue.url}/api/session`, { headers: { cookie } });
    expect(((await session.json()) as Session).user?.name).toBe('Morgan');
  }
});

it('launches by itself neither early nor late', async () => {
  const [bay] = (await venue.call<List<Bay>>('GET', 'bays')).items;
  await venue.call('PATCH', `bays/${bay.id}`, { autoLaunchSeconds: 300 });
  ({ id } = await book());
  await venue.call('POST', `missions/${id}/load`);
  await reaches('ready');
  await moveClocks(venue, { wallMs: HOUR_MS });
  await vi.waitFor(
    async () => expect(await warningOf('clock')).toMatch(/forward by 60 minutes/),
    PATIENCE,
  );
  expect((await mission()).state).toBe('ready');

  await venue.call('PATCH', `bays/${bay.id}`, { autoLaunchSeconds: 1 });
  await moveClocks(venue, { wallMs: -HOUR_MS });
  await reaches('running');
  await venue.call('PATCH', `bays/${bay.id}`, { autoLaunchSeconds: null });
});

it('flies on through jumps, with no pause and no pod sent back to join', async () => {
  await fliesOn();
  const { host } = pods.at(1).station.loaded;
  const { schedule } = host.world;
  // A join makes new masters. A busy machine may cause one now and then, but a jump would each time.
  await vi.waitFor(async () => {
    const [master] = host.masters;
    for (const wallMs of [-HOUR_MS, HOUR_MS]) {
      await moveClocks(venue, { wallMs });
      await fliesOn();
    }
    expect(master !== undefined && host.masters[0] === master, 'it kept its master').toBe(true);
  }, PATIENCE);
  expect(host.world.schedule).toEqual(schedule);
  expect(await elapsedSeconds()).toBeLessThan(300);
});

it('has its pods fly on when their own wall clocks jump', async () => {
  const realNow = Date.now;
  const now = vi.spyOn(Date, 'now');
  onTestFinished(() => now.mockRestore());
  for (const jumpMs of [HOUR_MS, -HOUR_MS]) {
    now.mockImplementation(() => realNow() + jumpMs);
    await fliesOn();
  }
});

it.each(Object.entries(SLEEPS))(
  'holds a mission through an hour’s sleep on %s, and resumes it with a countdown',
  async (_, sleep) => {
    const before = await elapsedSeconds();
    await moveClocks(venue, sleep);
    await vi.waitFor(() => {
      const { schedule } = pods.at(1).station.loaded.host.world;
      expect(schedule).toMatchObject({ holdTick: null });
      expect(schedule.startTick / 60).toBeGreaterThan(before - 1 / 60);
      expect(schedule.startTick / 60).toBeLessThan(before + 30);
    }, PATIENCE);
    await fliesOn();
    expect(await warningOf('sleep')).toMatch(/for 60 minutes/);
  },
);

it('keeps its spools when the date leaps ahead, and its estimates when it falls back', async () => {
  await venue.call('POST', `missions/${id}/stop`);
  await reaches('finished');
  await venue.call('PUT', 'retention', { keepDays: 30 });
  await moveClocks(venue, { wallMs: YEAR_MS });
  await vi.waitFor(async () => expect(await warningOf('clock')).toMatch(/365 days/), PATIENCE);
  const doomed = await venue.call<Pruning>('GET', 'retention/preview?keepDays=30');
  expect(doomed.spools.count).toBe(0);
  expect((await venue.call<Holdings>('GET', 'retention')).spools.count).toBe(1);

  await moveClocks(venue, { wallMs: -2 * YEAR_MS });
  const { createdAt, estimatedStartAt } = await book();
  expect(Date.parse(estimatedStartAt) - Date.parse(createdAt)).toBeLessThan(HOUR_MS / 6);
});
