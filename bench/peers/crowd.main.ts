// How many spectators one relay holds, and what they cost it and the console. The console, Redis and
// the relay are the real ones, eight bots fly, and this process is the audience.
import { itemAt, type MissionView } from '@podbay/formats';
import { Redis } from 'ioredis';
import { setTimeout as delay } from 'node:timers/promises';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../../e2e/support/console-process';
import { RedisServer } from '../../e2e/support/redis-server';
import { RelayProcess } from '../../e2e/support/relay-process';
import { report } from '../progress';
import { Table } from '../table';
import { Crowd, LATE_MS, type Service } from './crowd/crowd';
import { TimingPhone } from './crowd/phones';
import { botMission } from './missions';
import { cpuMsOf, residentBytesOf } from './usage';

const SIZES = [10, 2500, 5000, 10_000, 15_000];
/** The time between snapshots, so that each step has one. */
const WATCH_MS = 5000;
/** No step starts later than this into the run. */
const DEADLINE_MS = 66_000;
const ON_TIME = 0.99;
const BASE64 = 4 / 3;

interface Step extends Service {
  size: number;
  isHeld: boolean;
  /** Each a share of one core. */
  cpu: { relay: number; console: number; audience: number };
  relayBytes: number;
  publishedBytes: number;
}

const redis = await RedisServer.open();
const [venue, relay] = await Promise.all([
  ConsoleProcess.open([...SHORT_COUNTDOWN, '--redis', redis.url]),
  RelayProcess.open(redis.url, ['--spectators', String(Math.max(...SIZES))]),
]);
const listener = new Redis(redis.url);
let publishedBytes = 0;
listener.on('pmessage', (_pattern, _channel, message) => {
  if (message.includes('"role":"console"')) publishedBytes += Buffer.byteLength(message);
});
try {
  await listener.psubscribe('*');
  await launch();
  print(await ramp(new Crowd(relay.url, await findOriginMs())));
} finally {
  listener.disconnect();
  await Promise.all([relay.stop(), venue.close()]);
  await redis.kill();
}

async function launch(): Promise<void> {
  const { egg } = botMission(8, 600).files;
  const { id } = await venue.call<MissionView>('POST', 'missions', { egg });
  await venue.call('POST', `missions/${id}/load`);
  await venue.launchWhenReady(id);
}

/** By the promptest chunk straight from the console. Meanwhile the bots find each other. */
async function findOriginMs(): Promise<number> {
  const phone = new TimingPhone(venue.url);
  await delay(WATCH_MS);
  phone.link.hangUp();
  return Math.min(...phone.offsetsMs);
}

async function ramp(crowd: Crowd): Promise<Step[]> {
  const steps: Step[] = [];
  for (const size of SIZES) {
    if (!(await crowd.growTo(size, DEADLINE_MS))) {
      report(`Time ran out with ${crowd.size} of ${size} dialled.`);
      break;
    }
    steps.push(await measure(crowd));
    if (!steps.at(-1)?.isHeld) break;
  }
  crowd.leave();
  return steps;
}

async function measure(crowd: Crowd): Promise<Step> {
  const { pid } = relay.command.child;
  const meters = [pid, venue.pid, process.pid].map((each) => {
    const [cpuMs, atMs] = [cpuMsOf(each), performance.now()];
    return (): number => (cpuMsOf(each) - cpuMs) / (performance.now() - atMs);
  });
  publishedBytes = 0;
  const service = await crowd.watch(WATCH_MS);
  const shareOf = (at: number): number => itemAt(meters, at)();
  return {
    ...service,
    size: crowd.size,
    isHeld: service.ageMs < LATE_MS && service.onTime >= ON_TIME,
    cpu: { relay: shareOf(0), console: shareOf(1), audience: shareOf(2) },
    relayBytes: residentBytesOf(pid),
    publishedBytes,
  };
}

function print(steps: Step[]): void {
  const kbEachSecond = (bytes: number): number => bytes / WATCH_MS;
  const table = new Table('One relay, as its audience grows', [
    { title: 'Spectators' },
    { title: 'Held' },
    { title: "A chunk's age, p99, ms" },
    { title: 'Relay, % of a core' },
    { title: 'Relay, MB' },
    { title: 'Load generator, %' },
    { title: 'Console, %', decimals: 1 },
    { title: 'The stream, kB/s', decimals: 1 },
    { title: 'To each spectator, kB/s', decimals: 1 },
    { title: 'Console to Redis, kB/s', decimals: 1 },
  ]);
  for (const { size, isHeld, ageMs, cpu, relayBytes, ...bytes } of steps) {
    table.add(
      size,
      isHeld ? 'yes' : 'no',
      ageMs,
      100 * cpu.relay,
      relayBytes / 1e6,
      100 * cpu.audience,
      100 * cpu.console,
      ...[bytes.streamBytes, bytes.wireBytes, bytes.publishedBytes].map(kbEachSecond),
    );
  }
  table.print();

  const [few, most] = [itemAt(steps, 0), steps.findLast(({ isHeld }) => isHeld)];
  if (!most || most === few) throw new Error('The relay held no crowd at all.');
  const each = (read: (step: Step) => number): number =>
    (read(most) - read(few)) / (most.size - few.size);
  const growth = (read: (step: Step) => number): number => read(most) / read(few);
  const summary = new Table(`The largest crowd held, beside one of ${few.size}`, [
    { title: 'Measure' },
    { title: 'Spectators', atLeast: 2000 },
    { title: 'Relay CPU for each, µs a second' },
    { title: 'Relay memory for each, kB' },
    { title: 'Console CPU, times', atMost: 1.25, decimals: 2 },
    { title: "Bytes to Redis, less the stream's own, times", atMost: 1.25, decimals: 2 },
  ]);
  summary.add(
    'One relay',
    most.size,
    each(({ cpu }) => cpu.relay * 1e6),
    each(({ relayBytes }) => relayBytes / 1000),
    growth(({ cpu }) => cpu.console),
    // The stream swells and shrinks with the fighting.
    growth((step) => step.publishedBytes - BASE64 * step.streamBytes),
  );
  summary.print();
}
