// The report's tables, as a spreadsheet takes them: plain numbers, with units in the headings.
import {
  csvOf,
  type CsvCell,
  type Report,
  type ReportFigures,
  type ReportTable,
} from '@podbay/formats';

const hoursOf = (seconds: number): number => Math.round(seconds / 36) / 100;
const percentOf = (share: number | null): number | null =>
  share === null ? null : Math.round(share * 1000) / 10;

const FIGURES: Record<string, (figures: ReportFigures) => CsvCell> = {
  Missions: ({ missions }) => missions,
  Flights: ({ flights }) => flights,
  Pilots: ({ pilots }) => pilots,
  'New pilots': ({ newPilots }) => newPilots,
  'Returning pilots': ({ returningPilots }) => returningPilots,
  'Open (hours)': ({ openSeconds }) => hoursOf(openSeconds),
  'Flown (pod hours)': ({ podSeconds }) => hoursOf(podSeconds),
  'Pod use (%)': ({ podUse }) => percentOf(podUse),
  'Turnaround (seconds)': ({ turnaroundSeconds }) => turnaroundSeconds,
  Faults: ({ faults }) => faults,
};

function cellsOf(figures: ReportFigures): CsvCell[] {
  return Object.values(FIGURES).map((cellOf) => cellOf(figures));
}

const TABLES: Record<ReportTable, (report: Report) => CsvCell[][]> = {
  months: ({ months, timeZone }) => [
    [`Month (${timeZone})`, ...Object.keys(FIGURES)],
    ...months.map((row) => [row.month, ...cellsOf(row)]),
  ],
  days: ({ days, timeZone }) => [
    [`Day (${timeZone})`, ...Object.keys(FIGURES)],
    ...days.map((row) => [row.day, ...cellsOf(row)]),
  ],
  hours: ({ hours, timeZone }) => [
    [`Hour (${timeZone})`, 'Missions', 'Flights'],
    ...hours.map(({ hour, missions, flights }) => [hour, missions, flights]),
  ],
  stations: ({ stations }) => {
    const kinds = [...new Set(stations.flatMap((row) => Object.keys(row.faultsByKind)))].sort();
    return [
      [
        'Station',
        'Flights',
        'Flown (hours)',
        'Pod use (%)',
        'Faults',
        ...kinds.map((kind) => `Faults: ${kind}`),
      ],
      ...stations.map(({ name, flights, podSeconds, podUse, faults, faultsByKind }) => [
        name,
        flights,
        hoursOf(podSeconds),
        percentOf(podUse),
        faults,
        ...kinds.map((kind) => faultsByKind[kind] ?? 0),
      ]),
    ];
  },
};

export function reportCsv(report: Report, table: ReportTable): string {
  return csvOf(TABLES[table](report));
}
