// A proving ground: masters in a bare world, with no room between them.
import type { Egg, EggHost, MasterPacket, Solid } from '@podbay/formats';
import { Ground } from '../ground/ground';
import { referee } from '../referee/referee';
import { Master } from '../replication/master';
import { missionOf } from '../testing';
import { toTicks } from '../time';
import { World } from '../world/world';
import { HANDS_OFF, type Controls } from './controls';
import type { Mech } from './mech';

interface Placed extends Partial<EggHost> {
  x?: number;
  z?: number;
  heading?: number;
}

/** Veterans on a level plain that has only the given solids. */
export function provingGround(pilots: Placed[], solids: Solid[] = [], egg: Partial<Egg> = {}) {
  const shipped = missionOf(
    pilots.map((pilot) => ({ experience: 'veteran', ...pilot })),
    { length: 3600, ...egg },
  );
  const dropZones = pilots.map(({ x = 0, z = 0, heading = 0 }, seat) => ({
    name: `${seat}`,
    x,
    z,
    heading,
  }));
  const world = new World({
    ...shipped,
    map: { ...shipped.map, dropZones },
    ground: new Ground({ extent: 2000, solids }),
    seats: shipped.seats.map((seat) => ({ ...seat, dropZone: `${seat.index}` })),
  });
  const controls = pilots.map(() => HANDS_OFF);
  const masters = pilots.map((_, seat) => new Master(world, seat, () => controls[seat]));
  const said: MasterPacket[] = [];
  let tick = 0;

  const log = (packets: Parameters<typeof referee>[2]) => {
    world.receive({ kind: 'batch', tick, packets });
    const rulings = referee(world, tick, packets);
    world.receive({ kind: 'batch', tick, packets: rulings });
    for (const packet of [...packets, ...rulings]) masters.forEach((master) => master.hear(packet));
  };
  log([{ kind: 'schedule', tick, startRoomTick: 0, startTick: 0, holdTick: null, endTick: 1e6 }]);

  return {
    world,
    masters,
    log,
    mech: (seat = 0) => masters[seat].mech ?? fail(`Seat ${seat} has no mech`),
    tick: () => tick,
    said: <Kind extends MasterPacket['kind']>(kind: Kind) =>
      said.filter((packet): packet is MasterPacket & { kind: Kind } => packet.kind === kind),
    steer: (seat: number, given: Partial<Controls>) =>
      (controls[seat] = { ...HANDS_OFF, ...given }),
    /** Runs with the first pilot's controls as given. Their soft keys are pressed once. */
    run(seconds: number, given: Partial<Controls> = {}, eachTick?: () => void) {
      controls[0] = { ...HANDS_OFF, ...given };
      for (let left = toTicks(seconds); left > 0; left--) {
        tick++;
        const packets = masters.flatMap((master) => master.step(tick));
        controls[0] = { ...controls[0], commands: [] };
        said.push(...packets);
        log(packets);
        eachTick?.();
      }
    },
  };
}

export function unitOf({ chassis }: Mech, name: string) {
  return chassis.units.find(({ spec }) => spec.name === name) ?? fail(`No unit ${name}`);
}

export function warm(mech: Mech, name: string, temperature: number) {
  const { sink } = unitOf(mech, name);
  sink.energy = temperature * sink.spec.thermalMass;
}

export function solidOf(
  shape: 'block' | 'ramp' | 'wedge',
  position: Solid['position'],
  size: number[],
  yaw = 0,
): Solid {
  const [width, height, depth] = size;
  return { name: shape, shape, position, width, height, depth, yaw };
}

function fail(message: string): never {
  throw new Error(message);
}
