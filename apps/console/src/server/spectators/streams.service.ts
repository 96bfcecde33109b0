// Keeps a stream of each loaded mission, and of each finished one while a picture may still show it.
import { Injectable } from '@nestjs/common';
import { MAX_DELAY_SECONDS, RESULTS_HOLD_SECONDS, type BroadcastSettings } from '@podbay/formats';
import type { Room } from '@podbay/sim';
import { Database } from '../database/database';
import { LoadedMissions } from '../missions/loaded-missions';
import { SCORE_ROWS } from '../missions/mission-row';
import { broadcastOf } from '../venue/broadcast';
import type { Showing } from './listing';
import { WatchStream } from './watch-stream';

/** After a mission's end: the rest of the most delayed picture, and then the podium. */
const AFTERMATH_SECONDS = MAX_DELAY_SECONDS + RESULTS_HOLD_SECONDS;

@Injectable()
export class StreamsService {
  private readonly streams = new Map<Room, WatchStream>();
  /** By `performance.now()`. */
  private readonly endedAtMs = new WeakMap<WatchStream, number>();

  constructor(
    private readonly database: Database,
    private readonly loaded: LoadedMissions,
  ) {}

  /** Call this in a turn. An aborted mission's stream goes at once. */
  follow(): void {
    for (const { id, room } of this.loaded.all()) {
      if (!this.streams.has(room)) this.streams.set(room, new WatchStream(id, room));
    }
    for (const [room, stream] of this.streams) {
      if (this.loaded.get(stream.missionId)?.room === room || this.endedAtMs.has(stream)) continue;
      stream.close();
      if (room.phase === 'finished') this.endedAtMs.set(stream, performance.now());
      else this.streams.delete(room);
    }
  }

  /** Cuts a chunk of each. Says whether any has had its time, and is gone. */
  cut(): boolean {
    const { size } = this.streams;
    const staleMs = performance.now() - AFTERMATH_SECONDS * 1000;
    for (const [room, stream] of this.streams) {
      if ((this.endedAtMs.get(stream) ?? Infinity) < staleMs) this.streams.delete(room);
      else stream.cut();
    }
    return this.streams.size < size;
  }

  async showings(venue: BroadcastSettings): Promise<Showing[]> {
    const streams = [...this.streams.values()];
    const rows = await this.database.mission.findMany({
      where: { id: { in: streams.map(({ missionId }) => missionId) }, state: { not: 'aborted' } },
      select: {
        id: true,
        state: true,
        voidReason: true,
        bay: true,
        broadcast: true,
        scores: SCORE_ROWS,
      },
    });
    return rows.flatMap(({ id, state, voidReason, bay, broadcast, scores }): Showing[] => {
      const stream = streams.find(({ missionId }) => missionId === id);
      if (!stream) return [];
      const { schedule, mission } = stream.room.world;
      const isOver = state === 'finished';
      return [
        {
          stream,
          missionId: id,
          bay: bay && { id: bay.id, name: bay.name },
          isPublic: bay?.kind === 'venue',
          stage: isOver ? 'over' : schedule ? 'flying' : 'boarding',
          callsigns: mission.seats.map(({ callsign }) => callsign),
          settings: broadcastOf({ broadcast }, venue),
          scores: isOver ? scores : null,
          isVoid: voidReason !== null,
        },
      ];
    });
  }
}
