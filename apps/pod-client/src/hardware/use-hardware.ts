// Connects the pod's RIO board and sign.
import type { Devices, StationPage } from '@podbay/station/browser';

export function useHardware(_station: StationPage, _devices: Devices): void {}
