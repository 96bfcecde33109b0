// What a spool holds, as plain data with pilots named by callsign and times in seconds.
import { InputError, itemAt, type Packet, type ScoreRow } from '@podbay/formats';
import type { Mission } from '../mission/mission';
import { isAlive } from '../referee/rulings';
import { toSeconds, toTicks } from '../time';
import { reckon } from '../world/reckon';
import { scoresOf } from '../world/scores';
import type { Playback } from './playback';

export interface SpoolInfo {
  formatVersion: number;
  complete: boolean;
  durationSeconds: number;
  mission: { map: string; scenario: string; time: string; weather: string };
  scores: ScoreRow[];
}

type Happening =
  | { type: 'spawn'; pilot: string }
  | { type: 'fire'; pilot: string; weapon: string }
  | {
      type: 'hit';
      attacker: string | null;
      victim: string;
      amount: number;
      damageType: string;
      zone: string;
    }
  | { type: 'kill'; killer: string | null; victim: string; cause: string }
  | { type: 'score'; pilot: string; points: number; reason: string }
  | { type: 'hold'; objective: string; pilot: string | null; contested: boolean }
  | { type: 'target'; pilot: string; target: string }
  | { type: 'crush'; pilot: string; prop: string };
export type SpoolEvent = { t: number } & Happening;

export interface SpoolState {
  t: number;
  /** Headings are in radians about +Y, and 0 faces -Z. */
  mechs: { name: string; position: [number, number, number]; heading: number; alive: boolean }[];
}

export function spoolInfo(playback: Playback): SpoolInfo {
  const { map, scenario, time, weather } = playback.mission.egg;
  playback.seek(playback.lastTick);
  return {
    formatVersion: playback.spool.formatVersion,
    complete: playback.complete,
    durationSeconds: rounded(toSeconds(playback.endTick)),
    mission: { map, scenario, time, weather },
    scores: scoresOf(playback.world),
  };
}

/** In the room's order. What it took in just after the end is timed at the end. */
export function* spoolEvents(playback: Playback): Generator<SpoolEvent> {
  const { mission, endTick } = playback;
  for (const batch of playback.batches()) {
    const t = rounded(toSeconds(Math.min(batch.tick, endTick)));
    for (const happening of batch.packets.flatMap((packet) => tell(packet, mission))) {
      yield { t, ...happening };
    }
  }
}

/** @throws InputError for a time that the spool does not reach. */
export function spoolStates(playback: Playback, times: readonly number[]): SpoolState[] {
  const { world, mission, endTick, lastTick, spool } = playback;
  return times.map((t) => {
    const tick = toTicks(t);
    if (!(tick >= 0 && tick <= lastTick)) {
      const reason = `there is no moment at ${t} s; it runs from 0 to ${rounded(toSeconds(endTick))} s`;
      throw new InputError(reason, { file: spool.file });
    }
    playback.seek(tick);
    const mechs = mission.seats.flatMap(({ index, callsign }): SpoolState['mechs'] => {
      const motion = world.replicant(index)?.motion;
      if (!motion) return [];
      const { x, y, z, heading } = reckon(motion, world.movingTick(tick));
      const alive = isAlive(world.latest('standing', index));
      const position: [number, number, number] = [rounded(x), rounded(y), rounded(z)];
      return [{ name: callsign, position, heading: rounded(heading), alive }];
    });
    return { t, mechs };
  });
}

function tell(packet: Packet, { seats, scenario, map, targets }: Mission): Happening[] {
  const nameOf = (seat: number | null): string | null =>
    seat === null ? null : itemAt(seats, seat).callsign;
  // A hold is sent again with each payment, which is no news.
  if (packet.kind === 'hold' && packet.paidSeconds === 0 && scenario.goal) {
    const { holder, contested } = packet;
    return [{ type: 'hold', objective: scenario.goal.kind, pilot: nameOf(holder), contested }];
  }
  if (!('seat' in packet)) return [];
  const { callsign: pilot, blueprint } = itemAt(seats, packet.seat);

  switch (packet.kind) {
    case 'drop':
      return [{ type: 'spawn', pilot }];
    case 'fire':
      return [{ type: 'fire', pilot, weapon: itemAt(blueprint.weapons, packet.weapon).name }];
    case 'damage':
      return packet.hits.map(({ amount, damageType, zone }) => ({
        type: 'hit',
        attacker: nameOf(packet.attacker),
        victim: pilot,
        amount,
        damageType,
        zone: itemAt(blueprint.zones, zone).name,
      }));
    case 'kill':
      return [{ type: 'kill', killer: nameOf(packet.killer), victim: pilot, cause: packet.cause }];
    case 'score':
      return [{ type: 'score', pilot, points: packet.points, reason: packet.reason }];
    case 'downed':
      return [{ type: 'target', pilot, target: itemAt(targets, packet.target).name }];
    case 'crushed':
      return [{ type: 'crush', pilot, prop: itemAt(map.props, packet.prop).name }];
    default:
      return [];
  }
}

export function rounded(value: number): number {
  return Math.round(value * 1000) / 1000 + 0;
}
