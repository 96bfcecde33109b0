// What a pod reads from its devices even with no mission: which it has, and a call for help.
import { isSupported, namesOf } from '../input/equipment';
import { buttonsDown } from '../input/gamepad';
import type { StationPage } from './station-page';

const HELP_KEY = 'KeyP';
/** Back and Start together, since every button has a job of its own. */
const HELP_BUTTONS = [8, 9];
const POLL_MS = 100;

export function watchDevices(station: StationPage): void {
  const used = new Set<string>();
  let reported = '';

  addEventListener('keydown', ({ code, repeat, ctrlKey, metaKey, altKey }) => {
    used.add('Keyboard');
    if (code === HELP_KEY && !repeat && !ctrlKey && !metaKey && !altKey) station.callForHelp();
  });
  addEventListener('pointermove', ({ pointerType }) => {
    if (pointerType === 'mouse') used.add('Mouse');
  });
  setInterval(() => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const isCalling = (pad: Gamepad): boolean =>
      isSupported(pad) && HELP_BUTTONS.every((button) => buttonsDown(pad).includes(button));
    if (pads.some(isCalling)) station.callForHelp();

    const controls = namesOf(used, pads);
    if (controls.join() !== reported) station.reportScreen({ controls });
    reported = controls.join();
  }, POLL_MS);
}
