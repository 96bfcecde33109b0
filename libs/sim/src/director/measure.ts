// The measure of a director: which kills its camera showed, and how many could have been shown.
// It looks only at the world and the camera, and never at what the director meant to do.
import { itemAt, type LogFrame } from '@podbay/formats';
import { toTicks } from '../time';
import type { World } from '../world/world';
import type { Kill } from './director';
import type { Take } from './film';
import { isInPicture } from './in-picture';

/** A victim must be in the picture for this long before the kill. */
export const SHOWN_TICKS = toTicks(1);
const SHOWABLE_GAP_TICKS = toTicks(4);

/** A kill that the room took in just after the end is timed at the end. */
export function killsIn(frame: LogFrame, endTick: number): Kill[] {
  if (frame.kind !== 'batch') return [];
  const tick = Math.min(frame.tick, endTick);
  return frame.packets
    .filter((packet) => packet.kind === 'kill')
    .map(({ seat, life, killer }) => ({ tick, victim: seat, life, killer }));
}

/** The largest set of kills that are all 4 s or more apart. Taking the earliest each time finds it. */
export function countShowable(kills: readonly Pick<Kill, 'tick'>[]): number {
  let [count, lastTick] = [0, -Infinity];
  for (const { tick } of kills.toSorted((a, b) => a.tick - b.tick)) {
    if (tick - lastTick >= SHOWABLE_GAP_TICKS) [count, lastTick] = [count + 1, tick];
  }
  return count;
}

/** Watches the last second of one victim. */
export class Witness {
  private first: Take | null = null;
  private lastTick: number | null = null;
  private isSpoilt = false;

  constructor(readonly kill: Kill) {}

  /** It must be shown a take at each of these ticks. */
  watches(tick: number): boolean {
    return tick >= this.kill.tick - SHOWN_TICKS && tick <= this.kill.tick;
  }

  watch(world: World, take: Take): void {
    const { victim, life } = this.kill;
    const { tick, view, shot } = take;
    const pose = world.replicant(victim)?.poseAt(world.movingTick(tick));
    const seat = itemAt(world.mission.seats, victim);
    this.first ??= take;
    this.lastTick = tick;
    this.isSpoilt ||=
      !pose ||
      shot !== this.first.shot ||
      // The classic ship cuts to its goal's next mech unbidden.
      take.ship?.life !== this.first.ship?.life ||
      world.latest('drop', victim)?.life !== life ||
      !isInPicture(view, { seat, pose }, world.mission.ground, world.mechsAt(tick));
  }

  get wasShown(): boolean {
    const { tick } = this.kill;
    return !this.isSpoilt && this.first?.tick === tick - SHOWN_TICKS && this.lastTick === tick;
  }
}
