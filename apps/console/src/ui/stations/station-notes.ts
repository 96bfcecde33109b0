// What an operator should know about a paired station, beyond its figures.
import type { Station } from '@podbay/formats';
import type { Status } from '../kit/tone';
import { healthStatus, SOUND_REMEDY, unpluggedNote } from './health';
import { SLOW_SITELINK_MS } from './sitelink';

/** Beyond these, pilots notice. */
const LIMITS = { roundTripMs: 100, framesPerSecond: 30 };

export function stationStatus({ outOfService, helpCalledAt, health }: Station): Status {
  if (helpCalledAt) return { label: 'Needs help', tone: 'busy' };
  if (outOfService) return { label: 'Out of service', tone: 'idle' };
  // To the operator, one that is still showing its last mission is as free as any other.
  return healthStatus(health.state === 'ending' ? { ...health, state: 'waiting' } : health);
}

export interface Flags {
  delay: boolean;
  frames: boolean;
  audio: boolean;
  version: boolean;
}

/** Which of its readings are not as they should be. `isRemote` is for one at another venue. */
export function flagsOf(
  { health }: Station,
  consoleVersion: string | undefined,
  isRemote = false,
): Flags {
  const { roundTripMs, framesPerSecond, audio, version } = health;
  return {
    delay: roundTripMs !== null && roundTripMs > (isRemote ? SLOW_SITELINK_MS : LIMITS.roundTripMs),
    frames: framesPerSecond !== null && framesPerSecond < LIMITS.framesPerSecond,
    audio: audio === 'blocked',
    version: version !== null && consoleVersion !== undefined && version !== consoleVersion,
  };
}

/** What is wrong with it and what to do, the gravest first. */
export function notesOn(station: Station, consoleVersion: string | undefined): Status[] {
  const { outOfService, health } = station;
  if (outOfService) return [{ label: outOfService, tone: 'idle' }];
  const flags = flagsOf(station, consoleVersion);
  const notes: Status[] = health.fault ? [{ label: health.fault, tone: 'bad' }] : [];
  const unplugged = unpluggedNote(health);
  if (unplugged) notes.push({ label: `${unplugged}. Check the cable at the pod.`, tone: 'bad' });
  if (flags.version) {
    notes.push({ label: `The console runs ${consoleVersion}. Reload this station.`, tone: 'busy' });
  }
  if (flags.audio) notes.push({ label: `Sound is blocked. ${SOUND_REMEDY}`, tone: 'busy' });
  return notes;
}

/** As in "14 of 16 online · 1 out of service". */
export function tallyOf(stations: Station[]): string {
  const inService = stations.filter(({ outOfService }) => !outOfService);
  const online = inService.filter(({ health }) => health.online).length;
  const closed = stations.length - inService.length;
  return `${online} of ${inService.length} online${closed > 0 ? ` · ${closed} out of service` : ''}`;
}
