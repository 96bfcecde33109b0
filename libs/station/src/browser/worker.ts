// A station's socket, clock and master run here, where a slow frame or a hidden tab cannot stall them.
import { dialConsole } from '../dial';
import { BLANK_SCREEN } from '../screen-report';
import type { Station } from '../station';
import type { ToPage, ToWorker } from './messages';
import { takePulse } from './pulse';
import { Relay } from './relay';

const post = (message: ToPage): void => postMessage(message);
let screen = BLANK_SCREEN;
let running: Station | undefined;
const relay = new Relay(post, () => running?.loaded?.host);
const pageSilence = takePulse(() => post({ type: 'pulse' }), relay.controls);

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  pageSilence.break();
  if (data.type === 'dial') running = run(data);
  else if (data.type === 'controls') relay.controls.push(data.controls);
  else if (data.type === 'help') running?.callForHelp();
  else if (data.type === 'screen') screen = data.screen;
});

function run({ consoleUrl, hello }: ToWorker & { type: 'dial' }): Station {
  return dialConsole(consoleUrl, hello, {
    ...relay.listeners,
    pilotFor: () => relay.pilot,
    screen: () => screen,
    pageSilenceMs: () => pageSilence.ms,
    onStatus: (status) => post({ type: 'status', status }),
    onReload: () => post({ type: 'reload' }),
    onDirection: (direction) => post({ type: 'direct', direction }),
    onReviewCommand: (command) => post({ type: 'review', command }),
    onMission(loaded) {
      const seat = (relay.seat = loaded?.seats[0] ?? null);
      post({
        type: 'mission',
        mission: loaded && { id: loaded.id, files: loaded.mission.files, seat },
      });
    },
    onAdvanced: () => relay.advance(),
  }).station;
}
