// Connects the pod's RIO board and sign, for as long as its page is open.
import type { Devices, StationPage } from '@podbay/station/browser';
import { shallowRef } from 'vue';
import { Hardware } from './hardware';
import { webSerial } from './web-serial';

/** Null in a browser with no Web Serial. */
export const podHardware = shallowRef<Hardware | null>(null);

export function useHardware(station: StationPage, devices: Devices): void {
  const serial = webSerial();
  podHardware.value = serial ? new Hardware(serial, station, devices) : null;
}
