// A mission's life, as one state machine that explains its refusals.
import type { MissionHost, MissionState } from '@podbay/formats';

const UNLAUNCHED: readonly MissionState[] = ['scheduled', 'loading', 'ready'];
const IN_FLIGHT: readonly MissionState[] = ['running', 'paused'];
const OPEN = [...UNLAUNCHED, ...IN_FLIGHT];

interface Step {
  from: readonly MissionState[];
  done: string;
  /** What to do instead, where the state calls for another step. */
  instead?: { in: readonly MissionState[]; advice: string };
}

const RECAST_INSTEAD = { in: IN_FLIGHT, advice: 'Move the pilot to a spare pod, or remove them.' };

const STEPS = {
  edit: { from: ['scheduled'], done: 'be changed' },
  load: { from: ['scheduled'], done: 'be loaded' },
  launch: { from: ['ready'], done: 'be launched' },
  pause: { from: ['running'], done: 'be paused' },
  resume: { from: ['paused'], done: 'be resumed' },
  stop: { from: IN_FLIGHT, done: 'be stopped' },
  abort: { from: OPEN, done: 'be aborted' },
  goWithout: { from: UNLAUNCHED, done: 'go without a station', instead: RECAST_INSTEAD },
  botInPlace: { from: UNLAUNCHED, done: 'take a bot', instead: RECAST_INSTEAD },
  addTime: { from: IN_FLIGHT, done: 'be given more time' },
  seatLatecomer: { from: OPEN, done: 'take a latecomer' },
  movePilot: { from: OPEN, done: 'have a pilot moved' },
  removePilot: {
    from: IN_FLIGHT,
    done: 'have a pilot removed',
    instead: { in: UNLAUNCHED, advice: 'Go without their station instead.' },
  },
  reFly: {
    from: IN_FLIGHT,
    done: 'be re-flown',
    instead: { in: ['finished', 'aborted'], advice: 'Queue the same group again instead.' },
  },
} satisfies Record<string, Step>;

export type MissionStep = keyof typeof STEPS;

const SITUATIONS: Record<MissionState, string> = {
  scheduled: 'it has not been loaded yet',
  loading: 'its stations are still loading it',
  ready: 'it is loaded, and waiting for launch',
  running: 'it is running',
  paused: 'it is paused',
  finished: 'it has finished',
  aborted: 'it was aborted',
};

/** Why a step cannot be taken, or null when it can. */
export function refusal(state: MissionState, step: MissionStep): string | null {
  const { from, done, instead }: Step = STEPS[step];
  if (from.includes(state)) return null;
  const advice = instead?.in.includes(state) ? ` ${instead.advice}` : '';
  return `This mission cannot ${done}: ${SITUATIONS[state]}.${advice}`;
}

type HostReport = Pick<
  MissionHost,
  'address' | 'role' | 'seat' | 'bot' | 'station' | 'health' | 'removed'
>;

/** How one host of a loaded mission holds up its launch. Only a pod with a pilot in it can. */
export function hostBlocker(host: HostReport): string | null {
  return host.seat === null || host.removed ? null : troubleOf(host);
}

/** All that stands in the way of a launch. It feeds both the guard and the operator's screen. */
export function launchBlockers(hosts: readonly HostReport[]): string[] {
  return distinct(hosts.map(hostBlocker));
}

/** The same for the screens that only watch, which never hold a launch up. */
export function launchWarnings(hosts: readonly HostReport[]): string[] {
  const watchers = hosts.filter(({ role, seat }) => seat === null && role !== 'console');
  return distinct(watchers.map(troubleOf));
}

function distinct(troubles: readonly (string | null)[]): string[] {
  return [...new Set(troubles.filter((trouble) => trouble !== null))];
}

function troubleOf({ address, bot, station, health }: HostReport): string | null {
  const name = bot ? 'The bot host' : station?.name;
  if (!name) return `No station has the address ${address}.`;
  if (!health?.online) return bot ? 'The bots are starting.' : `${name} is offline.`;
  if (health.fault) return `${name} has a fault: ${health.fault}`;
  if (health.state === 'results') return `${name} is still showing the last results.`;
  if (health.state === 'debrief') return `${name} is finishing a debrief.`;
  return health.state === 'waiting' || health.state === 'loading' ? `${name} is loading.` : null;
}
