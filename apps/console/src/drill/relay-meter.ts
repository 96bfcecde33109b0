// Times updates from the station that sends them to each that receives them, on one clock.
import type { Packet } from '@podbay/formats';
import { createHistogram } from 'node:perf_hooks';

export interface Percentiles {
  p50: number;
  p99: number;
}

/** Seconds' worth for the largest mission. An update that never arrives is forgotten in its turn. */
const MAX_UPDATES_REMEMBERED = 50_000;

export class RelayMeter {
  private readonly sentAtMs = new Map<string, number>();
  private readonly microseconds = createHistogram();

  sent(packets: readonly Packet[]): void {
    for (const key of updateKeys(packets)) this.sentAtMs.set(key, performance.now());
    for (const oldest of this.sentAtMs.keys()) {
      if (this.sentAtMs.size <= MAX_UPDATES_REMEMBERED) break;
      this.sentAtMs.delete(oldest);
    }
  }

  received(packets: readonly Packet[]): void {
    for (const key of updateKeys(packets)) {
      const sentAtMs = this.sentAtMs.get(key);
      if (sentAtMs !== undefined) this.record(performance.now() - sentAtMs);
    }
  }

  record(ms: number): void {
    this.microseconds.record(Math.max(1, Math.round(ms * 1000)));
  }

  percentilesMs(): Percentiles {
    const at = (percent: number): number =>
      Math.round(this.microseconds.percentile(percent) / 100) / 10;
    return { p50: at(50), p99: at(99) };
  }
}

function updateKeys(packets: readonly Packet[]): string[] {
  return packets.flatMap((packet) =>
    packet.kind === 'motion' ? `${packet.seat}:${packet.tick}` : [],
  );
}
