// The simulation's speed: the whole of the built `podbay simulate`, and one pod's tick in a crowd.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { itemAt, readSpool } from '@podbay/formats';
import { Playback, toSeconds } from '@podbay/sim';
import { Table } from '../table';
import { botMission } from './missions';
import { fly } from './simulate/flight';
import { LonePod } from './simulate/lone-pod';

const EGG = 'content/eggs/skirmish.egg';
const SEEDS = [1, 2, 3];
const CROWD = { mechs: 64, seconds: 60 };

function timeCommand(): void {
  const table = new Table(`\`podbay simulate ${EGG}\``, [
    { title: 'Mission' },
    { title: 'Flown, s' },
    { title: 'Took, s', decimals: 1 },
    { title: 'Times real time', atLeast: 100 },
  ]);
  const folder = mkdtempSync(join(tmpdir(), 'podbay-bench-'));
  const spool = join(folder, 'bench.spl');
  try {
    for (const seed of SEEDS) {
      const command = ['bin/podbay.mjs', 'simulate', EGG, '--out', spool, '--seed', `${seed}`];
      const startMs = performance.now();
      execFileSync(process.execPath, command);
      const seconds = (performance.now() - startMs) / 1000;
      const flown = toSeconds(new Playback(readSpool(readFileSync(spool), spool)).endTick);
      table.add(`Seed ${seed}`, flown, seconds, flown / seconds);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  table.print();
}

function timePod(): void {
  const table = new Table(`A pod's tick at ${CROWD.mechs} mechs`, [
    { title: 'Mission' },
    { title: 'Ticks timed' },
    { title: 'Mean, ms', decimals: 2, atMost: 1 },
    { title: 'p99, ms', decimals: 2, atMost: 1 },
  ]);
  for (const seed of SEEDS) {
    const flight = fly(botMission(CROWD.mechs, CROWD.seconds, seed));
    const pod = new LonePod(flight);
    const timesMs: number[] = [];
    for (const turn of flight.turns) {
      const startMs = performance.now();
      pod.run(turn);
      const tookMs = performance.now() - startMs;
      // A pilot who is waiting for a new mech costs less.
      if (pod.host.phase === 'running' && pod.host.masters[0]?.mech) timesMs.push(tookMs);
    }
    pod.checkFlewTheSame();
    timesMs.sort((a, b) => a - b);
    const meanMs = timesMs.reduce((sum, ms) => sum + ms, 0) / timesMs.length;
    const p99Ms = itemAt(timesMs, Math.floor(0.99 * timesMs.length));
    table.add(`Seed ${seed}`, timesMs.length, meanMs, p99Ms);
  }
  table.print();
}

timeCommand();
timePod();
