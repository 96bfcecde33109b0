// A solo flight runs here, apart from the station's Worker, which stays joined to the console.
import { loadMission } from '@podbay/sim';
import { LOOP_INTERVAL_MS } from '../dial';
import type { LocalRoom } from '../local-room';
import { launchSolo } from '../solo/flight';
import type { ToSoloWorker } from './messages';
import { Relay } from './relay';

let flight: LocalRoom | undefined;
const relay = new Relay(
  (news) => postMessage(news),
  () => flight?.host,
);

addEventListener('message', ({ data }: MessageEvent<ToSoloWorker>) => {
  if (data.type === 'controls') return relay.controls.push(data.controls);
  relay.seat = data.seat;
  const plan = { ...data, mission: loadMission(data.files) };
  flight = launchSolo(plan, relay.pilot, { ...relay.listeners, now: () => performance.now() });
});

setInterval(() => {
  flight?.advance();
  relay.advance();
}, LOOP_INTERVAL_MS);
