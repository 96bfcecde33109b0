// Sends a mission's frames from light pods on schedule, and times each to every other pod.
import { HostFrameCodec, itemAt, specOf, TICKS_PER_SECOND } from '@podbay/formats';
import { MILLISECONDS_PER_TICK, seededRandom } from '@podbay/sim';
import { setTimeout as delay } from 'node:timers/promises';
import { cpuMsOf } from '../usage';
import type { LightPod, Receipt } from './light-pod';
import { keyOf, type Speech, type Traffic } from './traffic';

const PATIENCE_MS = 60_000;

export interface Cue {
  /** From the mission's start. */
  dueMs: number;
  seat: number;
  bytes: Uint8Array;
  /** A ping has none, and goes with a report. */
  speech?: Speech;
  sentAtMs?: number;
}

/** One of a server's batches, as the first pod got it, and the keys of the speeches in it. */
export interface Delivery {
  bytes: Buffer;
  keys: Set<string>;
}

export interface Turn {
  delaysMs: number[];
  /** How many there would be if every frame had reached every other pod. */
  expected: number;
  /** The share of one core that the server took. */
  cpu: number;
}

/**
 * Each frame is due at a random moment of its tick, so that it waits for the next batch as long
 * whatever the phase of the server's timer.
 */
export function cuesOf({ speeches, endTick }: Traffic, epochs: number[]): Cue[] {
  const random = seededRandom(1);
  const codecs = epochs.map(() => new HostFrameCodec());
  const cues = speeches.map((speech): Cue => {
    const { seat, tick, packets } = speech;
    const epoch = itemAt(epochs, seat);
    const bytes = itemAt(codecs, seat).write({ kind: 'packets', epoch, packets });
    return { dueMs: (tick + random()) * MILLISECONDS_PER_TICK, seat, bytes, speech };
  });
  for (const [seat, codec] of codecs.entries()) {
    const phase = random();
    for (let id = 0; id * TICKS_PER_SECOND < endTick; id++) {
      cues.push({ dueMs: (id + phase) * 1000, seat, bytes: codec.write({ kind: 'ping', id }) });
    }
  }
  return cues.sort((a, b) => a.dueMs - b.dueMs);
}

/** Gives the share of a core that process `pid` took meanwhile. */
export async function replay(
  { fromTick, endTick }: Traffic,
  cues: Cue[],
  pods: LightPod[],
  { pid, startMs }: { pid: number | undefined; startMs: number },
): Promise<number> {
  const untilTick = (tick: number): Promise<void> =>
    delay(startMs + tick * MILLISECONDS_PER_TICK - performance.now());
  const read = (): { cpuMs: number; atMs: number } => ({
    cpuMs: cpuMsOf(pid),
    atMs: performance.now(),
  });
  const readings = Promise.all([fromTick, endTick].map((tick) => untilTick(tick).then(read)));

  for (const cue of cues) {
    while (performance.now() < startMs + cue.dueMs)
      await delay(startMs + cue.dueMs - performance.now());
    const pod = itemAt(pods, cue.seat);
    cue.sentAtMs = performance.now();
    pod.send(cue.bytes);
    if (!cue.speech) pod.report('running');
  }
  const both = await readings;
  const [first, last] = [itemAt(both, 0), itemAt(both, 1)];
  return (last.cpuMs - first.cpuMs) / (last.atMs - first.atMs);
}

/** A pod has had a batch only if it was sent the very bytes that the first pod read it from. */
export function delaysOf(
  { fromTick, endTick }: Traffic,
  cues: Cue[],
  pods: LightPod[],
  deliveries: Delivery[],
): Omit<Turn, 'cpu'> {
  const isTimed = ({ tick, packets }: Speech): boolean =>
    tick >= fromTick && tick < endTick && packets.some(({ kind }) => !specOf(kind).private);
  const timed = new Map(
    cues.flatMap((cue) =>
      cue.speech && isTimed(cue.speech) ? [[keyOf(cue.speech), cue] as const] : [],
    ),
  );
  const carried = deliveries.map(({ keys }) => [...keys].flatMap((key) => timed.get(key) ?? []));
  const delaysMs: number[] = [];
  for (const [seat, { receipts }] of pods.entries()) {
    for (const [index, { atMs }] of matching(receipts, deliveries).entries()) {
      for (const cue of itemAt(carried, index)) {
        if (cue.seat !== seat && cue.sentAtMs) delaysMs.push(atMs - cue.sentAtMs);
      }
    }
  }
  return { delaysMs, expected: timed.size * (pods.length - 1) };
}

/** The receipt of each delivery in turn. What lies between them is a pod's own, such as a pong. */
function matching(receipts: Receipt[], deliveries: Delivery[]): Receipt[] {
  const matched: Receipt[] = [];
  for (const receipt of receipts) {
    if (deliveries[matched.length]?.bytes.equals(receipt.bytes)) matched.push(receipt);
  }
  return matched;
}

/** Gives the first answer that is not empty. */
export async function until<T>(what: string, look: () => T | Promise<T>): Promise<NonNullable<T>> {
  for (
    const startMs = performance.now();
    performance.now() - startMs < PATIENCE_MS;
    await delay(10)
  ) {
    const found: T = await look();
    if (found) return found;
  }
  throw new Error(`The benchmark gave up waiting for ${what}.`);
}
