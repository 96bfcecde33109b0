// A launched room on a fake clock, with a master in every seat and no network between them.
import {
  concatBytes,
  HostFrameCodec,
  readJournal,
  readSpool,
  RoomFrameCodec,
  writeSpool,
  type Egg,
  type EggHost,
  type Journal,
} from '@podbay/formats';
import { HANDS_OFF, type Controls } from '../mech/controls';
import { Playback } from '../playback/playback';
import { Master } from '../replication/master';
import { missionOf } from '../testing';
import { MILLISECONDS_PER_TICK, toTicks } from '../time';
import { World } from '../world/world';
import { Room } from './room';

export class TestFlight {
  room: Room;
  masters: Master[] = [];
  private ticks = 0;
  private readonly journal: Uint8Array[] = [];
  private readonly options = {
    now: () => this.ticks * MILLISECONDS_PER_TICK,
    journal: (bytes: Uint8Array) => void this.journal.push(bytes),
  };
  private host = { catchUp: (): void => undefined, leave: (): void => undefined };

  constructor(
    hosts: Partial<EggHost>[],
    egg: Partial<Egg> = {},
    private readonly controls: Controls = HANDS_OFF,
  ) {
    this.room = new Room(missionOf(hosts, egg), this.options);
    this.join();
    this.room.launch(0);
  }

  /** A fresh host takes over every seat. */
  join(): void {
    const { room } = this;
    const world = new World(room.world.mission);
    const seats = world.mission.seats.map(({ index }) => index);
    const [reader, writer] = [new RoomFrameCodec(), new HostFrameCodec()];
    let [epoch, tick] = [0, 0];
    const send = (bytes: Uint8Array): void => {
      for (const frame of reader.read(bytes).filter((frame) => frame.kind !== 'pong')) {
        world.receive(frame);
        if (frame.kind === 'snapshot') {
          ({ epoch, tick } = frame);
          this.masters = seats.map((seat) => new Master(world, seat, () => this.controls));
        }
        for (const master of this.masters) frame.packets.forEach((packet) => master.hear(packet));
      }
    };
    this.host.leave();
    const link = room.connect({ seats, send, drop: () => undefined });
    link.receive(writer.write({ kind: 'join' }));
    this.host = {
      leave: () => link.close(),
      catchUp: () => {
        while (tick < toTicks(room.clock()?.elapsedSeconds ?? 0)) {
          tick++;
          const packets = this.masters.flatMap((master) => master.step(tick));
          link.receive(writer.write({ kind: 'packets', epoch, packets }));
        }
      },
    };
  }

  run(seconds: number): void {
    for (let left = toTicks(seconds); left > 0; left--) {
      this.ticks++;
      this.room.advance();
      this.host.catchUp();
    }
  }

  /** As after a crash: what the journal had not been given is lost. It comes back paused. */
  restart(): void {
    this.room = Room.recover(this.recording(), this.options);
    this.join();
  }

  async playback(): Promise<Playback> {
    return new Playback(readSpool(await writeSpool(this.recording()), 'last.spl'));
  }

  private recording(): Journal {
    return readJournal(concatBytes(this.journal), 'journal');
  }
}
