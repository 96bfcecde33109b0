// Adds the sums of the venue's days up into a report.
import { itemAt, type Report, type ReportHour } from '@podbay/formats';
import type { Station } from '../database/generated/client';
import type { DaySums } from './day-sums';
import { figuresOf } from './figures';
import { StationTally } from './station-tally';

/** `days` has every day of the span, in order. */
export function tallyOf(
  days: Map<string, DaySums>,
  stations: Station[],
): Omit<Report, 'from' | 'to' | 'timeZone'> {
  const hours = Array.from({ length: 24 }, (_, hour): ReportHour => ({
    hour,
    missions: 0,
    flights: 0,
  }));
  const byStation = new StationTally(stations);
  const months = new Map<string, DaySums[]>();
  for (const [day, sums] of days) {
    const month = day.slice(0, 'YYYY-MM'.length);
    months.set(month, [...(months.get(month) ?? []), sums]);
    for (const { hour, missions, flights } of sums.hours) {
      itemAt(hours, hour).missions += missions;
      itemAt(hours, hour).flights += flights;
    }
    for (const pod of sums.pods) byStation.addFlights(pod);
    for (const fault of sums.faults) byStation.addFault(fault);
  }

  const pods = byStation.countPods();
  const totals = figuresOf([...days.values()], pods);
  return {
    totals,
    months: [...months].map(([month, sums]) => ({ month, ...figuresOf(sums, pods) })),
    days: [...days].map(([day, sums]) => ({ day, ...figuresOf([sums], pods) })),
    hours,
    stations: byStation.result(totals.openSeconds),
  };
}
