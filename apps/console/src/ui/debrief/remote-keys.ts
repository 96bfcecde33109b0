// The remote control's keys, which are the player's own.
import { VIEW_KINDS, type ReviewCommand, type RoomState } from '@podbay/formats';
import { clamp } from '@podbay/sim';

export const REMOTE_SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
export const JUMP_SECONDS = 5;

/** A station's state, with its times those of the mission whatever its phase. */
export type Transport = Pick<
  RoomState,
  'seconds' | 'lengthSeconds' | 'speed' | 'paused' | 'view'
> & { callsigns: string[] };

export function jump({ seconds, lengthSeconds }: Transport, bySeconds: number): ReviewCommand {
  return { type: 'seek', seconds: clamp(seconds + bySeconds, 0, lengthSeconds) };
}

export function toggle({ paused }: Transport): ReviewCommand {
  return { type: paused ? 'play' : 'pause' };
}

/** The director takes no orders, so choosing a pilot takes the picture from it. */
export function choosePilot({ kind }: RoomState['view'], seat: number): ReviewCommand {
  return { type: 'view', seat, kind: kind === 'director' ? 'chase' : kind };
}

export function commandForKey(key: string, now: Transport): ReviewCommand | undefined {
  const follow = (by: number): ReviewCommand => {
    const count = now.callsigns.length;
    return choosePilot(now.view, now.view.seat === null ? 0 : (now.view.seat + by + count) % count);
  };
  const pace = (speed = now.speed): ReviewCommand => ({ type: 'speed', speed });
  const faster = pace(REMOTE_SPEEDS.find((speed) => speed > now.speed));
  const commands: Partial<Record<string, ReviewCommand>> = {
    ' ': toggle(now),
    ArrowLeft: jump(now, -JUMP_SECONDS),
    ArrowRight: jump(now, JUMP_SECONDS),
    Home: jump(now, -Infinity),
    End: jump(now, Infinity),
    ',': { type: 'step', ticks: -1 },
    '.': { type: 'step', ticks: 1 },
    '-': pace(REMOTE_SPEEDS.findLast((speed) => speed < now.speed)),
    '+': faster,
    '=': faster,
    p: follow(-1),
    n: follow(1),
    ...Object.fromEntries(VIEW_KINDS.map((kind, index) => [index + 1, { type: 'view', kind }])),
  };
  return commands[key.length === 1 ? key.toLowerCase() : key];
}
