// A relay's audience, which can be made larger, and watched for a while.
import { itemAt } from '@podbay/formats';
import { setTimeout as delay } from 'node:timers/promises';
import { LightPhone, TimingPhone } from './phones';

/** Fewer than a listening socket's backlog. */
const DIALLING_AT_ONCE = 400;
const SPECTATORS_PER_TIMER = 250;
/** A page plays on through twice this. */
export const LATE_MS = 1000;

export interface Service {
  /** From a chunk's cutting on the console to its arrival, p99. */
  ageMs: number;
  /** The share of the spectators who never waited `LATE_MS` for a message. */
  onTime: number;
  /** For one spectator: the chunks alone, and all that its connection carried. */
  streamBytes: number;
  wireBytes: number;
}

export class Crowd {
  private readonly light: LightPhone[] = [];
  private readonly timers: TimingPhone[] = [];

  /** `originMs` is when the room opened, by this process's clock. */
  constructor(
    private readonly url: string,
    private readonly originMs: number,
  ) {}

  get size(): number {
    return this.light.length + this.timers.length;
  }

  /** Says whether they were all in by the deadline. */
  async growTo(size: number, deadlineMs: number): Promise<boolean> {
    const dialOneByOne = async (): Promise<void> => {
      while (this.size < size && performance.now() < deadlineMs) {
        if (this.size % SPECTATORS_PER_TIMER === 0) this.timers.push(new TimingPhone(this.url));
        else await itemAt(this.light, this.light.push(new LightPhone(this.url)) - 1).settled;
      }
    };
    const dialling = Promise.all(Array.from({ length: DIALLING_AT_ONCE }, dialOneByOne));
    const timeUp = delay(Math.max(0, deadlineMs - performance.now()), false, { ref: false });
    if (!(await Promise.race([dialling, timeUp]))) return false;
    // A newcomer's first chunks are from before its delayed picture, and are old by design.
    await delay(LATE_MS);
    return this.size === size;
  }

  async watch(ms: number): Promise<Service> {
    const { light, timers } = this;
    for (const phone of [...light, ...timers]) phone.reset();
    const bytesBefore = itemAt(light, 0).bytes;
    await delay(ms);
    const offsets = timers.flatMap(({ offsetsMs }) => offsetsMs).sort((a, b) => a - b);
    return {
      ageMs: (offsets[Math.floor(0.99 * offsets.length)] ?? Infinity) - this.originMs,
      onTime: light.filter(({ longestWaitMs }) => longestWaitMs < LATE_MS).length / light.length,
      streamBytes: itemAt(timers, 0).streamBytes,
      wireBytes: itemAt(light, 0).bytes - bytesBefore,
    };
  }

  leave(): void {
    for (const phone of this.light) phone.hangUp();
    for (const { link } of this.timers) link.hangUp();
  }
}
