// Changes to a station's bindings and calibrations. Each returns new settings.
import type {
  Action,
  AxisTravel,
  Binding,
  Calibration,
  DeviceSettings,
  Input,
  StationSettings,
} from '@podbay/formats';
import { calibrationOf } from './axes';
import type { BoundDevice } from './device';
import { isLever } from './labels';

const OPPOSITES: readonly (readonly Action[])[] = [
  ['forward', 'back'],
  ['turnLeft', 'turnRight'],
  ['aimLeft', 'aimRight'],
  ['aimUp', 'aimDown'],
];
const REVERSED: Record<AxisTravel, AxisTravel> = {
  above: 'below',
  below: 'above',
  rising: 'falling',
  falling: 'rising',
};

/**
 * The input takes the place of the action's others on that device, and gives up what it did before.
 * Half of a centred axis brings its other half to the opposite action.
 */
export function bind(
  settings: StationSettings,
  device: BoundDevice,
  action: Action,
  caught: Input,
): StationSettings {
  const isInverted = caught.kind === 'axis' && calibrationOf(device, caught.axis).isInverted;
  const input = isInverted ? reversed(caught) : caught;
  const opposite = OPPOSITES.find((pair) => pair.includes(action))?.find((one) => one !== action);
  const added: Binding[] = [{ action, input }];
  if (opposite && input.kind === 'axis' && !isLever(input))
    added.push({ action: opposite, input: reversed(input) });
  const kept = device.bindings.filter((old) => !added.some((binding) => displaces(binding, old)));
  return change(settings, device, { bindings: [...kept, ...added] });
}

export function unbind(
  settings: StationSettings,
  device: BoundDevice,
  binding: Binding,
): StationSettings {
  return change(settings, device, { bindings: device.bindings.filter((one) => one !== binding) });
}

export function calibrate(
  settings: StationSettings,
  device: BoundDevice,
  calibrations: readonly Calibration[],
): StationSettings {
  const kept = device.calibrations.filter((old) => calibrations.every((c) => c.axis !== old.axis));
  return change(settings, device, { calibrations: [...kept, ...calibrations] });
}

/** Back to its built-in profile, if it has one. */
export function reset(settings: StationSettings, deviceId: string): StationSettings {
  return { ...settings, devices: settings.devices.filter(({ id }) => id !== deviceId) };
}

function change(
  settings: StationSettings,
  { id, name }: BoundDevice,
  changes: Partial<DeviceSettings>,
): StationSettings {
  const saved = settings.devices.find((device) => device.id === id);
  const changed = { id, name, calibrations: [], ...saved, ...changes };
  return { ...settings, devices: [...reset(settings, id).devices, changed] };
}

function reversed(input: Input): Input {
  return input.kind === 'axis' ? { ...input, travel: REVERSED[input.travel] } : input;
}

function displaces({ action, input }: Binding, old: Binding): boolean {
  // An action may have both a key and a mouse button.
  if (action === old.action) return isMouse(input) === isMouse(old.input);
  if (input.kind !== 'axis' || old.input.kind !== 'axis')
    return JSON.stringify(input) === JSON.stringify(old.input);
  const overlaps = input.travel === old.input.travel || isLever(input) || isLever(old.input);
  return input.axis === old.input.axis && overlaps;
}

function isMouse(input: Input): boolean {
  return input.kind === 'key' && input.code.startsWith('Mouse');
}
