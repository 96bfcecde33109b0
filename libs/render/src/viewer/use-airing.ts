// Puts a live feed on air, and keeps it there through an amended egg.
import type { BroadcastSettings, LogFrame } from '@podbay/formats';
import { Airing, type Mission } from '@podbay/sim';
import { onWatcherCleanup, shallowRef, watch, type ShallowRef } from 'vue';

/** What a station's `LiveFeed` and a spectator's have to offer. */
export interface LiveSource {
  readonly missionId: number;
  readonly mission: Mission;
  roomTickNow(): number;
  /** The listener first hears a snapshot of all that came before. Returns what stops it. */
  onFrame(listener: (frame: LogFrame) => void): () => void;
}

/** A mission keeps the settings that it was launched with. */
export function useAiring(
  feed: () => LiveSource | null,
  settings: () => BroadcastSettings,
): Readonly<ShallowRef<Airing | null>> {
  const airing = shallowRef<Airing | null>(null);
  const restarts = shallowRef(0);
  let source: LiveSource | null = null;
  const clocks = { roomTick: () => source?.roomTickNow() ?? 0, now: () => performance.now() };

  function tuneTo(next: LiveSource | null): void {
    const current = airing.value;
    const isUnderWay = current?.isLaunched && next?.missionId === source?.missionId;
    source = next;
    if (next && isUnderWay) current.seatLatecomers(next.mission);
    else airing.value = next && new Airing(next.mission, { ...settings() }, clocks);
    if (next) onWatcherCleanup(next.onFrame((frame) => airing.value?.hear(frame)));
  }

  watch([() => settings().director, () => settings().delaySeconds], () => {
    if (!airing.value?.isLaunched) restarts.value++;
  });
  watch([feed, restarts], ([next]) => tuneTo(next), { immediate: true });
  return airing;
}
