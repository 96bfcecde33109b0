// The report's figures for any run of days: one day, a month or all of them.
import type { ReportFigures } from '@podbay/formats';
import { median } from '../timeline/turnaround';
import { podUseOf } from './station-tally';

type Sums = Pick<
  ReportFigures,
  'missions' | 'flights' | 'newPilots' | 'podSeconds' | 'openSeconds' | 'faults'
>;

/** What is kept of a day: the figures that add up, and the makings of those that do not. */
export interface DayTally extends Sums {
  day: string;
  pilotIds: number[];
  turnaroundsSeconds: number[];
}

export function figuresOf(days: DayTally[], pods: number): ReportFigures {
  const sum = (figure: keyof Sums): number => days.reduce((total, day) => total + day[figure], 0);
  const pilotIds = new Set<number>();
  for (const day of days) for (const id of day.pilotIds) pilotIds.add(id);
  return {
    missions: sum('missions'),
    flights: sum('flights'),
    pilots: pilotIds.size,
    newPilots: sum('newPilots'),
    returningPilots: pilotIds.size - sum('newPilots'),
    podSeconds: Math.round(sum('podSeconds')),
    openSeconds: sum('openSeconds'),
    podUse: podUseOf(sum('podSeconds'), pods * sum('openSeconds')),
    turnaroundSeconds: median(days.flatMap((day) => day.turnaroundsSeconds)),
    faults: sum('faults'),
  };
}
