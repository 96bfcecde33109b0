// The worst case for drawing: sixteen bots that drop close together and stay so, and a lens on them all.
import { itemAt, readSpool, writeSpool, type DropZone, type Egg } from '@podbay/formats';
import {
  ahead,
  bearing,
  botFor,
  DEGREE,
  distance,
  groundDistance,
  Playback,
  spoolEvents,
  toTicks,
  viewFrom,
  type CameraView,
  type Mission,
  type Pilot,
  type Point,
  type World,
} from '@podbay/sim';
import { missionOf, SHIPPED_VEHICLES } from '@podbay/sim/testing';
import { simulate } from '@podbay/station';
import { logInstruments, type InstrumentLog } from './cockpit';

export const MECHS = 16;
export const MEASURED_TICKS = toTicks(10);
const FLOWN_SECONDS = 40;
const SPACING_METRES = 22;
const MAX_THROTTLE = 0.12;
const LEAST_ALIVE = 0.75;
const GOLDEN_ANGLE = 137.5 * DEGREE;
const ELEVATION = 16 * DEGREE;
/** Half of the view's width is this share of its range, with a margin. */
const REACH_PER_RANGE = 0.52;

export type Conditions = Pick<Egg, 'map' | 'time' | 'weather'>;

interface Stretch {
  /** Of the stretch that has the most shots, among those that start just before a kill. */
  startTick: number;
  shots: number;
  shooters: number;
  kills: number;
}

export interface Brawl extends Stretch {
  playback: Playback;
  /** The pilot who is alive for the most of the stretch. */
  pod: { seat: number; log: InstrumentLog };
}

export async function flyBrawl(conditions: Conditions): Promise<Brawl> {
  const hosts = Array.from({ length: MECHS }, (_, seat) => ({
    vehicle: itemAt(SHIPPED_VEHICLES, seat % SHIPPED_VEHICLES.length),
    bot: 'veteran' as const,
  }));
  const mission = missionOf(hosts, { ...conditions, length: FLOWN_SECONDS, seed: 1 });
  const crowded = { ...mission, map: { ...mission.map, dropZones: huddleOn(mission) } };
  const [recording, logs] = logInstruments(() => simulate(crowded, undefined, slowBotFor));
  const playback = new Playback(readSpool(await writeSpool(recording), 'brawl.spl'));
  const stretch = busiestStretch(playback);
  const inStretch = (log: InstrumentLog): InstrumentLog =>
    new Map([...log].filter(([tick]) => isWithin(stretch.startTick, tick)));
  const pods = logs
    .map((log, seat) => ({ log: inStretch(log), seat }))
    .sort((a, b) => b.log.size - a.log.size);
  const pod = itemAt(pods, 0);
  if (pod.log.size < LEAST_ALIVE * MEASURED_TICKS) {
    throw new Error(`No pod's pilot lives through the fight on ${conditions.map}`);
  }
  return { ...stretch, playback, pod };
}

function slowBotFor(mission: Mission, seat: number): Pilot {
  const bot = botFor(mission, seat);
  return (perception) => {
    const controls = bot(perception);
    return { ...controls, throttle: Math.min(controls.throttle, MAX_THROTTLE) };
  };
}

function isWithin(startTick: number, tick: number): boolean {
  return tick >= startTick && tick < startTick + MEASURED_TICKS;
}

/** The open spots nearest to the hill, or to the map's middle. */
function huddleOn({ map, ground, seats }: Mission): DropZone[] {
  const middle = map.hill ?? { x: 0, z: 0 };
  const zones: DropZone[] = [];
  const highest = ground.floorAt(middle) + 1;
  for (let step = 0; zones.length < MECHS; step++) {
    const spot = ahead(middle, step * GOLDEN_ANGLE, 3 * Math.sqrt(step));
    if (groundDistance(spot, middle) > map.extent) throw new Error(`No room on ${map.name}`);
    const isApart = zones.every((zone) => groundDistance(zone, spot) >= SPACING_METRES);
    const feet = { ...spot, y: ground.floorAt(spot) };
    const isClear = seats.every(({ blueprint }) => ground.intrusion(feet, blueprint.body) <= 0);
    if (isApart && isClear && feet.y <= highest) {
      zones.push({ ...spot, name: `zone${zones.length}`, heading: bearing(spot, middle) });
    }
  }
  return zones;
}

function busiestStretch(playback: Playback): Stretch {
  const shots = [...playback.spool.blocks.keys()]
    .flatMap((block) => playback.read(block).filter(({ kind }) => kind === 'batch'))
    .flatMap(({ packets }) => packets.filter((packet) => packet.kind === 'fire'));
  const kills = [...spoolEvents(playback)].flatMap(({ type, t }) =>
    type === 'kill' ? toTicks(t) : [],
  );
  const stretches = kills.map((killTick) => {
    const startTick = Math.min(killTick - MEASURED_TICKS / 4, playback.endTick - MEASURED_TICKS);
    const fired = shots.filter(({ tick }) => isWithin(startTick, tick));
    const shooters = new Set(fired.map(({ seat }) => seat)).size;
    return {
      startTick,
      shots: fired.length,
      shooters,
      kills: kills.filter((tick) => isWithin(startTick, tick)).length,
    };
  });
  const [busiest] = stretches.sort((a, b) => b.shots - a.shots);
  if (!busiest || busiest.shooters < MECHS / 2) {
    throw new Error(
      `No real fight on ${playback.mission.map.name}: ${kills.length} kills, ${busiest?.shooters} fired`,
    );
  }
  return busiest;
}

/** The middle of each pilot's mech, or of its wreck until they drop again. */
export function mechsIn(world: World, tick: number): Point[] {
  return world.mission.seats.flatMap(({ index, blueprint }) => {
    const pose = world.replicant(index)?.poseAt(tick);
    return pose ? { x: pose.x, y: pose.y + blueprint.centreHeight, z: pose.z } : [];
  });
}

/** From as near as takes them all in. It goes once round them in the measured stretch. */
export function viewOfAll(world: World, tick: number): CameraView {
  const mechs = mechsIn(world, tick);
  const mean = (axis: keyof Point): number =>
    mechs.reduce((sum, mech) => sum + mech[axis], 0) / mechs.length;
  const middle = { x: mean('x'), y: mean('y'), z: mean('z') };
  const range = Math.max(...mechs.map((mech) => distance(mech, middle))) / REACH_PER_RANGE;
  const spot = ahead(middle, (360 * DEGREE * tick) / MEASURED_TICKS, range * Math.cos(ELEVATION));
  return viewFrom({ ...spot, y: middle.y + range * Math.sin(ELEVATION) }, middle);
}
