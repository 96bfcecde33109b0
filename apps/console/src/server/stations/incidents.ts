// Tells what is worth recording, in a station's reports and in the end of its connection.
import type { StationReport } from '@podbay/formats';
import { LOADED_STATES } from '../missions/states';
import type { Screen } from './screens.service';

export interface Incident {
  kind: 'link' | 'egg' | 'picture' | 'device' | 'help';
  detail: string | null;
}

/** A fault counts when it first appears, and a refused egg once for each mission. */
export function reportedBy(report: StationReport, before: StationReport | undefined): Incident[] {
  const { fault, eggRefused, missionId, isCalling } = report;
  const isNew = fault !== before?.fault || (eggRefused && missionId !== before.missionId);
  const incidents: Incident[] = [];
  if (fault && isNew) incidents.push({ kind: eggRefused ? 'egg' : 'picture', detail: fault });
  // A first report repeats what the last connection had already said.
  for (const name of before ? report.unplugged : []) {
    if (!before?.unplugged.includes(name)) incidents.push({ kind: 'device', detail: name });
  }
  if (isCalling) incidents.push({ kind: 'help', detail: null });
  return incidents;
}

/** A page also leaves when it is told to reload, or is given a role that another app plays. */
export function lossOf({ link, suggestedRole }: Screen): Incident[] {
  const { assignment, station } = link.orders ?? {};
  const isSentAway = link.isReloading || station?.role !== (suggestedRole ?? 'pod');
  if (isSentAway || !assignment || !LOADED_STATES.includes(assignment.state)) return [];
  return [{ kind: 'link', detail: `Mission ${assignment.missionId} was ${assignment.state}` }];
}
