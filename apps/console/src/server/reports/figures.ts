// The report's figures for any run of days: one day, a month or all of them.
import type { ReportFigures } from '@podbay/formats';
import { median } from '../timeline/turnaround';
import type { DaySums } from './day-sums';
import { podUseOf } from './station-tally';

type Summand = 'missions' | 'flights' | 'newPilots' | 'podSeconds' | 'openSeconds';

export function figuresOf(days: DaySums[], pods: number): ReportFigures {
  const sum = (figure: Summand): number => days.reduce((total, day) => total + day[figure], 0);
  const pilots = countPilots(days);
  return {
    missions: sum('missions'),
    flights: sum('flights'),
    pilots,
    newPilots: sum('newPilots'),
    returningPilots: pilots - sum('newPilots'),
    podSeconds: Math.round(sum('podSeconds')),
    openSeconds: sum('openSeconds'),
    podUse: podUseOf(sum('podSeconds'), pods * sum('openSeconds')),
    turnaroundSeconds: median(Array<number>().concat(...days.map((day) => day.turnaroundsSeconds))),
    faults: days.reduce((total, { faults }) => total + faults.length, 0),
  };
}

/** A day has each of its pilots once. For years of them, a `Set` takes ten times as long. */
function countPilots(days: DaySums[]): number {
  if (days.length <= 1) return days[0]?.pilotIds.length ?? 0;
  let [lastId, count] = [0, 0];
  for (const { pilotIds } of days) for (const id of pilotIds) lastId = Math.max(lastId, id);
  const isSeen = new Uint8Array(lastId + 1);
  for (const { pilotIds } of days) {
    for (const id of pilotIds) {
      if (!isSeen[id]) count++;
      isSeen[id] = 1;
    }
  }
  return count;
}
