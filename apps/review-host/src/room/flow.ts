// The debrief room's flow, as a function from its state and an event to its next state:
// ready → debrief → ranking ⇄ player, and then whichever group is waiting. Time is an event.
import { MAX_WAITING, type BilledPilot, type SpoolId } from '@podbay/formats';
import { isUnwatched, STILL_PATIENCE_SECONDS } from './patience';
import { announcedOf, enter, isOwed, turnOf, type Billing, type Flow, type Turn } from './turn';

/** Far more than orders ever list. */
const MAX_HEARD = 200;

type Ended = Billing & { spool: SpoolId };

export type FlowEvent =
  /** The orders' list of the missions that have lately ended. */
  | { type: 'ended'; missions: Ended[] }
  /** From the console, which cannot see who is watching. */
  | { type: 'send'; turn: Turn }
  /** By someone in the room, who can. */
  | { type: 'pick'; turn: Turn }
  | { type: 'opened'; lengthSeconds: number; pilots: BilledPilot[] }
  | { type: 'failed' }
  | { type: 'time'; seconds: number; startSeconds: number; isPlayerMoving: boolean }
  /** A sign of life. A button also starts a debrief that is ready or paused. */
  | { type: 'touch' | 'button' }
  | { type: 'enter'; phase: 'debrief' | 'ranking' | 'player' }
  | { type: 'start' | 'skip'; spool?: SpoolId | undefined }
  | { type: 'hold' | 'pause' };

export function advance(before: Flow, event: FlowEvent): Flow {
  const flow = apply(before, event);
  // A hold keeps what is on. An empty room may still put names up, since their countdown is held.
  const isNextDue = isUnwatched(flow) && !(flow.isHeld && flow.on);
  const [next, ...waiting] = flow.waiting;
  return isNextDue && next ? { ...flow, opening: next, waiting } : flow;
}

/** After a reload, what was on is opened again where it was. A local file cannot be. */
export function reopened({ on, opening, waiting, ...rest }: Flow): Flow {
  const [first = null, ...others] = [on, opening].filter((turn) => turn?.spool) as Turn[];
  return { ...rest, on: null, opening: first, waiting: [...others, ...waiting] };
}

function apply(flow: Flow, event: FlowEvent): Flow {
  const change = (to: (on: Turn) => Turn): Flow => ({ ...flow, on: flow.on && to(flow.on) });
  switch (event.type) {
    case 'ended':
      return hear(flow, event.missions);
    case 'send':
      return send(flow, { ...event.turn, isUnclaimed: event.turn.cue !== null });
    case 'pick':
      return open(flow, event.turn);
    case 'opened':
      return putOn(flow, event);
    case 'failed':
      return { ...flow, opening: null };
    case 'time':
      return change((on) => pass(on, flow, event));
    case 'touch':
      return change(touched);
    case 'button':
      return press(flow);
    case 'enter':
      return change((on) => enter(on, event.phase));
    case 'pause':
      return change((on) => ({ ...touched(on), isPaused: on.phase === 'debrief' }));
    case 'hold':
      return { ...flow, isHeld: true };
    case 'start':
      return start(flow, event.spool);
    case 'skip':
      return skip(flow, event.spool);
  }
}

/** A station with no memory cannot tell which have been seen, and takes only the latest. */
function hear(flow: Flow, missions: Ended[]): Flow {
  const { heard } = flow;
  const fresh = heard ? missions.filter(({ spool }) => !heard.includes(spool)) : missions.slice(-1);
  // Orders list none while the station has another role, and that must not make it forget.
  const all = new Set([...(heard ?? []), ...missions.map(({ spool }) => spool)]);
  const told: Flow = { ...flow, heard: [...all].slice(-MAX_HEARD) };
  return fresh.map((mission) => turnOf(mission)).reduce(queue, told);
}

/** A debrief waits its turn. A moment is shown at once, unless another group's debrief is playing. */
function send(flow: Flow, turn: Turn): Flow {
  const { on } = flow;
  if (!turn.cue) return queue(flow, turn);
  if (on?.phase !== 'debrief' || on.spool === turn.spool) return open(flow, turn);
  return wait(flow, [turn, ...flow.waiting.filter(isOwed)]);
}

