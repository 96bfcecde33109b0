// Printing score sheets on a station: which station, and what it says came of it.
import { z } from 'zod';
import { idSchema } from './common';
import type { Station } from './stations';

export const MAX_PRINT_FAULT_LENGTH = 300;

export const printJobSchema = z.object({ id: idSchema, stationName: z.string() });
export type PrintJob = z.infer<typeof printJobSchema>;

export const printOutcomeSchema = z.object({
  /** Why nothing was printed. Null once the station's system has taken the pages. */
  fault: z.string().trim().min(1).max(MAX_PRINT_FAULT_LENGTH).nullable(),
});
export type PrintOutcome = z.infer<typeof printOutcomeSchema>;

/** A printer that is online before one that is not, and then the bay's own before another's. */
export function printerFor(bayId: number | null, stations: Station[]): Station | undefined {
  const meritOf = (station: Station): number =>
    2 * Number(station.health.online) + Number(station.bayId === bayId);
  return stations
    .filter(({ isPrinter, outOfService }) => isPrinter && outOfService === null)
    .sort((a, b) => meritOf(b) - meritOf(a))[0];
}
