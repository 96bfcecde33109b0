// Relay delay and CPU: the built console beside a bare `ws` relay, taking turns at the same traffic.
import type { ScoreRow } from '@podbay/formats';
import { report } from '../progress';
import { Table } from '../table';
import { BareSide } from './relay/bare-side';
import { ConsoleSide } from './relay/console-side';
import type { Turn } from './relay/replay';
import { flyTraffic, type Plan } from './relay/traffic';

const ROUNDS = 2;
const CPU_PODS = 64;
/** The CPU is taken last, when both servers are as warm as they would be by noon. */
const PLANS: Plan[] = [
  { pods: 8, seconds: 7, settlingSeconds: 2 },
  { pods: 128, seconds: 7, settlingSeconds: 2 },
  { pods: CPU_PODS, seconds: 13, settlingSeconds: 5 },
];

const delay = new Table('Relay delay, from one pod to another', [
  { title: 'Pods' },
  { title: 'Console p50, ms', decimals: 1 },
  { title: 'Bare `ws` p50, ms', decimals: 1 },
  { title: 'Console p99, ms', decimals: 1 },
  { title: 'Bare `ws` p99, ms', decimals: 1 },
  { title: 'Ratio at p99', decimals: 2, atMost: 1.5 },
]);
const cpu = new Table('CPU of the server, recording and scoring', [
  { title: 'Pods' },
  { title: 'Console, % of a core', decimals: 1 },
  { title: 'Bare `ws`, % of a core', decimals: 1 },
  { title: 'Ratio', decimals: 2, atMost: 2 },
]);
const work = new Table('What the servers did with that traffic', [
  { title: 'Pods' },
  { title: 'Frames a second' },
  { title: 'Bare `ws` delivered, %', decimals: 1, atLeast: 100 },
  { title: 'Console delivered, %', decimals: 1, atLeast: 99 },
  { title: 'Damage in the flight', atLeast: 1 },
  { title: 'Console scored, %', decimals: 1, atLeast: 98 },
]);

const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);
const damageIn = (scores: ScoreRow[]): number => sum(scores.map((row) => row.damageDealt));

function pool(turns: Turn[]): Record<'p50' | 'p99' | 'cpu' | 'delivered', number> {
  const sorted = Float64Array.from(turns.flatMap(({ delaysMs }) => delaysMs)).sort();
  const at = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? NaN;
  return {
    p50: at(0.5),
    p99: at(0.99),
    cpu: (100 * sum(turns.map((turn) => turn.cpu))) / turns.length,
    delivered: (100 * sorted.length) / sum(turns.map(({ expected }) => expected)),
  };
}

const venue = await ConsoleSide.open();
const relay = await BareSide.open(new URL('bare-relay.main.js', import.meta.url));
try {
  for (const plan of PLANS) {
    const { pods, seconds } = plan;
    report(`${pods} pods`);
    const traffic = flyTraffic(plan);
    const consoleTurns = [];
    const bareTurns = [];
    for (let round = 0; round < ROUNDS; round++) {
      consoleTurns.push(await venue.takeTurn(traffic));
      bareTurns.push(await relay.takeTurn(traffic));
    }

    const [ours, bare] = [pool(consoleTurns), pool(bareTurns)];
    if (pods === CPU_PODS) cpu.add(pods, ours.cpu, bare.cpu, ours.cpu / bare.cpu);
    else delay.add(pods, ours.p50, bare.p50, ours.p99, bare.p99, ours.p99 / bare.p99);
    const frames = traffic.speeches.filter(({ tick }) => tick < traffic.endTick).length;
    const damage = damageIn(traffic.scores);
    const scored = Math.min(...consoleTurns.map(({ scores }) => (100 * damageIn(scores)) / damage));
    work.add(pods, frames / seconds, bare.delivered, ours.delivered, damage, scored);
  }
} finally {
  relay.close();
  await venue.close();
}
for (const table of [delay, cpu, work]) table.print();
