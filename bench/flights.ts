// Flies seeded bot missions, and takes measurements from their spools alone.
import {
  Content,
  readCatalog,
  readSpool,
  writeSpool,
  type Egg,
  type EggHost,
  type ScoreRow,
} from '@podbay/formats';
import {
  groundDistance,
  Playback,
  spoolEvents,
  spoolInfo,
  toSeconds,
  toTicks,
  type Spot,
} from '@podbay/sim';
import { missionOf, SHIPPED_CONTENT } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';

/** A live mech counts as stuck for as long as it stays this near one spot, whatever it means to do. */
const STUCK_METRES = 5;
/** A packet's position is rounded to the centimetre, along each axis. */
const ROUNDING_METRES = 0.02;

/** Lightest first. */
export const MECHS = readCatalog(new Content(SHIPPED_CONTENT))
  .vehicles.sort((a, b) => a.tons - b.tons)
  .map(({ name }) => name);

export async function fly(hosts: Partial<EggHost>[], egg: Partial<Egg>): Promise<Playback> {
  return new Playback(readSpool(await writeSpool(simulate(missionOf(hosts, egg))), 'bench.spl'));
}

export function scoresIn(playback: Playback): ScoreRow[] {
  return spoolInfo(playback).scores;
}

export function firstHitSeconds(playback: Playback): number {
  for (const event of spoolEvents(playback))
    if (event.type === 'hit' && event.attacker) return event.t;
  return Infinity;
}

export function longestStuckSeconds(playback: Playback): number {
  let anchors = new Map<number, Spot & { tick: number }>();
  let longest = 0;
  for (let tick = 0; tick <= playback.endTick; tick += toTicks(0.25)) {
    playback.seek(tick);
    anchors = new Map(
      playback.world.mechsAt(tick).map(({ seat: { index }, pose: { x, z } }) => {
        const anchor = anchors.get(index);
        return [
          index,
          anchor && groundDistance(anchor, { x, z }) < STUCK_METRES ? anchor : { x, z, tick },
        ];
      }),
    );
    for (const anchor of anchors.values()) longest = Math.max(longest, tick - anchor.tick);
  }
  return toSeconds(longest);
}

/** How many of the positions that masters reported were inside a solid. */
export function timesInsideSolids(playback: Playback): number {
  const { ground, seats } = playback.mission;
  return [...playback.spool.blocks.keys()]
    .flatMap((block) => playback.read(block).flatMap(({ packets }) => packets))
    .filter((packet) => {
      const body = packet.kind === 'motion' && seats[packet.seat]?.blueprint.body;
      return body && ground.intrusion(packet, body) > ROUNDING_METRES;
    }).length;
}
