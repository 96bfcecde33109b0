// A bot mission, flown beforehand, as what each pod said in each tick.
import { itemAt, writeEgg, type MasterPacket, type ScoreRow } from '@podbay/formats';
import { botFor, loadMission, MILLISECONDS_PER_TICK, Room, scoresOf, toTicks } from '@podbay/sim';
import { Host } from '@podbay/station';
import { botMission } from '../missions';

/**
 * A replay hears nothing, so an answer goes out on time even if the claim that it answers is late.
 * The flight has this much delay each way, which keeps the two in order.
 */
const LINK_TICKS = 4;

export interface Speech {
  seat: number;
  tick: number;
  packets: MasterPacket[];
}

export interface Traffic {
  /** With a pod in every seat. */
  egg: string;
  /** By seat. */
  addresses: string[];
  /** What is measured lies between these. */
  fromTick: number;
  endTick: number;
  /** In order of their ticks. */
  speeches: Speech[];
  scores: ScoreRow[];
}

export interface Plan {
  pods: number;
  seconds: number;
  /** Flown but not measured, while the launch's work dies down. */
  settlingSeconds: number;
}

export function flyTraffic({ pods, seconds, settlingSeconds }: Plan): Traffic {
  const { egg, files } = botMission(pods, seconds);
  const hosts = egg.hosts.map(({ bot, ...host }) => ({ ...host, experience: bot }));
  // Where a mech returns hangs on the very tick of its request, which a replay cannot promise.
  const text = writeEgg({ ...egg, hosts, lives: 1 });
  const mission = loadMission({ ...files, egg: text });

  let ticks = 0;
  const now = (): number => ticks * MILLISECONDS_PER_TICK;
  const arrivals: (() => void)[][] = [];
  const later = (arrive: () => void): void =>
    void (arrivals[ticks + LINK_TICKS] ??= []).push(arrive);
  const speeches = new Map<string, Speech>();
  const onSent = (packets: readonly MasterPacket[]): void => {
    for (const packet of packets) {
      const { seat, tick } = packet;
      const speech = speeches.get(keyOf(packet)) ?? { seat, tick, packets: [] };
      speeches.set(keyOf(packet), speech);
      speech.packets.push(packet);
    }
  };

  const seats = mission.seats.map(({ index }) => index);
  const room = new Room(mission, { now });
  const options = { now, pilotFor: botFor, onSent };
  const host = new Host(mission, seats, (frame) => later(() => link.receive(frame)), options);
  const link = room.connect({
    seats,
    send: (frame) => later(() => host.receive(frame)),
    drop(reason) {
      throw new Error(`The room dropped the bots: ${reason}`);
    },
  });
  host.join();
  room.launch(1);
  for (; room.phase !== 'finished'; ticks++) {
    for (const arrive of arrivals[ticks] ?? []) arrive();
    host.advance();
    room.advance();
  }
  return {
    egg: text,
    addresses: seats.map((seat) => itemAt(mission.seats, seat).address),
    fromTick: toTicks(settlingSeconds),
    endTick: toTicks(seconds),
    speeches: [...speeches.values()].sort((a, b) => a.tick - b.tick),
    scores: scoresOf(room.world),
  };
}

/** Names the speech that a packet was part of. */
export function keyOf({ seat, tick }: { seat: number; tick: number }): string {
  return `${seat}:${tick}`;
}
