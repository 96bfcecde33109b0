// A pod's real cockpit, with its displays and notices, on a station that the benchmark ticks by hand.
import { UNCONNECTED } from '@podbay/station';
import { readDevices, type StationPage } from '@podbay/station/browser';
import { defineComponent, h, shallowRef } from 'vue';
import CockpitNotices from '../../apps/pod-client/src/CockpitNotices.vue';
import CockpitView from '../../apps/pod-client/src/CockpitView.vue';
import type { PilotFeed } from '../../apps/pod-client/src/pilot-view';
import { useSituation } from '../../apps/pod-client/src/use-situation';

export const feed = shallowRef<PilotFeed | null>(null);

const listeners = new Set<() => void>();
const ignore = (): void => undefined;
const station = {
  feed,
  status: shallowRef(UNCONNECTED),
  solo: shallowRef(null),
  reportScreen: ignore,
  sendControls: ignore,
  onTick(listener: () => void) {
    listeners.add(listener);
    return () => listeners.delete(listener);
  },
} as unknown as StationPage;
/** Sampling them is no part of drawing, so they are given no ticks. */
const devices = readDevices({ ...station, onTick: () => ignore });

export function stepTick(): void {
  for (const listener of listeners) listener();
}

export const Pod = defineComponent(() => {
  const situation = useSituation(station);
  const onFault = (message: string | null): void => {
    if (message) throw new Error(message);
  };
  return () => {
    const seats = feed.value?.mission.seats ?? [];
    const [seat, pilot] = [seats[feed.value?.seat ?? -1], situation.value?.pilot];
    const notices = { situation: situation.value, pilot, seat, devices, pilots: seats.length };
    return h('div', [
      h(CockpitView, { station, devices, bare: false, onFault }),
      seat && pilot && h(CockpitNotices, { ...notices, heldByOperator: false }),
    ]);
  };
});
