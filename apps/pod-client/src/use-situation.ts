// Keeps a pod's situation up to date, and wakes the page only when it has changed.
import { isSame } from '@podbay/render';
import { promptOf, type Prompt } from '@podbay/sim';
import type { StationPage } from '@podbay/station/browser';
import { shallowRef, watch, type ShallowRef } from 'vue';
import { situationOf, type Situation } from './situation';

/** Words need not change as often as the picture does. */
export const TICKS_PER_READING = 4;

export function useSituation(
  station: Pick<StationPage, 'feed' | 'onTick'>,
): Readonly<ShallowRef<Situation | null>> {
  const situation = shallowRef<Situation | null>(null);
  let prompt: Prompt | null = null;
  let ticks = 0;

  station.onTick(() => {
    const feed = station.feed.value;
    if (!feed) return;
    const { world, seat, instruments } = feed;
    if (seat !== null) {
      const attributes = instruments?.attributes ?? null;
      prompt = promptOf(prompt, { world, seat, tick: feed.now().tick, attributes });
    }
    if (situation.value && ++ticks % TICKS_PER_READING !== 0) return;
    const latest = situationOf(feed, prompt);
    if (!isSame(latest, situation.value)) situation.value = latest;
  });
  // An amended egg brings another feed of the same mission, and the cockpit stays up through it.
  watch(
    () => station.feed.value?.missionId,
    () => (situation.value = prompt = null),
    { flush: 'sync' },
  );
  return situation;
}
