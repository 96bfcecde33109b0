// The health page's tiles: a figure, a lamp and a note for each thing that a venue depends on.
import type { HealthReport, Station } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { counted } from '../kit/words';
import { formatSize } from '../library/amounts';

export interface Vital {
  name: string;
  status: Status;
  figure: string;
  note: string;
  /** How much is used, from 0 to 1. */
  share?: number;
}

/** A night, and the day that a PC which was off takes to catch up. */
const BACKUP_STALE_SECONDS = 48 * 3600;

const DISK = {
  ok: { label: 'Enough room', tone: 'good' },
  low: { label: 'Filling up', tone: 'busy' },
  critical: { label: 'All but full', tone: 'bad' },
} as const;

const DATABASE = {
  ok: { label: 'Working', tone: 'good' },
  locked: { label: 'Locked', tone: 'bad' },
  unwritable: { label: 'Cannot be written', tone: 'bad' },
  corrupt: { label: 'Corrupt', tone: 'bad' },
} as const;

export function vitalsOf(report: HealthReport, stations: Station[], nowMs: number): Vital[] {
  const { database, uptimeSeconds, version, memoryBytes } = report;
  return [
    diskOf(report),
    {
      name: 'Database',
      status: DATABASE[database.state],
      figure: formatSize(database.sizeBytes),
      note: 'of pilots, scores and spools',
    },
    backupOf(report, nowMs),
    stationsOf(stations),
    ...(report.relays ? [relaysOf(report.relays)] : []),
    {
      name: 'Console',
      status: { label: 'Running', tone: 'good' },
      figure: formatAge(uptimeSeconds),
      note: `since it started. Podbay ${version}, in ${formatSize(memoryBytes)} of memory`,
    },
  ];
}

function diskOf({ disk }: HealthReport): Vital {
  if (!disk) {
    const status = { label: 'Unknown', tone: 'idle' } as const;
    return { name: 'Disk', status, figure: '–', note: 'The system gives no size for it' };
  }
  return {
    name: 'Disk',
    status: DISK[disk.state],
    figure: formatSize(disk.freeBytes),
    note: `free, of ${formatSize(disk.totalBytes)}`,
    share: 1 - disk.freeBytes / disk.totalBytes,
  };
}

function backupOf({ newestBackup }: HealthReport, nowMs: number): Vital {
  const name = 'Newest backup';
  if (!newestBackup) {
    const status = { label: 'Not yet', tone: 'busy' } as const;
    return { name, status, figure: 'None', note: 'An admin can make one now' };
  }
  const ageSeconds = Math.max(0, nowMs - Date.parse(newestBackup.writtenAt)) / 1000;
  const status: Status =
    ageSeconds < BACKUP_STALE_SECONDS
      ? { label: 'Recent', tone: 'good' }
      : { label: 'Old', tone: 'busy' };
  const figure = ageSeconds < 60 ? 'Just now' : `${formatAge(ageSeconds)} ago`;
  return { name, status, figure, note: newestBackup.name };
}

function stationsOf(stations: Station[]): Vital {
  const inService = stations.filter(({ outOfService }) => outOfService === null);
  const onlineCount = inService.filter(({ health }) => health.online).length;
  const offlineCount = inService.length - onlineCount;
  const status: Status =
    inService.length === 0
      ? { label: 'None', tone: 'idle' }
      : offlineCount > 0
        ? { label: `${offlineCount} offline`, tone: 'busy' }
        : { label: 'All online', tone: 'good' };
  const figure = `${onlineCount} of ${inService.length}`;
  return { name: 'Stations', status, figure, note: 'in service are online' };
}

function relaysOf({ isLinked, count, spectators }: NonNullable<HealthReport['relays']>): Vital {
  const status: Status = !isLinked
    ? { label: 'No Redis', tone: 'bad' }
    : count > 0
      ? { label: 'On air', tone: 'good' }
      : { label: 'None heard', tone: 'idle' };
  const note = `watching, through ${counted(count, 'relay')}`;
  return { name: 'Relays', status, figure: spectators.toLocaleString(), note };
}

function formatAge(seconds: number): string {
  const hours = Math.floor(seconds / 3600);
  if (hours >= 48) return counted(Math.floor(hours / 24), 'day');
  return hours > 0 ? `${hours} h` : `${Math.floor(seconds / 60)} min`;
}
