// The steps of a mission's life, each carried out in the database and the room together. Whoever
// calls one holds a turn.
import { ConflictException, Injectable } from '@nestjs/common';
import type { MissionView, StationRole } from '@podbay/formats';
import { loadMission, refusal, type MissionStep } from '@podbay/sim';
import { Changes } from '../core/changes';
import { Library } from '../core/library';
import { ConsoleOptions } from '../core/options';
import { Database } from '../database/database';
import type { Mission as StoredMission, Prisma } from '../database/generated/client';
import { LoadedMissions } from '../missions/loaded-missions';
import { MissionViewsService } from '../missions/mission-views.service';
import { outlineOf, stationOf, type OutlineHost } from '../missions/outline';
import { ScheduleService } from '../missions/schedule.service';
import { SpoolsService } from '../spools/spools.service';
import { JournalFile } from './journal-file';
import { LoadedMission } from './loaded-mission';

@Injectable()
export class StepsService {
  constructor(
    private readonly options: ConsoleOptions,
    private readonly database: Database,
    private readonly library: Library,
    private readonly changes: Changes,
    private readonly schedule: ScheduleService,
    private readonly views: MissionViewsService,
    private readonly loaded: LoadedMissions,
    private readonly spools: SpoolsService,
  ) {}

  async load(id: number): Promise<void> {
    const view = await this.views.read(id);
    refuse(refusal(view.state, 'load') ?? blocked(view, 'loaded'));
    await this.open(await this.schedule.find(id));
  }

  /** Gives the mission a room and its stations their parts. @throws InputError */
  async open(stored: StoredMission): Promise<void> {
    const { id, egg } = stored;
    const mission = loadMission({ egg, content: this.library.files }, `mission-${id}.egg`);
    const stations = await this.database.station.findMany();
    const castings = outlineOf(stored).hosts.flatMap((host) => {
      const station = stationOf(host, stations);
      const data = { missionId: id, eggRole: stationRoleOf(host), seat: host.seat };
      return station ? [this.database.station.update({ where: { id: station.id }, data })] : [];
    });
    await this.database.$transaction([
      ...castings,
      this.database.mission.update({ where: { id }, data: { state: 'loading' } }),
    ]);
    new JournalFile(id, this.options).delete();
    this.loaded.add(new LoadedMission(stored, mission, this.options, this.changes));
    this.changes.state.next();
  }

  /** Gives a mission that was running its room back. @throws InputError */
  async reopen(stored: StoredMission): Promise<void> {
    this.loaded.add(new LoadedMission(stored, 'journal', this.options, this.changes));
    await this.update(stored.id, { state: 'paused' });
  }

  async setReadiness(mission: LoadedMission, state: 'loading' | 'ready'): Promise<void> {
    mission.readyAtMs = performance.now();
    await this.update(mission.id, { state });
  }

  async launch(id: number): Promise<void> {
    const view = await this.views.read(id);
    // The hosts decide, since the stored state can be a moment behind them either way.
    const isLoaded = view.state === 'loading' || view.state === 'ready';
    refuse(isLoaded ? blocked(view, 'launched') : refusal(view.state, 'launch'));
    await this.update(id, { state: 'running', launchedAt: new Date() });
    this.loaded.get(id)?.room.launch(this.options.countdownSeconds);
  }

  async resume({ id, room }: LoadedMission): Promise<void> {
    await this.update(id, { state: 'running' });
    room.resume(this.options.countdownSeconds);
  }

  /** The room ends it a moment later, and then it is finished like any other. */
  async stop(id: number): Promise<void> {
    await this.check(id, 'stop');
    this.loaded.get(id)?.room.stop();
  }

  async finish(mission: LoadedMission): Promise<void> {
    await this.spools.finish(mission.id, mission.results());
    this.unload(mission.id);
  }

  async abort(id: number): Promise<void> {
    await this.check(id, 'abort');
    await this.database.$transaction([
      this.database.station.updateMany({
        where: { missionId: id },
        // Each stays in the role that it has, and waits there.
        data: { missionId: null, seat: null },
      }),
      this.database.mission.update({
        where: { id },
        data: { state: 'aborted', endedAt: new Date() },
      }),
    ]);
    this.unload(id);
  }

  private async check(id: number, step: MissionStep): Promise<void> {
    refuse(refusal((await this.schedule.find(id)).state, step));
  }

  private async update(id: number, data: Prisma.MissionUpdateInput): Promise<void> {
    await this.database.mission.update({ where: { id }, data });
    this.changes.state.next();
  }

  private unload(id: number): void {
    this.loaded.remove(id);
    this.changes.state.next();
    new JournalFile(id, this.options).delete();
  }
}

function refuse(reason: string | null): void {
  if (reason) throw new ConflictException(reason);
}

function blocked({ blockers }: MissionView, done: string): string | null {
  return blockers.length > 0 ? `This mission cannot be ${done} yet. ${blockers.join(' ')}` : null;
}

/** A pod with no seat has a camera ship, and so shows what a camera host does. */
function stationRoleOf({ role, seat }: OutlineHost): StationRole {
  if (seat !== null) return 'pod';
  return role === 'review' ? 'review' : 'camera';
}
