// Times opening a ten-minute mission in the player, and seeking in it.
// Given spools as arguments, it uses those.
import { itemAt, readSpool, writeSpool } from '@podbay/formats';
import { Playback, seededRandom } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { readFileSync } from 'node:fs';
import { PlayerControl } from '../apps/review-host/src/player/player-control';
import { Replay } from '../apps/review-host/src/replay';
import { MECHS } from './flights';
import { printMachine } from './machine';
import { report } from './progress';
import { Table } from './table';

const CROWDS = [8, 16, 32];
const LENGTH_SECONDS = 600;
const SEEKS = 300;
const TARGET_MS = 50;

const table = new Table('Seeking, in ms', [
  { title: 'Pilots' },
  { title: 'Open' },
  { title: 'Player' },
  { title: 'Seek the state: median', decimals: 1 },
  { title: 'Worst', decimals: 1, under: TARGET_MS },
  { title: 'With the director: median', decimals: 1 },
  { title: 'Worst', decimals: 1 },
  { title: 'From undecoded blocks: median', decimals: 1 },
  { title: 'Worst', decimals: 1 },
]);

function record(pilots: number): Promise<Uint8Array> {
  report(`Flying ${pilots} pilots`);
  const hosts = Array.from({ length: pilots }, (_, seat) => ({
    bot: 'veteran' as const,
    vehicle: itemAt(MECHS, seat % MECHS.length),
  }));
  return writeSpool(simulate(missionOf(hosts, { length: LENGTH_SECONDS, seed: 1 })));
}

function timed<T>(work: () => T): [result: T, ms: number] {
  const startMs = performance.now();
  return [work(), performance.now() - startMs];
}

/** To both ends, and then at random, which goes back as often as forward. Shortest first. */
function timeSeeks(endTick: number, seek: (tick: number) => unknown): number[] {
  const random = seededRandom(1);
  const ticks = [endTick, 0, ...Array.from({ length: SEEKS }, () => random() * endTick)];
  return ticks.map((tick) => timed(() => seek(tick))[1]).sort((a, b) => a - b);
}

function medianAndWorst(times: readonly number[]): number[] {
  return [itemAt(times, times.length >> 1), Math.max(...times)];
}

function stateOf(playback: Playback): (tick: number) => unknown {
  return (tick) => {
    playback.seek(tick);
    return playback.world.mechsAt(tick);
  };
}

function measure(bytes: Uint8Array): void {
  const [replay, openMs] = timed(() => new Replay(bytes, 'bench.spl', () => performance.now()));
  const [, playerMs] = timed(() => {
    const { marks, lines } = new PlayerControl(replay);
    return [marks.value, lines.value, replay.now()];
  });
  const { endTick, mission } = replay.playback;
  const state = timeSeeks(endTick, stateOf(replay.playback));
  const directed = timeSeeks(endTick, (tick) => {
    replay.clock.set({ tick });
    return [replay.now(), replay.shot];
  });
  const unkept = timeSeeks(endTick, stateOf(new Playback(readSpool(bytes, 'bench.spl'))));
  const seeks = [state, directed, unkept].flatMap(medianAndWorst);
  table.add(mission.seats.length, openMs, playerMs, ...seeks);
}

const spools: Uint8Array[] = process.argv.slice(2).map((file) => readFileSync(file));
if (spools.length === 0) for (const pilots of CROWDS) spools.push(await record(pilots));
printMachine();
spools.forEach(measure);
table.print();
