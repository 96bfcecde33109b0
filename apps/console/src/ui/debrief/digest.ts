// What the console shows of a spool. It is read in the operator's browser, so that a running mission
// never waits for it.
import { readSpool, spoolName, type SpoolId } from '@podbay/formats';
import { awardsOf, killsIn, Playback, scoreLinesOf, scoreRaceOf, toSeconds } from '@podbay/sim';
import { useQuery } from '@tanstack/vue-query';
import { computed } from 'vue';
import type { Query } from '../api/queries';
import { debriefApi } from './api';

export interface PilotDigest {
  callsign: string;
  color: string;
  /** As it was flown, before any correction. */
  score: number;
  lines: { seconds: number; points: number; words: string }[];
}

export interface Digest {
  lengthSeconds: number;
  cameraCount: number;
  /** By seat. */
  pilots: PilotDigest[];
  /** Each side's score from each time on. */
  graphs: { color: string; steps: { seconds: number; score: number }[] }[];
  killSeconds: number[];
  leadChanges: { seconds: number; color: string }[];
}

/** With no spool, it never has an answer. */
export function useDigest(spool: () => SpoolId | null): Query<Digest> {
  const id = computed(spool);
  return useQuery({
    queryKey: ['spool digest', id],
    queryFn: async ({ queryKey }) => {
      const wanted = queryKey[1] as SpoolId;
      return digestOf(new Playback(readSpool(await debriefApi.spool(wanted), spoolName(wanted))));
    },
    enabled: () => id.value !== null,
    staleTime: 'static',
  });
}

function digestOf(playback: Playback): Digest {
  const { mission, endTick } = playback;
  const scoreLines = scoreLinesOf(playback);
  const { runners, leadChanges } = scoreRaceOf(mission.seats, awardsOf(playback));
  return {
    lengthSeconds: toSeconds(endTick),
    cameraCount: mission.cameras.length,
    pilots: mission.seats.map(({ index, callsign, color }) => {
      const lines = scoreLines
        .filter(({ seat }) => seat === index)
        .map(({ tick, points, words }) => ({ seconds: toSeconds(tick), points, words }));
      return { callsign, color, lines, score: lines.reduce((sum, { points }) => sum + points, 0) };
    }),
    graphs: runners.map(({ color, steps }) => ({
      color,
      steps: steps.map(({ tick, score }) => ({ seconds: toSeconds(tick), score })),
    })),
    killSeconds: [...playback.batches()]
      .flatMap((frame) => killsIn(frame, endTick))
      .map(({ tick }) => toSeconds(tick)),
    leadChanges: leadChanges.map(({ tick, runner }) => ({
      seconds: toSeconds(tick),
      color: runner.color,
    })),
  };
}
