// How the link to a bay at another venue is doing, in the operator's words.
import type { Bay, Station } from '@podbay/formats';
import type { Status } from '../kit/tone';

/** SiteLink is made for 150 ms, and jitter can add 60. */
export const SLOW_SITELINK_MS = 250;

/** By the bay's middle station, since one slow PC says nothing of the link that they share. */
export function linkStatus(bay: Bay, stations: Station[]): Status {
  const online = stations.filter(({ bayId, health }) => bayId === bay.id && health.online);
  if (online.length === 0) return { label: 'No link', tone: 'bad' };
  const delays = online.flatMap(({ health }) => health.roundTripMs ?? []).sort((a, b) => a - b);
  const usual = delays[Math.floor((delays.length - 1) / 2)];
  if (usual === undefined) return { label: 'Linked', tone: 'good' };
  const figure = `${Math.round(usual / 10) * 10} ms`;
  return usual > SLOW_SITELINK_MS
    ? { label: `Slow, ${figure}`, tone: 'busy' }
    : { label: figure, tone: 'good' };
}
