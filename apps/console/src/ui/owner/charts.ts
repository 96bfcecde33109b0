// The report's charts, as plain data that can be drawn or set out as a table.
import type { Report, ReportFigures, ReportStation, ReportTable } from '@podbay/formats';
import { dayFormat, formatCount, formatMinutes, formatShare, type Format } from './figures';

export interface Series {
  name: string;
  /** One of the theme's colours. */
  color: 'amber' | 'cyan' | 'green' | 'red' | 'muted' | 'text';
  values: (number | null)[];
}

export interface Plot {
  title: string;
  /** Bars are stacked. */
  shape: 'bar' | 'line';
  /** What the labels are of. */
  heading: string;
  labels: string[];
  series: Series[];
  format: Format;
  /** The axis is marked at multiples of this. */
  grain: number;
  /** Said in place of a chart with nothing in it. */
  blank: string;
  /** The CSV that holds its figures. */
  table: ReportTable;
}

const FAULTS: Record<string, Omit<Series, 'values'>> = {
  link: { name: 'Link lost', color: 'red' },
  egg: { name: 'Egg refused', color: 'amber' },
  picture: { name: 'No picture', color: 'green' },
  device: { name: 'Device unplugged', color: 'text' },
  help: { name: 'Call for help', color: 'cyan' },
  service: { name: 'Out of service', color: 'muted' },
};

/** More days than this are too fine to see, and are drawn by month. */
const MAX_DAYS_DRAWN = 93;

const COUNTS = {
  shape: 'bar',
  format: formatCount,
  grain: 1,
  blank: 'Nothing was flown.',
} as const;
const SHARES = { ...COUNTS, format: formatShare, grain: 0.05 } as const;

export function plotsOf(report: Report): Plot[] {
  return [
    ...(report.days.length > 1 ? trendPlots(report) : []),
    ...hourPlots(report),
    ...stationPlots(report),
  ];
}

function calendarOf({ days, months }: Report): Pick<Plot, 'heading' | 'labels' | 'table'> {
  if (days.length > MAX_DAYS_DRAWN) {
    const format = dayFormat({ month: 'short', ...(months.length > 12 && { year: 'numeric' }) });
    return {
      heading: 'Month',
      labels: months.map(({ month }) => format(`${month}-01`)),
      table: 'months',
    };
  }
  const format = dayFormat({
    day: 'numeric',
    ...(days.length > 7 ? { month: 'short' } : { weekday: 'short' }),
  });
  return { heading: 'Day', labels: days.map(({ day }) => format(day)), table: 'days' };
}

function trendPlots(report: Report): Plot[] {
  const calendar = calendarOf(report);
  const rows: ReportFigures[] = calendar.table === 'months' ? report.months : report.days;
  const by = `by ${calendar.heading.toLowerCase()}`;
  const series = (name: string, color: Series['color'], figure: keyof ReportFigures): Series => ({
    name,
    color,
    values: rows.map((row) => row[figure]),
  });
  return [
    {
      ...COUNTS,
      ...calendar,
      title: `Missions ${by}`,
      series: [series('Missions', 'amber', 'missions')],
    },
    {
      ...COUNTS,
      ...calendar,
      title: `Pilots ${by}`,
      series: [series('Returning', 'cyan', 'returningPilots'), series('New', 'amber', 'newPilots')],
    },
    {
      ...SHARES,
      ...calendar,
      title: `Pod use ${by}`,
      shape: 'line',
      series: [series('Pod use', 'green', 'podUse')],
    },
    {
      ...calendar,
      title: `Turnaround ${by}`,
      shape: 'line',
      series: [series('Turnaround', 'cyan', 'turnaroundSeconds')],
      format: formatMinutes,
      grain: 30,
      blank: 'No group was waiting when a mission ended.',
    },
  ];
}

/** From the first hour with a launch to the last. */
function hourPlots({ hours }: Report): Plot[] {
  const flown = hours.filter(({ missions }) => missions > 0).map(({ hour }) => hour);
  const open = hours.slice(Math.min(...flown), Math.max(...flown) + 1);
  const labels = open.map(({ hour }) => `${String(hour).padStart(2, '0')}:00`);
  const byHour = { ...COUNTS, heading: 'Hour', labels, table: 'hours' } as const;
  return [
    {
      ...byHour,
      title: 'Missions by hour',
      series: [{ name: 'Missions', color: 'amber', values: open.map((hour) => hour.missions) }],
    },
    {
      ...byHour,
      title: 'Flights by hour',
      series: [{ name: 'Flights', color: 'cyan', values: open.map((hour) => hour.flights) }],
    },
  ];
}

function stationPlots({ stations }: Report): Plot[] {
  const pods = stations.filter(({ podUse }) => podUse !== null);
  const worstFirst = stations
    .filter(({ faults }) => faults > 0)
    .sort((a, b) => b.faults - a.faults);
  const of = (rows: ReportStation[]): Pick<Plot, 'heading' | 'labels' | 'table'> => ({
    heading: 'Station',
    labels: rows.map(({ name }) => name),
    table: 'stations',
  });
  const faults = Object.entries(FAULTS)
    .map(([kind, look]) => ({
      ...look,
      values: worstFirst.map((row) => row.faultsByKind[kind] ?? 0),
    }))
    .filter(({ values }) => values.some(Boolean));
  return [
    {
      ...SHARES,
      ...of(pods),
      title: 'Use of each pod',
      series: [{ name: 'Pod use', color: 'green', values: pods.map((pod) => pod.podUse) }],
    },
    {
      ...COUNTS,
      ...of(worstFirst),
      title: 'Faults by station',
      series: faults,
      blank: 'No station had a fault.',
    },
  ];
}
