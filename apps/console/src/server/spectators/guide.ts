// What one spectator is told and shown, out of all that is listed.
import type { BayOnAir, Tuning, WatchClosure, WatchGuide } from '@podbay/formats';
import { choose } from './choose';
import type { Listing, Showing, Stream } from './listing';

export interface Ticket {
  tuning: Tuning;
  /** The mission that it was last shown, on this connection or the one before. */
  watchingId: number | undefined;
  /** Kept only while the console knows it. */
  authorization: string | undefined;
}

export function viewOf(
  listing: Listing,
  { tuning, watchingId, authorization }: Ticket,
): { guide: WatchGuide; stream: Stream | null } {
  const { venueName, watchOpen, showings, fault } = listing;
  if (fault === 'version') return { guide: closedGuide(listing, 'version'), stream: null };
  if (!watchOpen && !authorization) return { guide: closedGuide(listing, 'off'), stream: null };
  const open = showings.filter(({ isPublic }) => isPublic);
  // A station that names a trial or a drill may see it.
  const isByName = authorization && (tuning.missionId ?? tuning.bayId);
  const chosen = choose(isByName ? showings : open, tuning, watchingId);
  const onAir = chosen && {
    missionId: chosen.missionId,
    bayId: chosen.bay?.id ?? null,
    scores: chosen.scores,
    isVoid: chosen.isVoid,
  };
  return {
    guide: {
      venueName,
      settings: (chosen ?? listing).settings,
      closure: null,
      isCutOff: fault === 'silence',
      bays: baysOf(open),
      onAir: onAir ?? null,
    },
    stream: chosen?.stream ?? null,
  };
}

export function closedGuide({ venueName, settings }: Listing, closure: WatchClosure): WatchGuide {
  return { venueName, settings, closure, isCutOff: false, bays: [], onAir: null };
}

function baysOf(showings: readonly Showing[]): BayOnAir[] {
  const bays = new Map<number, BayOnAir>();
  for (const { bay, stage } of showings) {
    if (!bay || bays.get(bay.id)?.isLaunched) continue;
    bays.set(bay.id, { ...bay, isLaunched: stage !== 'boarding' });
  }
  return [...bays.values()].sort((a, b) => a.id - b.id);
}
