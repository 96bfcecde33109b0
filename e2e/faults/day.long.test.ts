// A hundred missions leave nothing behind, on the console or on its stations.
import type { List, MissionView } from '@podbay/formats';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Day, growthOf } from '../support/day';
import { PATIENCE } from '../support/pages';

const MISSIONS = 100;
/** Enough for every kind of mission to have been flown, and for the caches to be full. */
const WARM_UP = 12;
/** For what is in flight as a census is taken. Even a leak for each bot host comes to more. */
const SLACK = 8;

it('has no more handles, timers, listeners or entries after a day than in its first hour', async () => {
  const plan = { bays: 5, podsPerBay: 1, lengthSeconds: 1, flownEvery: 7 };
  const day = await Day.open(plan);
  onTestFinished(() => day.close());
  await day.fly(WARM_UP);
  // Any change empties the queue's cache, so it is counted when it is full.
  const before = await vi.waitUntil(async () => {
    await day.venue.call('GET', 'timeline');
    const census = await day.census();
    return 'QueueService.stock' in census.console.sizes && census;
  }, PATIENCE);
  // A census that had lost sight of these would find nothing, whatever leaked.
  expect(before.console.sizes).toMatchObject({
    'LoadedMissions.missions': 0,
    'Subject.observers': expect.any(Number),
    'Namespace.sockets': expect.any(Number),
  });
  expect(before.stations.sizes).toHaveProperty(['Station.status']);

  await day.fly(MISSIONS - WARM_UP);
  const finished = await day.venue.call<List<MissionView>>(
    'GET',
    'missions?state=finished&limit=1',
  );
  expect(finished.total).toBe(MISSIONS);

  // Each mission's stream is kept until the most delayed picture has shown its podium.
  const growth = async (): Promise<object> => {
    const after = await day.census();
    return {
      console: growthOf(before.console, after.console, SLACK),
      stations: growthOf(before.stations, after.stations, SLACK),
    };
  };
  await expect.poll(growth, { ...PATIENCE, interval: 4000 }).toEqual({ console: {}, stations: {} });
});
