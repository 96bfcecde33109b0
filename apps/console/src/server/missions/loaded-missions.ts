// The missions that have a room now, by id.
import { Injectable, type OnApplicationShutdown } from '@nestjs/common';
import type { LoadedMission } from '../running/loaded-mission';

@Injectable()
export class LoadedMissions implements OnApplicationShutdown {
  private readonly missions = new Map<number, LoadedMission>();

  all(): LoadedMission[] {
    return [...this.missions.values()];
  }

  get(id: number | null): LoadedMission | undefined {
    return id === null ? undefined : this.missions.get(id);
  }

  /** A mission's row, with any pause or resumption that the database has yet to take. */
  asItStands<Row extends { id: number }>(row: Row): Row {
    return { ...row, ...this.missions.get(row.id)?.unstored };
  }

  /** Whether the console may spend its thread on something else: no mission's clock is running. */
  areAtRest(): boolean {
    return this.all().every(({ room }) => room.phase === 'waiting' || room.phase === 'paused');
  }

  add(mission: LoadedMission): void {
    this.missions.set(mission.id, mission);
  }

  /** Closes its room and forgets it. Its journal is the caller's to keep or delete. */
  remove(id: number): void {
    this.missions.get(id)?.close();
    this.missions.delete(id);
  }

  onApplicationShutdown(): void {
    for (const { id } of this.all()) this.remove(id);
  }
}
