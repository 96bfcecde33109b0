// What a pod has to tell its pilot at a moment, in whole numbers and words.
import { itemAt, TICKS_PER_SECOND, type PromptSpec, type ScoreRow } from '@podbay/formats';
import { contestAt, type Contest } from '@podbay/render';
import {
  rankOf,
  scoresOf,
  toSeconds,
  toTicks,
  type Mission,
  type Phase,
  type Prompt,
  type World,
} from '@podbay/sim';
import type { Instruments, LiveFeed } from '@podbay/station/browser';

export interface Situation {
  phase: Phase;
  countdownSeconds: number;
  elapsedSeconds: number;
  remainingSeconds: number;
  /** Of the whole mission, with any time that has been added. */
  lengthSeconds: number;
  /** Null for a camera ship, which has no pilot's standing. */
  pilot: PilotSituation | null;
  contest: Contest;
  /** Null unless there is a training prompt to follow. */
  lesson: Lesson | null;
  final: ScoreRow[] | null;
}

export interface Lesson extends Pick<Prompt, 'step' | 'steps'> {
  text: PromptSpec['text'];
  percent: number;
}

export interface PilotSituation {
  score: number;
  rank: number;
  /** Counting the mech that they are in. Null with no limit. */
  lives: number | null;
  /** Null while their mech lives. With no lives left, there is no return. */
  death: { killer: string | null; returnSeconds: number | null } | null;
  /** They came late, and are waiting for their first mech. */
  isDroppingIn: boolean;
  /** The pilots whom they have only just killed. */
  victims: string[];
  isProtected: boolean;
  isEjecting: boolean;
  messages: TechMessage[];
}

export interface TechMessage {
  /** Counts this mech's messages, so that a repeat is told from one that is still showing. */
  serial: number;
  text: string;
}

const KILL_NOTICE_TICKS = toTicks(3);

export function situationOf(
  feed: Pick<LiveFeed, 'world' | 'seat' | 'instruments' | 'now'>,
  prompt: Prompt | null,
): Situation {
  const { world, seat, instruments } = feed;
  const { tick, phase, clock } = feed.now();
  return {
    phase,
    countdownSeconds: Math.ceil(clock?.countdownSeconds ?? 0),
    elapsedSeconds: Math.floor(clock?.elapsedSeconds ?? 0),
    remainingSeconds: Math.ceil(clock?.remainingSeconds ?? 0),
    lengthSeconds: Math.round(toSeconds(world.schedule?.endTick ?? 0)),
    pilot: seat === null ? null : pilotSituation(world, seat, tick, instruments?.attributes ?? {}),
    contest: contestAt(world, tick, seat),
    lesson: prompt && lessonOf(prompt),
    final: world.latest('final') ? scoresOf(world) : null,
  };
}

function lessonOf({ text, step, steps, progress }: Prompt): Lesson | null {
  return text && { text, step, steps, percent: Math.round(progress * 100) };
}

function pilotSituation(
  world: World,
  seat: number,
  tick: number,
  attributes: Instruments['attributes'],
): PilotSituation | null {
  const standing = world.latest('standing', seat);
  if (!standing) return null;
  const { status, killer, returnTick } = standing;
  const gauge = (name: string): number => Number(attributes[name] ?? 0);
  const messages = String(attributes['MechTech.messages'] ?? '')
    .split('\n')
    .filter(Boolean);
  const lives = livesOf(world.mission);
  const callsignOf = (other: number): string => itemAt(world.mission.seats, other).callsign;
  const death = {
    killer: killer === null ? null : callsignOf(killer),
    returnSeconds:
      status === 'out' ? null : Math.max(1, Math.ceil((returnTick - tick) / TICKS_PER_SECOND)),
  };
  return {
    score: standing.score,
    rank: rankOf(world, seat),
    lives: lives === null ? null : lives - standing.deaths,
    death: status === 'dead' || status === 'out' ? death : null,
    isDroppingIn: standing.life === 0,
    victims: world
      .eventsOf('kill')
      .filter((kill) => kill.killer === seat && tick - kill.tick < KILL_NOTICE_TICKS)
      .map((kill) => callsignOf(kill.seat)),
    isProtected: tick < standing.protectedUntilTick,
    isEjecting: gauge('Controls.ejectProgress') > 0,
    messages: messages.map((text, index) => ({
      serial: gauge('MechTech.posted') - messages.length + index,
      text,
    })),
  };
}

export function livesOf({ egg, scenario }: Mission): number | null {
  return egg.lives ?? scenario.lives;
}
