// Covers every launched mission, whether or not a board is asking, so that the first to ask has a past to be shown.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { AiredMission, BroadcastSettings } from '@podbay/formats';
import { interval, type Subscription } from 'rxjs';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { SCORE_ROWS } from '../missions/mission-row';
import { broadcastOf } from '../venue/broadcast';
import { Coverage } from './coverage';

const LISTEN_INTERVAL_MS = 250;

export interface LiveScores {
  missions: AiredMission[];
  /** One of them has ended, and the picture has yet to get there. */
  isWithholdingResult: boolean;
}

@Injectable()
export class LiveScoresService implements OnModuleInit, OnModuleDestroy {
  /** By mission. */
  private readonly coverages = new Map<number, Coverage>();
  private beat: Subscription | undefined;

  constructor(
    private readonly database: Database,
    private readonly loaded: LoadedMissions,
  ) {}

  onModuleInit(): void {
    this.beat = interval(LISTEN_INTERVAL_MS).subscribe(() => this.listen());
  }

  onModuleDestroy(): void {
    this.beat?.unsubscribe();
  }

  /** Never a trial or a drill. */
  async read(venue: BroadcastSettings): Promise<LiveScores> {
    this.listen();
    const rows = await this.database.mission.findMany({
      where: { id: { in: [...this.coverages.keys()] } },
      select: {
        id: true,
        state: true,
        title: true,
        broadcast: true,
        voidReason: true,
        bay: true,
        scores: SCORE_ROWS,
      },
    });
    const nowMs = performance.now();
    const live: LiveScores = { missions: [], isWithholdingResult: false };
    for (const { id, state, title, broadcast, voidReason, bay, scores } of rows) {
      const coverage = this.coverages.get(id);
      const { delaySeconds } = broadcastOf({ broadcast }, venue);
      if (!coverage || bay?.kind !== 'venue' || state === 'aborted') continue;
      if (coverage.isSpent(nowMs, delaySeconds)) continue;
      const stored = state === 'finished' ? { scores, isVoid: voidReason !== null } : null;
      const picture = coverage.pictureAt(nowMs, delaySeconds, stored);
      live.missions.push({ missionId: id, bayName: bay.name, title, ...picture });
      live.isWithholdingResult ||= coverage.isWithholdingResult(nowMs, delaySeconds);
    }
    live.missions.sort((a, b) => a.bayName.localeCompare(b.bayName, 'en', { numeric: true }));
    return live;
  }

  private listen(): void {
    const nowMs = performance.now();
    for (const mission of this.loaded.all()) {
      if (mission.room.phase === 'waiting' || this.coverages.has(mission.id)) continue;
      this.coverages.set(mission.id, new Coverage(mission));
    }
    for (const [id, coverage] of this.coverages) {
      coverage.listen(nowMs);
      // An aborted mission loses its room without an end, and goes at once, as its picture does.
      const isOn = this.loaded.get(id) ?? (coverage.hasEnded && !coverage.isSpent(nowMs));
      if (!isOn) this.coverages.delete(id);
    }
  }
}
