// Samples the page's keyboard, mouse and gamepads, and sends the controls to the Worker.
import { HANDLING, HANDS_OFF } from '@podbay/sim';
import { shallowRef, type ShallowRef } from 'vue';
import { isSupported } from '../input/equipment';
import { buttonsDown, readGamepad } from '../input/gamepad';
import { Keyboard } from '../input/keyboard';
import { mergeControls } from '../input/merge';
import { Mouse } from '../input/mouse';
import { SoftKeys, type Panel } from '../input/soft-keys';
import type { LiveFeed } from './live-feed';
import type { StationPage } from './station-page';

export interface Devices {
  readonly hasGamepad: Readonly<ShallowRef<boolean>>;
  /** The mouse aims only once a click has given it to the page. */
  readonly hasMouse: Readonly<ShallowRef<boolean>>;
}

export function readDevices(station: StationPage): Devices {
  const [keyboard, mouse, softKeys] = [new Keyboard(), new Mouse(), new SoftKeys()];
  const [hasGamepad, hasMouse] = [shallowRef(false), shallowRef(false)];

  const sample = (): void => {
    const now = performance.now();
    const pads = navigator
      .getGamepads()
      .filter((pad) => pad !== null)
      .filter(isSupported);
    hasGamepad.value = pads.length > 0;
    const down = [...keyboard.codesDown, ...pads.flatMap(buttonsDown)];
    const commands = softKeys.read(down, panelOf(station.feed.value));
    const others = [{ ...HANDS_OFF, ...mouse.read(now), commands }, ...pads.map(readGamepad)];
    station.sendControls(others.reduce(mergeControls, keyboard.read(now)));
  };
  // A change is sent at once, so that the shortest tap is never missed between two ticks.
  const on = <Type extends keyof WindowEventMap>(
    type: Type,
    handle: (event: WindowEventMap[Type]) => void,
  ): void =>
    addEventListener(type, (event) => {
      handle(event);
      sample();
    });

  on('keydown', ({ code, ctrlKey, metaKey, altKey }) => {
    if (!ctrlKey && !metaKey && !altKey) keyboard.press(code, performance.now());
  });
  on('keyup', ({ code }) => keyboard.release(code));
  on('mousedown', ({ button }) => {
    if (hasMouse.value) keyboard.press(`Mouse${button}`, performance.now());
  });
  on('mouseup', ({ button }) => keyboard.release(`Mouse${button}`));
  on('blur', () => keyboard.releaseAll());
  addEventListener('mousemove', ({ movementX, movementY }) => {
    if (hasMouse.value) mouse.move(movementX, movementY);
  });
  document.addEventListener(
    'pointerlockchange',
    () => (hasMouse.value = document.pointerLockElement !== null),
  );
  station.onTick(sample);
  return { hasGamepad, hasMouse };
}

function panelOf(feed: LiveFeed | null): Panel | null {
  const seat = feed?.instruments && feed.mission.seats[feed.seat ?? -1];
  if (!seat) return null;
  const loops = seat.blueprint.parts.filter(({ className }) => className === 'Condenser');
  return { handling: HANDLING[seat.experience], loops: loops.map(({ name }) => name) };
}
