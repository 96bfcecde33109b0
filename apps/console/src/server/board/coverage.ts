// One launched mission, as the board may show it: never ahead of the live cam's picture.
import {
  MAX_DELAY_SECONDS,
  type AiredMission,
  type OfficialResult,
  type ScoreRow,
} from '@podbay/formats';
import { scoresOf, teamScoresOf, type Mission, type Room } from '@podbay/sim';
import { DelayLine } from './delay-line';

/** Long enough for pilots to climb out and find it. */
export const FINAL_SHOWN_MS = 45_000;
const MAX_DELAY_MS = MAX_DELAY_SECONDS * 1000;

export interface Source {
  readonly room: Pick<Room, 'world' | 'phase' | 'clock'>;
  readonly isOver: boolean;
  readonly isRecovered: boolean;
}

export type Picture = Omit<AiredMission, 'missionId' | 'bayName' | 'title'>;

interface Moment extends Pick<Picture, 'stage' | 'remainingSeconds'> {
  scores: readonly ScoreRow[];
}

/** Times are by a clock that nobody can set. */
export class Coverage {
  private readonly moments = new DelayLine<Moment>(MAX_DELAY_MS);
  private endedAtMs = Infinity;

  constructor(private readonly source: Source) {}

  get hasEnded(): boolean {
    return this.endedAtMs < Infinity;
  }

  /** Notes how the mission stands. */
  listen(nowMs: number): void {
    if (this.hasEnded) return;
    const { room, isOver } = this.source;
    if (isOver) this.endedAtMs = nowMs;
    this.moments.add(nowMs, {
      stage: stageOf(this.source),
      remainingSeconds: isOver ? null : (room.clock()?.remainingSeconds ?? null),
      scores: scoresOf(room.world),
    });
  }

  /** It has ended, and the picture has yet to get there. */
  isWithholdingResult(nowMs: number, delaySeconds: number): boolean {
    return this.hasEnded && nowMs < this.endedAtMs + delaySeconds * 1000;
  }

  /** Its result has had its time on the board. */
  isSpent(nowMs: number, delaySeconds = MAX_DELAY_SECONDS): boolean {
    return nowMs >= this.endedAtMs + delaySeconds * 1000 + FINAL_SHOWN_MS;
  }

  /** The stored result has any corrections, and takes over once the picture has ended. */
  pictureAt(nowMs: number, delaySeconds: number, stored: OfficialResult | null): Picture {
    const { room, isRecovered } = this.source;
    const { mission } = room.world;
    const moment: Moment = this.moments.at(nowMs - delaySeconds * 1000) ?? {
      // What a restarted console's room holds is still ahead of the picture.
      stage: isRecovered ? 'paused' : 'launching',
      remainingSeconds: null,
      scores: [],
    };
    if (moment.stage !== 'final' || !stored) return pictureOf(mission, moment);
    const stage = stored.isVoid ? 'void' : 'final';
    return pictureOf(mission, { ...moment, stage, scores: stored.scores });
  }
}

function stageOf({ room, isOver }: Source): Moment['stage'] {
  if (isOver) return 'final';
  if (room.phase === 'countdown' && !room.clock()?.elapsedSeconds) return 'launching';
  return room.phase === 'countdown' || room.phase === 'paused' ? 'paused' : 'running';
}

function pictureOf({ map, scenario, seats }: Mission, { scores, ...moment }: Moment): Picture {
  const lineUp = seats.map(({ callsign, teamColor, bot }) => {
    return { callsign, rank: null, score: null, color: teamColor, isBot: bot !== null };
  });
  const placed = scores.flatMap(({ name, rank, score }) => {
    const pilot = lineUp.find(({ callsign }) => callsign === name);
    return pilot ? { ...pilot, rank, score } : [];
  });
  return {
    ...moment,
    billing: `${map.title} · ${scenario.title}`,
    pilots: placed.length > 0 ? placed : lineUp,
    teams: teamScoresOf(scores).flatMap(({ team, score }) => {
      const member = seats.find((seat) => seat.team === team);
      return member ? { team, score, color: member.teamColor } : [];
    }),
  };
}
