// Bytes a second to one pod, beside Colyseus serving the same mission, and the error that each buys.
import { wireBytesOf } from '@podbay/station';
import { Table } from '../table';
import { serve, SET_UPS } from './bytes/colyseus';
import { replicantErrors, type Errors } from './error/errors';
import { flyOnLan, POD_SEAT } from './error/lan';
import { botMission } from './missions';

/** More mechs give as many samples in less time. */
const FLIGHTS = [
  { mechs: 8, seconds: 240 },
  { mechs: 32, seconds: 90 },
  { mechs: 64, seconds: 60 },
];

const p50 = (errors: Errors): number => errors.quantile('position', 0.5);
const p99 = (errors: Errors): number => errors.quantile('position', 0.99);

const detail = new Table('Bytes a second to one pod', [
  { title: 'Mechs' },
  { title: 'Sent by' },
  { title: 'Bytes a second' },
  { title: 'State alone' },
  { title: 'Position error p50, cm', decimals: 2 },
  { title: 'Position error p99, cm', decimals: 2 },
]);
const shares = new Table('Podbay as a share of the best that Colyseus does in each', [
  { title: 'Mechs' },
  { title: 'Bytes', decimals: 2, atMost: 0.4 },
  { title: 'Position error p50', decimals: 2, atMost: 1 },
  { title: 'Position error p99', decimals: 2, atMost: 1 },
]);

for (const { mechs, seconds } of FLIGHTS) {
  const mission = botMission(mechs, seconds);
  const others = mission.seats.map(({ index }) => index).filter((seat) => seat !== POD_SEAT);
  const flight = flyOnLan(mission, [[POD_SEAT], others]);
  const bytes = flight.messages.reduce((sum, { length }) => sum + wireBytesOf(length), 0);
  const errors = replicantErrors(flight);
  detail.add(mechs, 'Podbay', bytes / seconds, '', p50(errors), p99(errors));

  const peers = SET_UPS.map((setUp) => {
    const served = serve(flight, setUp);
    const best = served.errors.reduce((a, b) => (p99(b) < p99(a) ? b : a));
    const rates = [served.bytes / seconds, served.stateBytes / seconds];
    detail.add(mechs, `Colyseus, ${setUp.title}`, ...rates, p50(best), p99(best));
    return served;
  });
  const theirs = peers.flatMap((peer) => peer.errors);
  const errorShares = [p50, p99].map((of) => of(errors) / Math.min(...theirs.map(of)));
  shares.add(mechs, bytes / Math.min(...peers.map((peer) => peer.bytes)), ...errorShares);
}
detail.print();
shares.print();
