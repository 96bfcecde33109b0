// Ten times the mechs, or the mission's length: how time and memory grow, beside the traffic.
import { Table } from '../table';
import { cpuMsOf, heldBytesOf, type Job } from './growth/cost';
import { JOBS } from './growth/jobs';
import { botMission } from './missions';
import { fly, type Flight } from './simulate/flight';

const MECHS = 8;
const SECONDS = 30;
const TIMES = 10;

const small = fly(botMission(MECHS, SECONDS));
const larger = [
  { title: `${TIMES * MECHS} mechs`, flight: fly(botMission(TIMES * MECHS, SECONDS)) },
  { title: `${TIMES * SECONDS} s`, flight: fly(botMission(MECHS, TIMES * SECONDS)) },
];

/** The one stream that every pod is sent, counted once however many pods there are. */
function trafficOf({ turns }: Flight): number {
  return turns.flatMap(({ heard }) => heard).reduce((sum, { length }) => sum + length, 0);
}

/** The small mission is timed for as long as the large, half before it and half after. */
async function timeBeside(smallJob: Job, largeJob: Job): Promise<[number, number]> {
  // Compiling would otherwise be charged to whichever first comes to some part of the code.
  for (const job of [largeJob, smallJob, smallJob]) await cpuMsOf(job);
  let [smallMs, largeMs] = [0, 0];
  for (let run = 0; run < TIMES; run++) {
    if (run === TIMES / 2) largeMs = await cpuMsOf(largeJob);
    smallMs += (await cpuMsOf(smallJob)) / TIMES;
  }
  return [smallMs, largeMs];
}

/** Two timings are not to be told apart more finely. */
function toTenths(value: number): number {
  return Math.round(10 * value) / 10;
}

for (const { title, flight: large } of larger) {
  const traffic = trafficOf(large) / trafficOf(small);
  const table = new Table(
    `From ${MECHS} mechs for ${SECONDS} s to ${title}, the traffic grows ${traffic.toFixed(1)} times`,
    [
      { title: 'Job' },
      { title: 'CPU, ms' },
      { title: 'Grows to' },
      { title: "Growth over the traffic's", decimals: 1, atMost: 1 },
      { title: 'Memory, kB' },
      { title: 'Grows to' },
      { title: "Growth over the traffic's", decimals: 1, atMost: 1 },
    ],
  );
  const compare = (from: number, to: number): number[] => [from, to, toTenths(to / from / traffic)];
  for (const [name, jobFor] of Object.entries(JOBS)) {
    const [smallJob, largeJob] = [await jobFor(small), await jobFor(large)];
    const largeKb = (await heldBytesOf(largeJob)) / 1000;
    const smallKb = (await heldBytesOf(smallJob)) / 1000;
    const [smallMs, largeMs] = await timeBeside(smallJob, largeJob);
    table.add(name, ...compare(smallMs, largeMs), ...compare(smallKb, largeKb));
  }
  table.print();
}
