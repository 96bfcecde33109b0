// Keeps a reel of each loaded mission, and of each finished one while a picture may still show it.
import { Injectable } from '@nestjs/common';
import { RESULTS_HOLD_SECONDS, type ScoreRow } from '@podbay/formats';
import type { Room } from '@podbay/sim';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { SCORE_ROWS } from '../missions/mission-row';
import type { Candidate } from './choose';
import { Reel } from './reel';

/** After a delayed picture's end: its last instant replay, and then the podium. */
const AFTERMATH_SECONDS = 10 + RESULTS_HOLD_SECONDS;

export interface Showing extends Candidate {
  reel: Reel;
  /** A trial or a drill is not. */
  isPublic: boolean;
  scores: ScoreRow[] | null;
  isVoid: boolean;
}

@Injectable()
export class ReelsService {
  private readonly reels = new Map<Room, Reel>();
  /** By `performance.now()`. */
  private readonly endedAtMs = new WeakMap<Reel, number>();

  constructor(
    private readonly database: Database,
    private readonly loaded: LoadedMissions,
  ) {}

  /** Call this in a turn. An aborted mission's reel goes at once. */
  follow(): void {
    for (const { id, room } of this.loaded.all()) {
      if (!this.reels.has(room)) this.reels.set(room, new Reel(id, room));
    }
    for (const [room, reel] of this.reels) {
      if (this.loaded.get(reel.missionId)?.room === room || this.endedAtMs.has(reel)) continue;
      reel.close();
      if (room.phase === 'finished') this.endedAtMs.set(reel, performance.now());
      else this.reels.delete(room);
    }
  }

  /** Cuts a clip of each. Says whether any has had its time, and is gone. */
  cut(delaySeconds: number): boolean {
    const { size } = this.reels;
    const staleMs = performance.now() - (delaySeconds + AFTERMATH_SECONDS) * 1000;
    for (const [room, reel] of this.reels) {
      if ((this.endedAtMs.get(reel) ?? Infinity) < staleMs) this.reels.delete(room);
      else reel.cut();
    }
    return this.reels.size < size;
  }

  async showings(): Promise<Showing[]> {
    const reels = [...this.reels.values()];
    const rows = await this.database.mission.findMany({
      where: { id: { in: reels.map(({ missionId }) => missionId) }, state: { not: 'aborted' } },
      select: { id: true, state: true, voidReason: true, bay: true, scores: SCORE_ROWS },
    });
    return rows.flatMap(({ id, state, voidReason, bay, scores }): Showing[] => {
      const reel = reels.find(({ missionId }) => missionId === id);
      if (!reel) return [];
      const { schedule, mission } = reel.room.world;
      const isOver = state === 'finished';
      return [
        {
          reel,
          missionId: id,
          bay: bay && { id: bay.id, name: bay.name },
          isPublic: bay?.kind === 'venue',
          stage: isOver ? 'over' : schedule ? 'flying' : 'boarding',
          callsigns: mission.seats.map(({ callsign }) => callsign),
          scores: isOver ? scores : null,
          isVoid: voidReason !== null,
        },
      ];
    });
  }
}
