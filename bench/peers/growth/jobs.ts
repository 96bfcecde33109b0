// What a venue runs for a mission, and `simulate`, each as a job that can be measured by itself.
import { deepStrictEqual } from 'node:assert';
import { BlockPacker, HostFrameCodec, itemAt, readSpool, writeSpool } from '@podbay/formats';
import { MILLISECONDS_PER_TICK, Playback, Room, scoresOf } from '@podbay/sim';
import { simulateSpool } from '@podbay/station';
import { COUNTDOWN_SECONDS, refuse, type Flight } from '../simulate/flight';
import { LonePod } from '../simulate/lone-pod';
import type { Job } from './cost';

export const JOBS: Record<string, (flight: Flight) => Job | Promise<Job>> = {
  'The room and its recorder': roomJob,
  'One pod': podJob,
  'Playing the spool': spoolJob,
  '`simulate`': simulateJob,
};

/** Every seat has a connection of its own. The journal is handed over, as if to a disk, and the spool is packed. */
function roomJob({ mission, turns, scores }: Flight): Job {
  const codecs = mission.seats.map(() => new HostFrameCodec());
  const frames = turns.map(({ said }) =>
    [...new Set(said.map(({ seat }) => seat))].map((seat) => {
      const packets = said.filter((packet) => packet.seat === seat);
      const bytes = itemAt(codecs, seat).write({ kind: 'packets', epoch: seat + 1, packets });
      return { seat, bytes };
    }),
  );

  return (atHeight) => {
    let ticks = 0;
    const ignore = (): void => undefined;
    const packer = new BlockPacker();
    const room = new Room(mission, {
      now: () => ticks * MILLISECONDS_PER_TICK,
      journal: ignore,
      onRecorded: (frame) => packer.add(frame),
    });
    const links = mission.seats.map(({ index }) =>
      room.connect({ seats: [index], send: ignore, drop: refuse }),
    );
    for (const link of links) link.receive(new HostFrameCodec().write({ kind: 'join' }));
    room.launch(COUNTDOWN_SECONDS);
    for (const arrivals of frames) {
      ticks++;
      for (const { seat, bytes } of arrivals) itemAt(links, seat).receive(bytes);
      room.advance();
    }
    atHeight();
    deepStrictEqual(scoresOf(room.world), scores);
  };
}

function podJob(flight: Flight): Job {
  return (atHeight) => {
    const pod = new LonePod(flight);
    for (const turn of flight.turns) pod.run(turn);
    atHeight();
    pod.checkFlewTheSame();
  };
}

/** It opens a copy of the file's bytes, and places every mech at every tick. */
async function spoolJob({ mission, recording, scores }: Flight): Promise<Job> {
  const bytes = await writeSpool(recording);
  return (atHeight) => {
    const playback = new Playback(readSpool(bytes.slice(), 'bench.spl'), mission);
    for (let tick = 0; tick <= playback.lastTick; tick++) {
      playback.seek(tick);
      playback.world.mechsAt(tick);
      if (tick === playback.endTick) atHeight();
    }
    deepStrictEqual(scoresOf(playback.world), scores);
  };
}

/** At the end of the flight it holds the room, every master and bot, and the spool so far. */
function simulateJob({ mission }: Flight): Job {
  return async (atHeight) => {
    let hasEnded = false;
    await simulateSpool(mission, (share) => {
      if (share < 1 || hasEnded) return;
      hasEnded = true;
      atHeight();
    });
  };
}
