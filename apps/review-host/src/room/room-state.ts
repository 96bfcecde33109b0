// What the room tells the console that it has on.
import { IDLE_ROOM, type RoomState } from '@podbay/formats';
import type { PlayerControl } from '../player';
import type { Flow, Turn } from './turn';

export function startsInSeconds({ seconds }: Turn, startSeconds: number): number {
  return Math.max(0, Math.ceil(startSeconds - seconds));
}

function callsignsOf({ pilots }: Turn): string[] {
  return pilots.map(({ callsign }) => callsign);
}

/** A time that is running is in whole seconds, since each change is another report. */
export function roomStateOf(
  { on, opening, waiting, isHeld }: Flow,
  control: PlayerControl | undefined,
  startSeconds: number,
): RoomState {
  const queue = {
    isHeld,
    waiting: waiting.flatMap(({ spool, title }) => (spool ? { spool, title } : [])),
  };
  if (!on || !control) {
    const next = opening && {
      spool: opening.spool,
      title: opening.title,
      callsigns: callsignsOf(opening),
    };
    return { ...IDLE_ROOM, ...queue, phase: next ? 'opening' : 'idle', on: next };
  }

  const { spool, title, phase, lengthSeconds } = on;
  const debrief = {
    seconds: phase === 'debrief' ? on.seconds : 0,
    lengthSeconds,
    paused: phase !== 'debrief' || on.isPaused || isHeld,
  };
  const transport = phase === 'player' ? control.read() : debrief;
  return {
    ...IDLE_ROOM,
    ...queue,
    ...transport,
    phase,
    on: { spool, title, callsigns: callsignsOf(on) },
    startsInSeconds: phase === 'ready' && !isHeld ? startsInSeconds(on, startSeconds) : null,
    seconds: transport.paused ? transport.seconds : Math.floor(transport.seconds),
  };
}
