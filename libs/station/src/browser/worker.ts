// A station's socket, clock and master run here, where a slow frame or a hidden tab cannot stall them.
import { seatOf, type LogFrame, type Packet } from '@podbay/formats';
import { motionOf } from '@podbay/sim';
import { ControlsQueue } from '../input/controls-queue';
import { dialConsole } from '../dial';
import { BLANK_SCREEN } from '../screen-report';
import type { Station } from '../station';
import { sharedNow, type ToPage, type ToWorker } from './messages';
import { Readings } from './readings';

/** The page has these of its own mech at once, and so is spared their echo from the room. */
const OWN_KINDS: readonly Packet['kind'][] = ['motion', 'fire', 'flight', 'impact'];

const post = (message: ToPage): void => postMessage(message);
const controls = new ControlsQueue();
const readings = new Readings();
let screen = BLANK_SCREEN;
let running: Station | undefined;

addEventListener('message', ({ data }: MessageEvent<ToWorker>) => {
  if (data.type === 'dial') running = run(data);
  else if (data.type === 'controls') controls.push(data.controls);
  else if (data.type === 'help') running?.callForHelp();
  else screen = data.screen;
});

function run({ consoleUrl, hello }: ToWorker & { type: 'dial' }): Station {
  let seat: number | null = null;
  let posted = { roomTick: -1, tick: -1 };

  const isEcho = (packet: Packet): boolean =>
    OWN_KINDS.includes(packet.kind) && seatOf(packet) === seat;
  const postOwn = (packets: Packet[]): void =>
    post({
      type: 'frame',
      frame: { kind: 'batch', tick: station.loaded?.host.tick ?? 0, packets },
    });

  const { station } = dialConsole(consoleUrl, hello, {
    pilotFor: () => () => controls.take(),
    screen: () => screen,
    onStatus: (status) => post({ type: 'status', status }),
    onReload: () => post({ type: 'reload' }),
    onMission(loaded) {
      seat = loaded?.seats[0] ?? null;
      post({
        type: 'mission',
        mission: loaded && { id: loaded.id, files: loaded.mission.files, seat },
      });
    },
    onReceived(frame: LogFrame) {
      const packets = frame.packets.filter(
        (packet) => frame.kind === 'snapshot' || !isEcho(packet),
      );
      post({ type: 'frame', frame: { ...frame, packets } });
    },
    onSent: (packets) => postOwn(packets.filter(isEcho)),
    onAdvanced() {
      const host = station.loaded?.host;
      const roomTick = host?.roomTick ?? null;
      if (!host || roomTick === null || Math.floor(roomTick) === posted.roomTick) return;

      const mech = host.masters[0]?.mech;
      if (mech && host.tick !== posted.tick) postOwn([motionOf(mech, host.tick)]);
      const instruments = mech
        ? { attributes: readings.newsOf(mech), contacts: mech.chassis.signals.contacts }
        : null;
      post({ type: 'tick', roomTick, at: sharedNow(), instruments });
      posted = { roomTick: Math.floor(roomTick), tick: host.tick };
    },
  });
  return station;
}
