// A launched room on a fake clock, with a test speaking for every host.
import {
  concatBytes,
  HostFrameCodec,
  readJournal,
  RoomFrameCodec,
  type Egg,
  type EggHost,
  type Packet,
  type RoomFrame,
} from '@podbay/formats';
import { missionOf } from '../../testing';
import { MILLISECONDS_PER_TICK } from '../../time';
import { motionOfDrop } from '../../world/reckon';
import { Room } from '../room';

export const hits = [{ weapon: 0, zone: 0, amount: 10, damageType: 'laser' }];
export const claim = (tick: number) => ({
  kind: 'claim',
  tick,
  seat: 0,
  victim: 1,
  victimLife: 1,
  hits,
});
export const damage = (tick: number) => ({
  kind: 'damage',
  tick,
  seat: 1,
  life: 1,
  attacker: 0,
  hits,
});
export const death = (tick: number) => ({
  kind: 'death',
  tick,
  seat: 1,
  life: 1,
  killer: 0,
  cause: 'destroyed',
});

/** They land within range of each other. */
const NEIGHBOURS = [{ dropzone: 'one' }, { dropzone: 'one' }];

export function launched(egg: Partial<Egg> = {}, hosts: Partial<EggHost>[] = NEIGHBOURS) {
  let ticks = 0;
  const journal: Uint8Array[] = [];
  const impossible: string[] = [];
  const options = {
    now: () => ticks * MILLISECONDS_PER_TICK,
    journal: (bytes) => journal.push(bytes),
    onImpossible: (_seat: number, deed: string) => impossible.push(deed),
  };
  const room = new Room(missionOf(hosts, egg), options);

  function join(...seats: number[]) {
    const [reader, writer] = [new RoomFrameCodec(), new HostFrameCodec()];
    const frames: RoomFrame[] = [];
    const drops: string[] = [];
    const link = room.connect({
      seats,
      send: (bytes) => frames.push(...reader.read(bytes)),
      drop: (why) => drops.push(why),
    });
    link.receive(writer.write({ kind: 'join' }));
    const [{ epoch }] = frames;
    return {
      link,
      drops,
      say: (...packets: Packet[]) =>
        link.receive(writer.write({ kind: 'packets', epoch, packets })),
      heard: (kind: string) =>
        frames.flatMap(({ packets }) => packets).filter((packet) => packet.kind === kind),
    };
  }
  function run(count = 1) {
    for (let left = count; left > 0; left--, room.advance()) ticks++;
  }
  const [first, second, camera] = [join(0), join(1), join()];
  room.launch(0);
  const motion = (seat: number, tick: number) => ({
    ...motionOfDrop(room.world.latest('drop', seat)),
    tick,
  });
  /** The first pilot's laser, fired from where they stand. */
  const fire = (tick: number) => {
    const { x, y, z } = room.world.replicant(0).motion;
    return { kind: 'fire', tick, seat: 0, weapon: 0, x, y, z, struck: 'mech' };
  };
  const attack = (tick: number) => [fire(tick), claim(tick)];
  const read = () => readJournal(concatBytes(journal), 'journal');
  return {
    room,
    first,
    second,
    camera,
    join,
    run,
    motion,
    fire,
    attack,
    impossible,
    options,
    read,
  };
}
