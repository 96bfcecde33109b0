// A real host with one master, which hears what a flight's pod heard and is worked as that was.
import { itemAt } from '@podbay/formats';
import { MILLISECONDS_PER_TICK } from '@podbay/sim';
import { Host } from '@podbay/station';
import { POD_SEAT, type Flight, type Turn } from './flight';

export class LonePod {
  readonly host: Host;
  private ticks = 0;
  private controlsRead = 0;
  private sentBytes = 0;

  constructor(private readonly flight: Flight) {
    this.host = new Host(flight.mission, [POD_SEAT], ({ length }) => (this.sentBytes += length), {
      now: () => this.ticks * MILLISECONDS_PER_TICK,
      // A pod's pilot is a person, whose thinking costs it nothing.
      pilotFor: () => () => itemAt(flight.controls, this.controlsRead++),
    });
    this.host.join();
  }

  /** Decodes the room's batch, feeds the world, steps the master, and encodes what that says. */
  run({ heard }: Turn): void {
    this.ticks++;
    for (const bytes of heard) this.host.receive(bytes);
    this.host.advance();
  }

  /** After the last turn. */
  checkFlewTheSame(): void {
    if (this.sentBytes === this.flight.sentBytes) return;
    throw new Error(`The pod sent ${this.sentBytes} bytes, and in flight ${this.flight.sentBytes}`);
  }
}
