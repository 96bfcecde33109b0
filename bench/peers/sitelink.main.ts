// A real mission between two venues, through a proxy that delays and stalls.
import type { ScoreRow } from '@podbay/formats';
import { PROMISES } from '@podbay/station/sitelink-testing';
import { SiteLink } from '../../e2e/support/sitelink';
import { MECHS } from '../flights';
import { Table } from '../table';

const PODS_EACH = 4;
const LENGTH_SECONDS = 50;

const table = new Table('SiteLink: 150 ms round trip, 30 ms of jitter, stalls of half a second', [
  { title: 'Pods' },
  { title: 'Clocks apart, ticks', atMost: PROMISES.clockTicks, decimals: 2 },
  { title: 'Largest step ÷ top speed', atMost: PROMISES.walkStep, decimals: 2 },
  { title: 'Largest turn ÷ top rate', atMost: PROMISES.turnStep, decimals: 2 },
  { title: 'Rejoins and withdrawals', atMost: 0 },
  { title: 'Hits claimed', atLeast: 1 },
  { title: 'Counted' },
  { title: 'On the dead or protected' },
  { title: 'Lost', atMost: 0 },
  { title: 'Stations with other scores', atMost: 0 },
]);

function tallyOf(rows: ScoreRow[]): string {
  return rows.map((row) => [row.name, row.score, row.kills, row.deaths].join()).join(';');
}

const link = await SiteLink.open(['--no-mdns']);
try {
  await link.pair(PODS_EACH);
  const { scores } = await link.fly(LENGTH_SECONDS, MECHS);
  const { worst, rejoins, withdrawals, hits } = link.witness;
  const { claimed, counted, excused, lost } = hits.counts;
  table.add(
    `${PODS_EACH} + ${PODS_EACH}`,
    worst.clockTicks,
    worst.walkStep,
    worst.turnStep,
    rejoins + withdrawals,
    claimed,
    counted,
    excused,
    lost,
    link.scores.filter((seen) => tallyOf(seen) !== tallyOf(scores)).length,
  );
  table.print();
} finally {
  await link.close();
}
