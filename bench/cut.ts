// Times cutting the debrief of a ten-minute mission, and filming its clips.
// Given spools as arguments, it uses those.
import { itemAt, readSpool, writeSpool } from '@podbay/formats';
import { debriefReel, Playback, toSeconds } from '@podbay/sim';
import { missionOf } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { readFileSync } from 'node:fs';
import { MECHS } from './flights';
import { printMachine } from './machine';
import { Table } from './table';

const CROWDS = [8, 32];
const LENGTH_SECONDS = 600;
const DEBRIEF_SECONDS = 180;

const table = new Table('Cutting a debrief, in ms of processor time', [
  { title: 'Humans' },
  { title: 'Length (s)' },
  { title: 'Clips' },
  { title: 'Cut' },
  { title: "First picture's camera" },
  { title: 'A clip: median' },
  { title: 'Worst' },
]);

/** Bots fly the pods, but the seats are humans', so each is promised a clip. */
function record(pilots: number): Promise<Uint8Array> {
  const hosts = Array.from({ length: pilots }, (_, seat) => ({
    vehicle: itemAt(MECHS, seat % MECHS.length),
  }));
  return writeSpool(simulate(missionOf(hosts, { length: LENGTH_SECONDS, seed: 1 })));
}

/** In processor time, so that a busy machine gives much the same figures. */
function timed<T>(work: () => T): [result: T, ms: number] {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return [result, Math.round((user + system) / 1000)];
}

/** Decoded beforehand, as it is in the player. */
function opened(bytes: Uint8Array): Playback {
  const spool = readSpool(bytes, 'bench.spl');
  const blocks = spool.blocks.map((block) => {
    const frames = block.read();
    return { ...block, read: () => frames };
  });
  return new Playback({ ...spool, blocks });
}

function measure(bytes: Uint8Array): void {
  const playback = opened(bytes);
  const [reel, cutMs] = timed(() => debriefReel(playback, { seconds: DEBRIEF_SECONDS }));
  const [, firstPictureMs] = timed(() => reel.pictureAt(0));
  const clipsMs = reel.segments
    .filter(({ kind }) => kind === 'clip')
    .map(({ startTick }) => timed(() => reel.pictureAt(toSeconds(startTick + 1)))[1])
    .sort((a, b) => a - b);
  table.add(
    playback.mission.seats.length,
    reel.seconds,
    clipsMs.length,
    cutMs,
    firstPictureMs,
    clipsMs[clipsMs.length >> 1] ?? '',
    clipsMs.at(-1) ?? '',
  );
}

const spools: Uint8Array[] = process.argv.slice(2).map((file) => readFileSync(file));
if (spools.length === 0) for (const pilots of CROWDS) spools.push(await record(pilots));
printMachine();
spools.forEach(measure);
table.print();
