// The bare relay's turns.
import { itemAt } from '@podbay/formats';
import { MILLISECONDS_PER_TICK } from '@podbay/sim';
import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { LightPod } from './light-pod';
import { cuesOf, delaysOf, replay, until, type Cue, type Delivery, type Turn } from './replay';
import { keyOf, type Traffic } from './traffic';

/** Before each frame in a batch: its seat, and two bytes of length. */
const HEAD_BYTES = 3;

export class BareSide {
  private constructor(
    private readonly relay: ChildProcess,
    private readonly port: number,
  ) {}

  static async open(program: URL): Promise<BareSide> {
    const relay = fork(program);
    const [port] = (await once(relay, 'message')) as [number];
    return new BareSide(relay, port);
  }

  async takeTurn(traffic: Traffic): Promise<Turn> {
    const seats = [...traffic.addresses.keys()];
    const pods = await Promise.all(
      seats.map((seat) => LightPod.dial(`ws://127.0.0.1:${this.port}/${seat}`)),
    );
    const endMs = traffic.endTick * MILLISECONDS_PER_TICK;
    const cues = cuesOf(traffic, seats).filter(({ dueMs }) => dueMs < endMs);
    const startMs = performance.now();
    const cpu = await replay(traffic, cues, pods, { pid: this.relay.pid, startMs });
    const bytes = cues.reduce((sum, cue) => sum + HEAD_BYTES + cue.bytes.length, 0);
    await until('the last batch', () =>
      pods.every(
        ({ receipts }) => receipts.reduce((sum, each) => sum + each.bytes.length, 0) === bytes,
      ),
    );
    for (const pod of pods) pod.hangUp();
    return { ...delaysOf(traffic, cues, pods, deliveriesTo(itemAt(pods, 0), cues)), cpu };
  }

  close(): void {
    this.relay.kill();
  }
}

/** Each seat's frames must come whole, and in the order of its cues. */
function deliveriesTo({ receipts }: LightPod, cues: Cue[]): Delivery[] {
  const awaited: Cue[][] = [];
  for (const cue of cues) (awaited[cue.seat] ??= []).push(cue);
  return receipts.map(({ bytes }) => {
    const keys = new Set<string>();
    for (let at = 0; at < bytes.length;) {
      const cue = itemAt(awaited, bytes.readUInt8(at)).shift();
      const frame = bytes.subarray(at + HEAD_BYTES, at + HEAD_BYTES + bytes.readUInt16BE(at + 1));
      if (!cue || !frame.equals(cue.bytes)) throw new Error('The bare relay changed a frame.');
      if (cue.speech) keys.add(keyOf(cue.speech));
      at += HEAD_BYTES + frame.length;
    }
    return { bytes, keys };
  });
}
