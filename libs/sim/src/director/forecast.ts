// What the foresight director has heard, and the part of that which it may know at a given tick.
import { itemAt, type LogFrame } from '@podbay/formats';
import { ahead } from '../maths';
import type { Mission } from '../mission/mission';
import { toSeconds, toTicks } from '../time';
import { World, type Presence } from '../world/world';
import type { Kill } from './director';
import { killsIn } from './measure';

/** It notes where every mech is, and thinks about cutting, once in each beat. */
export const BEAT_TICKS = toTicks(0.1);

interface Beat {
  mechs: readonly Presence[];
  endTick: number;
}

/** The mission as far as it is known, and a guess at the rest. */
export interface Forecast {
  mission: Mission;
  /** The last tick that is no guess. */
  knownTick: number;
  endTick: number;
  kills: readonly Kill[];
  mechsAt(tick: number): readonly Presence[];
}

export class Logbook {
  private readonly world: World;
  private readonly beats: Beat[] = [];
  private readonly kills: { heardTick: number; kill: Kill }[] = [];
  private liveTick = Infinity;
  private stopTick = Infinity;

  constructor(mission: Mission) {
    this.world = new World(mission);
  }

  hear(frame: LogFrame): void {
    // On joining under way, the beat that has begun is noted from the snapshot, and is not left empty.
    this.noteUntil(frame.tick - (this.world.schedule ? 1 : BEAT_TICKS));
    this.world.receive(frame);
    for (const kill of killsIn(frame, this.world.movingTick(frame.tick)))
      this.kills.push({ heardTick: frame.tick, kill });
  }

  hearTime(tick: number): void {
    this.liveTick = tick;
  }

  seatLatecomers(mission: Mission): void {
    this.world.mission = mission;
  }

  hearEnd(tick: number): void {
    this.stopTick = tick;
  }

  /** Nothing that arrived after `horizonTick` has any part in it. */
  forecast(horizonTick: number): Forecast {
    const lastTick = Math.min(horizonTick, this.stopTick, this.world.schedule?.endTick ?? 0);
    this.noteUntil(Math.min(lastTick, this.liveTick));
    const beat = Math.min(Math.floor(horizonTick / BEAT_TICKS), this.beats.length - 1);
    const knownTick = beat * BEAT_TICKS;
    const latest = itemAt(this.beats, beat);
    return {
      mission: this.world.mission,
      knownTick,
      endTick: Math.min(latest.endTick, this.stopTick < horizonTick ? this.stopTick : Infinity),
      kills: this.kills.filter(({ heardTick }) => heardTick <= horizonTick).map(({ kill }) => kill),
      mechsAt: (tick) =>
        tick > knownTick
          ? latest.mechs.map((mech) => walkedOn(mech, toSeconds(tick - knownTick)))
          : (this.beats[Math.floor(tick / BEAT_TICKS)]?.mechs ?? []),
    };
  }

  private noteUntil(lastTick: number): void {
    const { beats, world } = this;
    for (let tick = beats.length * BEAT_TICKS; tick <= lastTick; tick += BEAT_TICKS)
      beats.push({ mechs: world.mechsAt(tick), endTick: world.schedule?.endTick ?? Infinity });
  }
}

export function mechAt(
  forecast: Forecast,
  seat: number | null,
  tick: number,
): Presence | undefined {
  return forecast.mechsAt(tick).find((mech) => mech.seat.index === seat);
}

function walkedOn(mech: Presence, seconds: number): Presence {
  const { pose } = mech;
  return { ...mech, pose: { ...pose, ...ahead(pose, pose.heading, pose.speed * seconds) } };
}
