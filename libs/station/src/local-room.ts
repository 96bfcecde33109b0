// A mission with no network: a room, and one host beside it that masters every seat.
import { Room, type Mission, type RoomOptions } from '@podbay/sim';
import { Host, type HostOptions } from './host';

export class LocalRoom {
  readonly room: Room;
  readonly host: Host;

  constructor(mission: Mission, options: HostOptions & RoomOptions) {
    const seats = mission.seats.map(({ index }) => index);
    this.room = new Room(mission, options);
    this.host = new Host(mission, seats, (frame) => link.receive(frame), options);
    const link = this.room.connect({
      seats,
      send: (frame) => this.host.receive(frame),
      drop(reason) {
        throw new Error(`The room dropped its own host: ${reason}`);
      },
    });
    this.host.join();
  }

  /** Call this at least once a tick. */
  advance(): void {
    this.host.advance();
    this.room.advance();
  }
}
