// A spool's turn on the debrief room's screen, and the whole of the room's state. It is plain data,
// so that a reload can keep it.
import { billedPilotSchema, spoolIdSchema, type BilledPilot, type SpoolId } from '@podbay/formats';
import { z } from 'zod';

const turnSchema = z.object({
  /** Null for a file that was opened at the station. */
  spool: spoolIdSchema.nullable(),
  title: z.string(),
  /** Empty unless the console has said, until its spool is open. */
  pilots: z.array(billedPilotSchema),
  phase: z.enum(['ready', 'debrief', 'ranking', 'player']),
  /** How far the countdown has run while it is `ready`, and how far the debrief has in `debrief`. */
  seconds: z.number(),
  /** Of its debrief, once that has been cut. */
  lengthSeconds: z.number(),
  isPaused: z.boolean(),
  /** Since anyone pressed anything. */
  untouchedSeconds: z.number(),
  /** Since then, or since the picture last moved if that is later. */
  stillSeconds: z.number(),
  /** It is a moment from the console, and nobody has pressed anything since. */
  isUnclaimed: z.boolean(),
  /** Where the player is to open. */
  cue: z.object({ seconds: z.number().optional(), pilot: z.string().optional() }).nullable(),
});
export type Turn = z.infer<typeof turnSchema>;

export const flowSchema = z.object({
  on: turnSchema.nullable(),
  /** Its spool is being read. Whatever is on stays on until it has been. */
  opening: turnSchema.nullable(),
  waiting: z.array(turnSchema),
  isHeld: z.boolean(),
  /** The ended missions that it has been told of. Null until its first orders. */
  heard: z.array(spoolIdSchema).nullable(),
});
export type Flow = z.infer<typeof flowSchema>;

export const EMPTY_ROOM: Flow = {
  on: null,
  opening: null,
  waiting: [],
  isHeld: false,
  heard: null,
};

export interface Billing {
  spool: SpoolId | null;
  title: string;
  pilots?: BilledPilot[];
}

const UNBEGUN = {
  seconds: 0,
  isPaused: false,
  isUnclaimed: false,
  untouchedSeconds: 0,
  stillSeconds: 0,
};

/** With a cue it opens hands on, and otherwise as a debrief that waits for its group. */
export function turnOf({ spool, title, pilots = [] }: Billing, cue: Turn['cue'] = null): Turn {
  return {
    spool,
    title,
    pilots,
    phase: cue ? 'player' : 'ready',
    lengthSeconds: 0,
    cue,
    ...UNBEGUN,
  };
}

/** At the beginning of that phase. */
export function enter(turn: Turn, phase: Turn['phase']): Turn {
  return { ...turn, ...UNBEGUN, phase };
}

/** The turn whose names are up. They go up as its spool opens, which takes a second or two. */
export function announcedOf({ on, opening }: Flow): Turn | null {
  if (opening && isOwed(opening) && opening.pilots.length > 0) return opening;
  return on?.phase === 'ready' ? on : null;
}

/** Whether its group has yet to see all of its debrief. */
export function isOwed({ phase }: Turn): boolean {
  return phase === 'ready' || phase === 'debrief';
}
