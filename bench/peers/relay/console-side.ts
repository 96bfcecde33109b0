// The built console's turns: it loads, launches, records and scores the mission, with a desk open.
import {
  HostFrameCodec,
  isFromMaster,
  itemAt,
  RoomFrameCodec,
  WIRE_VERSION,
  type MissionView,
  type RoomFrame,
  type ScoreRow,
} from '@podbay/formats';
import { MILLISECONDS_PER_TICK } from '@podbay/sim';
import { newSecret } from '@podbay/station';
import { setTimeout as delay } from 'node:timers/promises';
import { ConsoleProcess, SHORT_COUNTDOWN } from '../../../e2e/support/console-process';
import { DeskSocket } from '../../../e2e/support/desk-socket';
import { report } from '../../progress';
import { LightPod } from './light-pod';
import { cuesOf, delaysOf, replay, until, type Delivery, type Turn } from './replay';
import { keyOf, type Traffic } from './traffic';

/** As a venue runs it. The one that tests get would poll a file ten times a second. */
const NO_PRELOAD = 'data:text/javascript,';

export class ConsoleSide {
  /** Of the stations that have been paired, by address. */
  private readonly secrets = new Map<string, string>();

  private constructor(private readonly venue: ConsoleProcess) {}

  static async open(): Promise<ConsoleSide> {
    const args = [...SHORT_COUNTDOWN, '--no-mdns'];
    return new ConsoleSide(await ConsoleProcess.open(args, { preload: NO_PRELOAD }));
  }

  async takeTurn(traffic: Traffic): Promise<Turn & { scores: ScoreRow[] }> {
    const { venue } = this;
    const pods: LightPod[] = [];
    for (const address of traffic.addresses) pods.push(await this.dial(address));
    const { id } = await venue.call<MissionView>('POST', 'missions', { egg: traffic.egg });
    await venue.call('POST', `missions/${id}/load`);
    const cues = cuesOf(traffic, await Promise.all(pods.map((pod) => join(pod, id))));
    const desk = new DeskSocket(venue);
    await until('the desk', () => desk.desk);

    await venue.launchWhenReady(id);
    const first = itemAt(pods, 0);
    const startMs = await startOf(first);
    const cpu = await replay(traffic, cues, pods, { pid: venue.pid, startMs });
    const scores = await until('the results', async () => {
      await delay(200);
      const { state, scores } = await venue.call<MissionView>('GET', `missions/${id}`);
      return state === 'finished' ? scores : null;
    });
    // Such as of answers that overtook their claims, in a stall of the machine.
    const alarm = desk.alarms?.find(({ message }) => message.includes(`mission ${id}`));
    if (alarm) report(`The console says: ${alarm.message}`);
    desk.close();
    for (const pod of pods) pod.hangUp();
    return { ...delaysOf(traffic, cues, pods, deliveriesTo(first)), cpu, scores };
  }

  close(): Promise<void> {
    return this.venue.close();
  }

  private async dial(address: string): Promise<LightPod> {
    const url = `${this.venue.url.replace('http', 'ws')}/socket.io/?EIO=4&transport=websocket`;
    const secret = this.secrets.get(address) ?? newSecret();
    const pod = await LightPod.dial(url, { secret, wireVersion: WIRE_VERSION });
    if (this.secrets.has(address)) return pod;
    const { code } = await until('a pairing code', () => pod.messages.pair);
    await this.venue.call('POST', 'stations', { code, address, name: address });
    this.secrets.set(address, secret);
    return pod;
  }
}

/** Gives its epoch. */
async function join(pod: LightPod, missionId: number): Promise<number> {
  await until('an egg', () => pod.messages.orders?.orders.assignment?.missionId === missionId);
  pod.send(new HostFrameCodec().write({ kind: 'join' }));
  const { epoch } = await until('a snapshot', () =>
    framesOf(pod).find((frame) => frame.kind === 'snapshot'),
  );
  pod.report('ready');
  return epoch;
}

/** When the mission's clock will start, by this process's. */
async function startOf(pod: LightPod): Promise<number> {
  pod.send(new HostFrameCodec().write({ kind: 'ping', id: 0 }));
  const { roomTick } = await until('a pong', () =>
    framesOf(pod).find((frame) => frame.kind === 'pong'),
  );
  const { startRoomTick } = await until('the schedule', () =>
    framesOf(pod)
      .flatMap((frame) => (frame.kind === 'batch' ? frame.packets : []))
      .find((packet) => packet.kind === 'schedule'),
  );
  return performance.now() + (startRoomTick - roomTick) * MILLISECONDS_PER_TICK;
}

function framesOf({ receipts }: LightPod): RoomFrame[] {
  const codec = new RoomFrameCodec();
  return receipts.flatMap(({ bytes }) => codec.read(bytes));
}

function deliveriesTo({ receipts }: LightPod): Delivery[] {
  const codec = new RoomFrameCodec();
  return receipts.flatMap(({ bytes }) => {
    const [frame] = codec.read(bytes);
    if (frame?.kind !== 'batch') return [];
    return { bytes, keys: new Set(frame.packets.filter(isFromMaster).map(keyOf)) };
  });
}
