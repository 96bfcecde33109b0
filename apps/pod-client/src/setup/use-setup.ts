// What every part of the set-up screen needs: the devices as they move, and a way to save.
import type { StationSettings } from '@podbay/formats';
import { HANDS_OFF } from '@podbay/sim';
import type { Devices, Sample } from '@podbay/station/browser';
import { onScopeDispose, shallowRef, type Ref } from 'vue';

export function useSample(devices: Devices): Readonly<Ref<Sample>> {
  const sample = shallowRef<Sample>({ readings: new Map(), controls: HANDS_OFF, held: new Set() });
  onScopeDispose(devices.onSample((latest) => (sample.value = latest)));
  return sample;
}

/** Why it failed, if it does, is in `devices.saving`, which the screen shows. */
export function edit(devices: Devices, change: (now: StationSettings) => StationSettings): void {
  devices.saveSettings(change(devices.settings.value)).catch(() => undefined);
}
