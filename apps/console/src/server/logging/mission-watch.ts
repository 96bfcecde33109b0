// Logs each step of a mission's life. It reads the rooms, so it goes on while the database is down.
import { Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import { merge, Subject, type Subscription } from 'rxjs';
import { Changes } from '../core/changes';
import { ConsoleOptions } from '../core/options';
import { LoadedMissions } from '../missions/loaded-missions';
import type { LoadedMission } from '../running/loaded-mission';

export const MISSION_EVENTS = [
  'loaded',
  'restored',
  'launched',
  'paused',
  'resumed',
  'finished',
  'aborted',
] as const;
export type MissionEvent = (typeof MISSION_EVENTS)[number];

export const STAGES = ['boarding', 'flying', 'held'] as const;
type Stage = (typeof STAGES)[number];

export function stageOf({ room }: LoadedMission): Stage {
  const { schedule } = room.world;
  if (!schedule) return 'boarding';
  return schedule.holdTick === null ? 'flying' : 'held';
}

@Injectable()
export class MissionWatch implements OnModuleInit, OnModuleDestroy {
  readonly events = new Subject<MissionEvent>();
  private readonly seen = new Map<number, { flight: LoadedMission; stage: Stage }>();
  private subscription: Subscription | undefined;

  constructor(
    private readonly options: ConsoleOptions,
    private readonly changes: Changes,
    private readonly loaded: LoadedMissions,
  ) {}

  onModuleInit(): void {
    const { state, readings } = this.changes;
    this.subscription = merge(state, readings).subscribe(() => this.look());
  }

  /** A shutdown unloads every mission, and aborts none. */
  onModuleDestroy(): void {
    this.subscription?.unsubscribe();
  }

  private look(): void {
    for (const flight of this.loaded.all()) {
      const [before, stage] = [this.seen.get(flight.id)?.stage, stageOf(flight)];
      this.seen.set(flight.id, { flight, stage });
      for (const event of eventsBetween(before, stage)) this.tell(flight, event);
    }
    for (const [id, { flight }] of this.seen) {
      if (this.loaded.get(id)) continue;
      this.seen.delete(id);
      this.tell(flight, flight.room.phase === 'finished' ? 'finished' : 'aborted');
    }
  }

  private tell({ id, bayId, mission, room }: LoadedMission, event: MissionEvent): void {
    this.options.log.info(
      {
        event: `mission.${event}`,
        missionId: id,
        bayId,
        map: mission.map.name,
        pilots: mission.seats.length,
        elapsedSeconds: room.clock()?.elapsedSeconds,
      },
      `Mission ${id} ${event}`,
    );
    this.events.next(event);
  }
}

function eventsBetween(before: Stage | undefined, stage: Stage): MissionEvent[] {
  if (before === stage) return [];
  if (stage === 'boarding') return ['loaded'];
  if (before === undefined) return ['restored'];
  if (before === 'boarding') return stage === 'held' ? ['launched', 'paused'] : ['launched'];
  return [stage === 'held' ? 'paused' : 'resumed'];
}
