// A pilot's instruments, rebuilt from a spool. It holds what each master saved, every two seconds and at
// every shot. Between saves a copy of the mech runs on, held to the recorded pose, and tells nobody.
import type { Packet } from '@podbay/formats';
import { clamp } from '../maths';
import type { Contact, Moment } from '../mech/chassis';
import { HANDS_OFF } from '../mech/controls';
import { Mech } from '../mech/mech';
import type { AttributeValue } from '../mech/subsystems/subsystem';
import { climateOf } from '../mission/weather';
import { seededRandom } from '../random';
import { threatsTo } from '../replication/threats';
import { SAVE_TICKS } from '../replication/updates';
import type { Presence, World } from '../world/world';

export interface RebuiltInstruments {
  attributes: Record<string, AttributeValue>;
  contacts: readonly Contact[];
}

/** After a seek the copy starts this far back, which is before the last save and several sensor sweeps. */
const RUN_UP_TICKS = SAVE_TICKS;
/** Only the spool can say that a lock is complete. */
const NEARLY_LOCKED = 0.95;

interface Copy {
  mech: Mech;
  tick: number;
  restored: Packet<'vitals'> | null;
  instruments: RebuiltInstruments | null;
}

export class InstrumentRebuilder {
  private copy: Copy | null = null;

  /** Null while the pilot has no mech in play. It is the same object throughout a tick. */
  read(world: World, seat: number, exactTick: number): RebuiltInstruments | null {
    const mechs = world.mechsAt(exactTick);
    const own = mechs.find((mech) => mech.seat.index === seat);
    if (!own) return null;
    const tick = Math.floor(exactTick);
    const copy = this.copy && canRunOn(this.copy, own, tick) ? this.copy : copyOf(world, own, tick);
    this.copy = copy;
    if (copy.instruments && copy.tick === tick) return copy.instruments;

    const others = mechs.filter((mech) => mech !== own);
    const vitals = world.latest('vitals', seat);
    while (copy.tick < tick) {
      hold(copy.mech, own);
      copy.mech.tick(momentOf(world, own, others, ++copy.tick, tick));
      if (!vitals || vitals === copy.restored || copy.tick < Math.min(vitals.tick, tick)) continue;
      copy.mech.restore(vitals.values);
      copy.restored = vitals;
    }
    hold(copy.mech, own);
    return (copy.instruments = instrumentsOf(world, copy.mech));
  }
}

function canRunOn(
  { mech: { chassis }, tick: lastTick }: Copy,
  own: Presence,
  tick: number,
): boolean {
  const isSameMech = chassis.seat === own.seat.index && chassis.life === own.life;
  return isSameMech && tick >= lastTick && tick - lastTick <= RUN_UP_TICKS;
}

function copyOf(world: World, { seat, life, pose, zones }: Presence, tick: number): Copy {
  const state = {
    life,
    pose: { ...pose },
    zones,
    vitals: world.latest('vitals', seat.index)?.values,
  };
  const mech = new Mech(seat, state, seededRandom(world.mission.seed, seat.index, life));
  return { mech, tick: tick - RUN_UP_TICKS, restored: null, instruments: null };
}

/** Whatever the copy has done by itself, it stands where the mech stood, and is hurt as it was. */
function hold({ chassis }: Mech, { pose, zones }: Presence): void {
  Object.assign(chassis.body, pose);
  Object.assign(chassis.zones, zones);
  chassis.blows.length = 0;
}

/** The world is as it is at `worldTick`, however far behind the copy is. */
function momentOf(
  world: World,
  { seat, pose }: Presence,
  others: readonly Presence[],
  tick: number,
  worldTick: number,
): Moment {
  const { topSpeed, reverseSpeed } = seat.blueprint.drive;
  const reverse = pose.targetSpeed < 0;
  const throttle = clamp(pose.targetSpeed / (reverse ? -reverseSpeed : topSpeed), 0, 1);
  const ignore = (): void => undefined;
  return {
    tick,
    ground: world.mission.ground,
    others,
    controls: { ...HANDS_OFF, throttle, reverse, look: pose.look },
    climate: climateOf(world.mission.egg),
    threats: () => threatsTo(seat.index, world, worldTick),
    announce: ignore,
    claim: ignore,
    launch: ignore,
  };
}

function instrumentsOf(world: World, mech: Mech): RebuiltInstruments {
  const { seat, signals } = mech.chassis;
  const attributes = mech.readAll();
  const lock = world.latest('signals', seat)?.lock ?? null;
  const progress = Math.min(NEARLY_LOCKED, Number(attributes['HUD.lockProgress'] ?? 0));
  attributes['HUD.locked'] = lock !== null;
  attributes['HUD.lockProgress'] = lock === null ? progress : 1;
  if (lock !== null) attributes['HUD.target'] = lock;
  return { attributes, contacts: signals.contacts };
}
