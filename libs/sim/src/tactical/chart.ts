// Where everything happened in a mission: each mech's track, each blow that landed, and each wreck.
import type { LogFrame } from '@podbay/formats';
import type { Spot } from '../maths';
import { toTicks } from '../time';

export interface Fix extends Spot {
  tick: number;
}

/** One mech's, from its drop. */
export interface Track {
  seat: number;
  life: number;
  fixes: Fix[];
}

/** Where a pilot's mech was lost. */
export interface Fall extends Fix {
  seat: number;
  killer: number | null;
}

export interface Wound extends Fix {
  amount: number;
}

/** Each list is in order of time. */
export interface Chart {
  tracks: Track[];
  falls: Fall[];
  wounds: Wound[];
}

const FIX_TICKS = toTicks(0.4);

export function chartOf(batches: Iterable<LogFrame>): Chart {
  const chart: Chart = { tracks: [], falls: [], wounds: [] };
  const current: (Track | undefined)[] = [];
  for (const { tick, packets } of batches) {
    for (const packet of packets) {
      if (packet.kind === 'drop') {
        const { seat, life, x, z } = packet;
        chart.tracks.push((current[seat] = { seat, life, fixes: [{ tick, x, z }] }));
      } else if (packet.kind === 'motion') {
        const { seat, x, z } = packet;
        const fixes = current[seat]?.fixes;
        if (tick - (fixes?.at(-1)?.tick ?? tick) >= FIX_TICKS) fixes?.push({ tick, x, z });
      } else if (packet.kind === 'damage') {
        const fix = current[packet.seat]?.fixes.at(-1);
        const amount = packet.hits.reduce((sum, hit) => sum + hit.amount, 0);
        if (fix) chart.wounds.push({ ...fix, tick, amount });
      } else if (packet.kind === 'kill') {
        const { seat, killer, x, z } = packet;
        current[seat]?.fixes.push({ tick, x, z });
        chart.falls.push({ tick, x, z, seat, killer });
      }
    }
  }
  return chart;
}

/** The stretch of each track between two times. A track with none of it is left out. */
export function trailsOf({ tracks }: Chart, fromTick: number, tick: number): Track[] {
  return tracks.flatMap((track) => {
    const fixes = track.fixes.filter((fix) => fix.tick >= fromTick && fix.tick <= tick);
    return fixes.length > 0 ? { ...track, fixes } : [];
  });
}
