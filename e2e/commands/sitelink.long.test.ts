// One mission between two venues, on the built console, through a proxy that delays and stalls.
// What depends on timing is held to its promise on a fake clock, in `libs/station/src/sitelink`.
import type { List, Station } from '@podbay/formats';
import { expect, onTestFinished, test } from 'vitest';
import { SHORT_COUNTDOWN } from '../support/console-process';
import { until } from '../support/frail-bay';
import { SiteLink } from '../support/sitelink';

test('two venues fly one mission, agree on its scores, and each has its debrief', async () => {
  const link = await SiteLink.open(SHORT_COUNTDOWN);
  onTestFinished(() => link.close());
  await link.pair(1);
  const { id, bayIds, scores } = await link.fly(6, ['warden']);
  const [home, away] = link.sites;

  expect(bayIds).toEqual([home.bayId, away.bayId]);
  expect(link.scores).toHaveLength(4);
  for (const seen of link.scores) expect(scores).toMatchObject(seen);
  for (const { camera } of link.sites) {
    const { world } = camera.station.loaded.host;
    for (const seat of [0, 1]) expect(world.latest('motion', seat).tick).toBeGreaterThan(0);
  }
  const { items } = await link.venue.call<List<Station>>('GET', 'stations');
  expect(items.find(({ id }) => id === away.camera.id).health.roundTripMs).toBeGreaterThan(80);

  const spools = await Promise.all(
    link.sites.map(async ({ url, review: { station, secret } }) => {
      await until(() => station.status.orders.debrief.ended.some(({ spool }) => spool === id));
      const headers = { authorization: `Bearer ${secret}` };
      const response = await fetch(`${url}/api/spools/${id}`, { headers });
      expect(response.status).toBe(200);
      return Buffer.from(await response.arrayBuffer());
    }),
  );
  expect(spools[0].equals(spools[1])).toBe(true);
});
