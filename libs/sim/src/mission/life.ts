// A mission's life, as one state machine that explains its refusals.
import type { MissionHost, MissionState } from '@podbay/formats';

export type MissionStep = 'edit' | 'load' | 'launch' | 'pause' | 'resume' | 'stop' | 'abort';

const STEPS: Record<MissionStep, { from: readonly MissionState[]; done: string }> = {
  edit: { from: ['scheduled'], done: 'changed' },
  load: { from: ['scheduled'], done: 'loaded' },
  launch: { from: ['ready'], done: 'launched' },
  pause: { from: ['running'], done: 'paused' },
  resume: { from: ['paused'], done: 'resumed' },
  stop: { from: ['running', 'paused'], done: 'stopped' },
  abort: { from: ['scheduled', 'loading', 'ready', 'running', 'paused'], done: 'aborted' },
};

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
  const { from, done } = STEPS[step];
  return from.includes(state) ? null : `This mission cannot be ${done}: ${SITUATIONS[state]}.`;
}

type HostReport = Pick<MissionHost, 'address' | 'role' | 'bot' | 'station' | 'health'>;

/** All that stands in the way of a launch. It feeds both the guard and the operator's screen. */
export function launchBlockers(hosts: readonly HostReport[]): string[] {
  return troublesOf(hosts.filter(({ role }) => role === 'pod'));
}

/** The same for the screens that only watch, which never hold a launch up. */
export function launchWarnings(hosts: readonly HostReport[]): string[] {
  return troublesOf(hosts.filter(({ role }) => role === 'camera' || role === 'review'));
}

function troublesOf(hosts: readonly HostReport[]): string[] {
  return [...new Set(hosts.flatMap((host) => troubleOf(host) ?? []))];
}

function troubleOf({ address, bot, station, health }: HostReport): string | null {
  const name = bot ? 'The bot host' : station?.name;
  if (!name) return `No station has the address ${address}.`;
  if (!health?.online) return bot ? 'The bots are starting.' : `${name} is offline.`;
  if (health.fault) return `${name} has a fault: ${health.fault}`;
  return health.state === 'waiting' || health.state === 'loading' ? `${name} is loading.` : null;
}
