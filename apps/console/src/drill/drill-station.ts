// A headless station on a real socket, with a bot at its controls if it is a pod.
import type { ScoreRow, StationRole } from '@podbay/formats';
import { botFor, scoresOf } from '@podbay/sim';
import { dialConsole, newSecret, type Dialled, type Station } from '@podbay/station';
import type { RelayMeter } from './relay-meter';

export class DrillStation {
  receivedBytes = 0;
  private readonly dialled: Dialled;
  private lostItsLink = false;

  constructor(
    consoleUrl: string,
    readonly address: string,
    readonly role: StationRole,
    meter: RelayMeter,
  ) {
    this.dialled = dialConsole(
      consoleUrl,
      { secret: newSecret(), suggestedRole: role },
      {
        pilotFor: botFor,
        onSent: (packets) => meter.sent(packets),
        onReceived: ({ kind, packets }) => kind === 'batch' && meter.received(packets),
        onBytes: (count) => (this.receivedBytes += count),
        onStatus: ({ online }) => (this.lostItsLink ||= !online),
      },
    );
  }

  get station(): Station {
    return this.dialled.station;
  }

  /** What its own world came to. Only one that can have missed the end may take the console's word. */
  finalScores(): ScoreRow[] | null {
    const { loaded, status } = this.station;
    if (loaded?.host.world.latest('final')) return scoresOf(loaded.host.world);
    const isExcused = this.lostItsLink || this.role === 'review';
    return isExcused ? (status.orders?.assignment?.scores ?? null) : null;
  }

  hangUp(): void {
    this.dialled.hangUp();
  }
}
