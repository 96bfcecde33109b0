// Flies a mission on a LAN: a real room and real hosts, each with a loop of its own, on a fake clock.
import type { LogFrame } from '@podbay/formats';
import {
  BATCH_PHASE_TICKS,
  between,
  botFor,
  MILLISECONDS_PER_TICK,
  missionTickAt,
  Room,
  seededRandom,
  type Mission,
  type Random,
} from '@podbay/sim';
import { Host, LOOP_INTERVAL_MS } from '@podbay/station';
import { Truth } from './truth';

/** One way, through a switch and both machines' sockets. */
export const DELAY_MS = { least: 0.5, most: 1.5 };
const STEP_MS = 0.5;
/** A display keeps no step with the ticks, so pictures fall at every point between two of them. */
const PICTURE_MS = 1000 / 59;
const COUNTDOWN_SECONDS = 3;

/** One picture on the pod's screen. */
export interface Picture {
  /** The mission time that it shows, by the pod's own clock. */
  tick: number;
  /** What reached the pod since the picture before. */
  frames: LogFrame[];
}

export interface LanFlight {
  mission: Mission;
  truth: Truth;
  /** What the pod in seat 0 drew, and every message that it was sent, while the clock ran. */
  pictures: Picture[];
  messages: Uint8Array[];
}

export const POD_SEAT = 0;

/** `crews` are the seats of each host. The first host is the pod that is watched. */
export function flyOnLan(mission: Mission, crews: readonly (readonly number[])[]): LanFlight {
  const lan = new Lan(seededRandom(mission.seed));
  const now = (): number => lan.timeMs;
  const room = new Room(mission, { now, onImpossible: refuse });
  const truth = new Truth(mission.seats.length);
  const flight: LanFlight = { mission, truth, pictures: [], messages: [] };
  const frames: LogFrame[] = [];
  lan.every(MILLISECONDS_PER_TICK, () => room.advance(), BATCH_PHASE_TICKS);

  const [pod] = crews.map((seats, index) => {
    const isWatched = index === 0;
    const [up, down] = [lan.pipe(), lan.pipe()];
    const host: Host = new Host(mission, seats, (bytes) => up(() => link.receive(bytes)), {
      now,
      pilotFor: botFor,
      onReceived: (frame) => isWatched && frames.push(frame),
    });
    const link = room.connect({
      seats,
      send(bytes) {
        if (isWatched && room.phase === 'running') flight.messages.push(bytes);
        down(() => host.receive(bytes));
      },
      drop: (reason) => refuse(index, reason),
    });
    host.join();
    lan.every(LOOP_INTERVAL_MS, () => {
      const before = host.tick;
      host.advance();
      if (host.tick > before) for (const master of host.masters) truth.note(master, host.tick);
    });
    return host;
  });

  lan.every(PICTURE_MS, () => {
    if (pod?.phase !== 'running') return;
    const tick = missionTickAt(pod.world.schedule, pod.roomTick ?? 0);
    flight.pictures.push({ tick, frames: frames.splice(0) });
  });
  room.launch(COUNTDOWN_SECONDS);
  while (room.phase !== 'ending') lan.step();
  return flight;
}

function refuse(seat: number, reason: string): never {
  throw new Error(`The room refused seat ${seat}: ${reason}`);
}

class Lan {
  timeMs = 0;
  private readonly loops: { dueMs: number; intervalMs: number; run: () => void }[] = [];
  private readonly queues: { dueMs: number; deliver: () => void }[][] = [];

  constructor(private readonly random: Random) {}

  /** `phase` is how far into each interval it runs. */
  every(intervalMs: number, run: () => void, phase = this.random()): void {
    this.loops.push({ dueMs: phase * intervalMs, intervalMs, run });
  }

  /** One direction of a connection, which keeps its order. */
  pipe(): (deliver: () => void) => void {
    const queue: (typeof this.queues)[number] = [];
    this.queues.push(queue);
    return (deliver) => {
      const delayMs = between(this.random, DELAY_MS.least, DELAY_MS.most);
      queue.push({ dueMs: this.timeMs + delayMs, deliver });
    };
  }

  step(): void {
    this.timeMs += STEP_MS;
    for (const queue of this.queues) {
      while (queue[0] && queue[0].dueMs <= this.timeMs) queue.shift()?.deliver();
    }
    for (const loop of this.loops) {
      if (loop.dueMs > this.timeMs) continue;
      loop.dueMs += loop.intervalMs;
      loop.run();
    }
  }
}