function queue(flow: Flow, turn: Turn): Flow {
  const { on, opening, waiting } = flow;
  const isDue = [on, opening, ...waiting].some((due) => due?.spool === turn.spool && isOwed(due));
  return isDue ? flow : wait(flow, [...waiting, turn].slice(-MAX_WAITING));
}

function wait(flow: Flow, waiting: Turn[]): Flow {
  return { ...flow, waiting: waiting.slice(0, MAX_WAITING) };
}

/** A group that gives way to another spool is the next to have the screen. */
function giveWay(flow: Flow, turn: Turn | null, to: Turn): Flow {
  const keepsItsPlace =
    turn?.spool && (turn.spool === to.spool ? turn.phase === 'ready' && !isOwed(to) : isOwed(turn));
  return keepsItsPlace ? wait(flow, [enter(turn, 'ready'), ...flow.waiting]) : flow;
}

function open(flow: Flow, turn: Turn): Flow {
  return { ...giveWay(flow, flow.opening, turn), opening: turn };
}

function putOn(flow: Flow, { lengthSeconds, pilots }: FlowEvent & { type: 'opened' }): Flow {
  const { on, opening } = flow;
  if (!opening) return flow;
  return {
    ...giveWay(flow, on, opening),
    on: { ...opening, lengthSeconds, pilots },
    opening: null,
  };
}

function pass(on: Turn, flow: Flow, time: FlowEvent & { type: 'time' }): Turn {
  const isRunning = isOwed(on) && !on.isPaused && !flow.isHeld;
  const turn = {
    ...on,
    seconds: on.seconds + (isRunning ? time.seconds : 0),
    untouchedSeconds: on.untouchedSeconds + time.seconds,
    stillSeconds: isRunning || time.isPlayerMoving ? 0 : on.stillSeconds + time.seconds,
  };
  if (flow.isHeld) return turn;
  if (turn.phase === 'ready' && turn.seconds >= time.startSeconds) return started(turn);
  if (turn.phase !== 'debrief') return turn;
  if (turn.seconds >= turn.lengthSeconds) return enter(turn, 'ranking');
  // One that is left paused is played out, so that it neither blocks the queue nor is cut short.
  return turn.stillSeconds >= STILL_PATIENCE_SECONDS ? started(turn) : turn;
}

function touched(turn: Turn): Turn {
  return { ...turn, isUnclaimed: false, untouchedSeconds: 0, stillSeconds: 0 };
}

function started(turn: Turn): Turn {
  return turn.phase === 'debrief' ? { ...touched(turn), isPaused: false } : enter(turn, 'debrief');
}

function press(flow: Flow): Flow {
  const { on, opening, isHeld } = flow;
  if (opening && opening === announcedOf(flow) && !isHeld)
    return { ...flow, opening: started(opening) };
  return { ...flow, on: on && (isOwed(on) && !isHeld ? started(on) : touched(on)) };
}

function start(held: Flow, spool: SpoolId | undefined): Flow {
  const flow = { ...held, isHeld: false };
  const { on, opening, waiting } = flow;
  const asked = (turn: Turn): Turn => (isOwed(turn) ? started(turn) : turn);
  const called = waiting.find((turn) => turn.spool === spool);
  if (called)
    return open(
      wait(
        flow,
        waiting.filter((turn) => turn !== called),
      ),
      asked(called),
    );
  if (opening && isMeant(opening, spool)) return { ...flow, opening: asked(opening) };
  if (!on || !isMeant(on, spool)) return flow;
  // Letting go of a hold does not start again a debrief that has been seen.
  return held.isHeld && !isOwed(on) ? flow : { ...flow, on: started(on) };
}

function skip(flow: Flow, spool: SpoolId | undefined): Flow {
  const { on, opening } = flow;
  const waiting = flow.waiting.filter((turn) => turn.spool !== spool);
  if (waiting.length < flow.waiting.length) return { ...flow, waiting };
  if (opening && isMeant(opening, spool)) return { ...flow, opening: null };
  return on && isMeant(on, spool) ? { ...flow, on: null } : flow;
}

function isMeant(turn: Turn, spool: SpoolId | undefined): boolean {
  return spool === undefined || turn.spool === spool;
}
