// What each device does until it is bound otherwise. One that is not known does nothing.
import type { StationSettings } from '@podbay/formats';
import type { BoundDevice, Device } from './device';
import { axis, bindingsOf, button, key, type Inputs } from './inputs';
import { thrustmasterInputs } from './thrustmaster';

const KEYS: Inputs = {
  forward: key('KeyW'),
  back: key('KeyS'),
  walk: [key('ShiftLeft'), key('ShiftRight')],
  turnLeft: key('KeyA'),
  turnRight: key('KeyD'),
  aimLeft: key('ArrowLeft'),
  aimRight: key('ArrowRight'),
  aimUp: key('ArrowUp'),
  aimDown: key('ArrowDown'),
  centreTorso: key('KeyC'),
  trigger1: [key('Space'), key('Mouse0')],
  trigger2: [key('KeyF'), key('Mouse2')],
  trigger3: [key('KeyG'), key('Mouse1')],
  lookLeft: key('KeyQ'),
  lookRight: key('KeyE'),
  lookBehind: key('KeyR'),
  lookDown: key('KeyZ'),
  panic: key('KeyX'),
  callOperator: key('KeyP'),
  targetNearest: key('KeyT'),
  targetNext: key('KeyY'),
  searchlight: key('KeyL'),
  thermalSight: key('KeyN'),
  voiceAssist: key('KeyM'),
  flush: key('KeyB'),
  clearJam: key('KeyJ'),
  dump: key('Backspace'),
  seekDown: key('Minus'),
  seekUp: key('Equal'),
  valve1: key('Digit1'),
  valve2: key('Digit2'),
  valve3: key('Digit3'),
  valve4: key('Digit4'),
  valve5: key('Digit5'),
  valve6: key('Digit6'),
};

const STANDARD_GAMEPAD: Inputs = {
  forward: axis(1, 'below'),
  back: axis(1, 'above'),
  turnLeft: axis(0, 'below'),
  turnRight: axis(0, 'above'),
  aimLeft: axis(2, 'below'),
  aimRight: axis(2, 'above'),
  aimUp: axis(3, 'below'),
  aimDown: axis(3, 'above'),
  centreTorso: [button(4), button(11)],
  trigger1: button(7),
  trigger2: button(6),
  trigger3: button(5),
  lookLeft: button(14),
  lookRight: button(15),
  lookBehind: button(13),
  lookDown: button(12),
  panic: button(1),
  // Back and Start together, since every button has a job of its own.
  callOperator: { kind: 'button', button: 8, with: 9 },
  targetNearest: button(10),
  targetNext: button(3),
  searchlight: button(8),
  thermalSight: button(9),
  flush: button(0),
  clearJam: button(2),
};

export function bindDevices(devices: readonly Device[], settings: StationSettings): BoundDevice[] {
  return devices.map((device) => {
    const { bindings, calibrations = [] } =
      settings.devices.find(({ id }) => id === device.id) ?? {};
    if (bindings) return { ...device, source: 'saved', bindings, calibrations };
    const inputs = profileOf(device, devices);
    const source = inputs ? 'profile' : 'none';
    return { ...device, source, bindings: bindingsOf(inputs ?? {}), calibrations };
  });
}

function profileOf(device: Device, rig: readonly Device[]): Inputs | undefined {
  if (device.layout === 'keyboard') return KEYS;
  return device.layout === 'standard' ? STANDARD_GAMEPAD : thrustmasterInputs(device, rig);
}
