// A station's stored settings: reading them, and passing them on to another pod.
import {
  MAX_DEVICES,
  stationSettingsSchema,
  type DeviceSettings,
  type StationSettings,
} from '@podbay/formats';
import type { Setup } from '../database/generated/client';

export const DEFAULT_SETTINGS = stationSettingsSchema.parse({});

export function settingsOf(setup: Setup | null): StationSettings {
  return (setup && stationSettingsSchema.safeParse(setup.settings).data) ?? DEFAULT_SETTINGS;
}

/**
 * A pod keeps what belongs to its own hardware: its serial ports, and each axis's travel and dead
 * zone. Which way an axis runs goes with the bindings, which would work backwards without it.
 */
export function copiedOnto(own: StationSettings, source: StationSettings): StationSettings {
  const builtInAtSource = own.devices
    .filter(({ calibrations }) => calibrations.length > 0)
    .filter(({ id }) => !source.devices.some((other) => other.id === id))
    .map(({ id, name }): DeviceSettings => ({ id, name, calibrations: [] }));
  const devices = [...source.devices, ...builtInAtSource].map((device) => {
    const measured = own.devices.find(({ id }) => id === device.id)?.calibrations ?? [];
    const unmeasured = device.calibrations
      .filter(({ axis, isInverted }) => isInverted && !measured.some((each) => each.axis === axis))
      .map((calibration) => ({ ...calibration, min: -1, centre: 0, max: 1 }));
    const kept = measured.map((calibration) => ({
      ...calibration,
      isInverted: device.calibrations.some(
        ({ axis, isInverted }) => axis === calibration.axis && isInverted,
      ),
    }));
    return { ...device, calibrations: [...kept, ...unmeasured] };
  });
  return { ...source, devices: devices.slice(0, MAX_DEVICES), serial: own.serial };
}
