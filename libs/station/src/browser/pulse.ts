// The Worker takes its page's pulse, since it runs on when the page hangs. The page answers a
// message rather than keeping a timer, which a hidden tab would slow down.
import { HANDS_OFF } from '@podbay/sim';
import type { ControlsQueue } from '../input/controls-queue';
import { BEAT_MS, Silence } from '../silence';

/** After this long, whatever the pilot was last holding is let go. */
export const LET_GO_MS = 750;

/** Break the silence that it returns at every message from the page. */
export function takePulse(ask: () => void, controls: ControlsQueue): Silence {
  return new Silence((silentMs) => {
    if (silentMs === BEAT_MS) ask();
    if (silentMs === LET_GO_MS) controls.push(HANDS_OFF);
  });
}
