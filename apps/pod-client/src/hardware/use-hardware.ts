// Connects the pod's RIO board and sign, and keeps them where the set-up screen can find them.
import {
  connectHardware,
  type Devices,
  type Hardware,
  type StationPage,
} from '@podbay/station/browser';
import { shallowRef } from 'vue';

/** Null in a browser with no Web Serial. */
export const podHardware = shallowRef<Hardware | null>(null);

export function useHardware(station: StationPage, devices: Devices): void {
  podHardware.value = connectHardware(station, devices);
}
