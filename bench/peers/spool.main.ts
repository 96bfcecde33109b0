// The size of a ten-minute spool of eight bots, and the time that a seek of its state takes.
import {
  keepingBlocks,
  readSpool,
  RoomFrameCodec,
  writeSpool,
  type Recording,
  type Spool,
} from '@podbay/formats';
import { loadMission, Playback, seededRandom, type Mission } from '@podbay/sim';
import { SHIPPED_CONTENT } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { deepStrictEqual } from 'node:assert';
import { readFileSync } from 'node:fs';
import { Table } from '../table';
import { botMission } from './missions';

/** As cited for a replay of six cars. It is not measured here. */
const ROCKET_LEAGUE_BYTES = 2_700_000;
const SKIRMISH = 'content/eggs/skirmish.egg';
const SEEKS = { decoded: 3000, undecoded: 200 };

const sizes = new Table('Spool of 8 mechs for 10 minutes, content included', [
  { title: 'Mission' },
  { title: 'Packets' },
  { title: 'kB', atMost: 500 },
  { title: "Of Rocket League's 2.7 MB", decimals: 2 },
]);
const seeks = new Table('Seek, state only, in ms', [
  { title: 'Mission' },
  { title: 'Decoding every block, once' },
  { title: 'Then p50', decimals: 2 },
  { title: 'Then p99', atMost: 5, decimals: 2 },
  { title: 'With none decoded, p50', decimals: 1 },
  { title: 'With none decoded, p99', decimals: 1 },
]);

function timed(work: () => unknown): number {
  const startMs = performance.now();
  work();
  return performance.now() - startMs;
}

/** The median and the 99th percentile of seeks at random, which go back as often as forward. */
function timeSeeks(playback: Playback, count: number): number[] {
  const random = seededRandom(1);
  const times = Array.from({ length: count }, () => {
    const tick = random() * playback.endTick;
    return timed(() => {
      playback.seek(tick);
      playback.world.mechsAt(tick);
    });
  }).sort((a, b) => a - b);
  return [0.5, 0.99].map((share) => times[Math.ceil(share * count) - 1] ?? NaN);
}

/** A size means nothing unless the spool gives back all that the room recorded. */
function countPackets(spool: Spool, { blocks }: Recording): number {
  let count = 0;
  for (const [index, block] of blocks.entries()) {
    const frames = spool.blocks[index]?.read() ?? [];
    deepStrictEqual(frames, new RoomFrameCodec().read(block.frames));
    for (const { kind, packets } of frames) if (kind === 'batch') count += packets.length;
  }
  return count;
}

async function measure(name: string, mission: Mission): Promise<void> {
  const recording = simulate(mission);
  const bytes = await writeSpool(recording);
  const open = (): Spool => readSpool(bytes, 'bench.spl');
  const packets = countPackets(open(), recording);
  sizes.add(name, packets, bytes.length / 1000, bytes.length / ROCKET_LEAGUE_BYTES);

  const kept = keepingBlocks(open());
  const decodingMs = timed(() => kept.blocks.map((block) => block.read()));
  seeks.add(
    name,
    decodingMs,
    ...timeSeeks(new Playback(kept, mission), SEEKS.decoded),
    ...timeSeeks(new Playback(open(), mission), SEEKS.undecoded),
  );
}

const egg = readFileSync(SKIRMISH, 'utf8');
await measure('`skirmish.egg`', loadMission({ egg, content: SHIPPED_CONTENT }, SKIRMISH));
await measure('Veterans in all six mechs', botMission(8, 600));
sizes.print();
seeks.print();
