// Adds up the flights and the faults of each station.
import type { ReportStation } from '@podbay/formats';
import type { Station } from '../database/generated/client';
import type { DaySums } from './day-sums';

type Row = Omit<ReportStation, 'podUse'>;

/** Takes the flights at addresses that no station has any more. */
const RETIRED = 'Retired pods';

export class StationTally {
  /** By name, which is all that a fault has of its station. */
  private readonly rows = new Map<string, Row>();
  /** Those that are pods by default, or were flown as one. */
  private readonly pods: Set<Station>;

  constructor(private readonly stations: Station[]) {
    this.pods = new Set(stations.filter(({ defaultRole }) => defaultRole === 'pod'));
    for (const { name } of this.pods) this.rowOf(name);
  }

  addFlights({ id, flights, podSeconds }: DaySums['pods'][number]): void {
    const station = this.stations.find((each) => each.id === id);
    if (station) this.pods.add(station);
    const row = this.rowOf(station?.name ?? RETIRED);
    row.flights += flights;
    row.podSeconds += podSeconds;
  }

  addFault({ stationName, kind }: DaySums['faults'][number]): void {
    const row = this.rowOf(stationName);
    row.faults++;
    row.faultsByKind[kind] = (row.faultsByKind[kind] ?? 0) + 1;
  }

  countPods(): number {
    return this.pods.size;
  }

  result(openSeconds: number): ReportStation[] {
    const { compare } = new Intl.Collator('en', { numeric: true });
    return [...this.rows.values()]
      .sort((a, b) => compare(a.name, b.name))
      .map((row) => {
        const pods = [...this.pods].filter(({ name }) => name === row.name).length;
        const podUse = podUseOf(row.podSeconds, pods * openSeconds);
        return { ...row, podSeconds: Math.round(row.podSeconds), podUse };
      });
  }

  private rowOf(name: string): Row {
    const row = this.rows.get(name) ?? {
      name,
      flights: 0,
      podSeconds: 0,
      faults: 0,
      faultsByKind: {},
    };
    this.rows.set(name, row);
    return row;
  }
}

/** At most 1, which it could pass in a venue that has since retired pods. */
export function podUseOf(flownSeconds: number, offeredSeconds: number): number | null {
  return offeredSeconds > 0 ? Math.min(1, flownSeconds / offeredSeconds) : null;
}
