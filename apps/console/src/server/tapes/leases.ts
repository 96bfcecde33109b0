// Which station is rendering which tape. It is kept in memory alone: after a restart nobody is, and
// each station asks again.
import { Injectable } from '@nestjs/common';
import { newSecret } from '../access/secrets';
import type { Take } from './tape-files';

/** A station that has said nothing for this long has hung, though its socket may be open. */
const LEASE_MS = 60_000;

export interface Lease extends Take {
  secret: string;
  station: { id: number; name: string; secretHash: string };
  progress: number;
  heardAtMs: number;
}

@Injectable()
export class Leases {
  private readonly byTape = new Map<number, Lease>();
  /** How many times in a row each tape's station has vanished with nothing to show. */
  private readonly losses = new Map<number, number>();

  all(): Lease[] {
    this.lose(({ heardAtMs }) => performance.now() > heardAtMs + LEASE_MS);
    return [...this.byTape.values()];
  }

  grant(take: Take, station: Lease['station'], progress: number): Lease {
    const lease = { ...take, station, progress, secret: newSecret(), heardAtMs: performance.now() };
    this.byTape.set(take.tapeId, lease);
    return lease;
  }

  /** Undefined if the tape is no longer that station's. */
  renew(stationId: number, secret: string): Lease | undefined {
    const lease = this.all().find((one) => one.secret === secret && one.station.id === stationId);
    if (lease) lease.heardAtMs = performance.now();
    return lease;
  }

  end(tapeId: number): void {
    this.byTape.delete(tapeId);
    this.forgive(tapeId);
  }

  /** Ends the leases of stations that went without a word. */
  lose(isLost: (lease: Lease) => boolean): void {
    for (const { tapeId } of [...this.byTape.values()].filter(isLost)) {
      this.byTape.delete(tapeId);
      this.losses.set(tapeId, this.lossesOf(tapeId) + 1);
    }
  }

  lossesOf(tapeId: number): number {
    return this.losses.get(tapeId) ?? 0;
  }

  forgive(tapeId: number): void {
    this.losses.delete(tapeId);
  }
}
