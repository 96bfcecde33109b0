// Pods with no screen, on real sockets, with bots at their controls.
import { itemAt, type Station, type StationAccept } from '@podbay/formats';
import { botFor } from '@podbay/sim';
import {
  dialConsole,
  newSecret,
  type Dialled,
  type HostOptions,
  type ScreenReport,
} from '@podbay/station';
import { setTimeout as delay } from 'node:timers/promises';
import type { ConsoleProcess } from './console-process';
import { PATIENCE } from './pages';

export type HeadlessPod = Dialled & Station & { secret: string };

export class HeadlessPods {
  private readonly pods: HeadlessPod[] = [];

  constructor(private readonly venue: ConsoleProcess) {}

  /** They are numbered from 1, in the order of their pairing. */
  at(number: number): HeadlessPod {
    return itemAt(this.pods, number - 1);
  }

  /** `url` may be a proxy's. */
  async pair(
    choices: Partial<StationAccept> = {},
    screen?: () => ScreenReport,
    url = this.venue.url,
    hooks: Pick<HostOptions, 'onSent' | 'onReceived'> = {},
  ): Promise<HeadlessPod> {
    const secret = newSecret();
    const dialled = dialConsole(url, { secret }, { pilotFor: botFor, screen, ...hooks });
    const signal = AbortSignal.timeout(PATIENCE.timeout);
    while (!dialled.station.status.pairingCode) await delay(PATIENCE.interval, null, { signal });
    const accept = { code: dialled.station.status.pairingCode, defaultRole: 'pod', ...choices };
    const pod = {
      ...dialled,
      secret,
      ...(await this.venue.call<Station>('POST', 'stations', accept)),
    };
    this.pods.push(pod);
    return pod;
  }

  async fillBay(bayId: number, count: number): Promise<void> {
    for (let paired = 0; paired < count; paired++) {
      await this.pair({ bayId, name: `Pod ${this.pods.length + 1}` });
    }
  }

  hangUp(): void {
    for (const pod of this.pods) pod.hangUp();
  }
}
